#pragma once

#include "core/words/link.h"

#include <QSet>
#include <QWidget>

namespace yendor {
struct Game;
}

namespace yendor::ui {

/// One tool's part of the paste preview: what it found, with inputs for whatever the text does not say.
class Findings : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// "Piety: 5 events"
    [[nodiscard]] virtual QString title() const = 0;
    /// The lines that it understood, counted from 0. The preview lists the rest as ignored.
    [[nodiscard]] virtual QSet<qsizetype> usedLines() const = 0;
    /// Adds what was found. It may throw InputError, which the preview shows, staying open.
    virtual void applyTo(Game& game) const = 0;
    /// Where to take the player afterwards.
    [[nodiscard]] virtual Link destination() const = 0;
};

} // namespace yendor::ui
