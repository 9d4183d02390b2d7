#pragma once

#include "ui/widgets/tone.h"

#include <QStringList>

namespace yendor::ui {

/// What a banner says.
struct Advice {
    Tone tone = Tone::Neutral;
    QString headline{};
    QStringList details{};

    /// The headline and each detail that is not empty, a line each.
    [[nodiscard]] QString text() const
    {
        QStringList lines = QStringList{headline} + details;
        lines.removeAll(QString());
        return lines.join(u'\n');
    }
};

} // namespace yendor::ui
