#pragma once

#include "ui/widgets/tone.h"

#include <QListWidget>

#include <optional>

namespace yendor::ui {

/// All text is plain, and is elided to fit.
struct ListEntry {
    QString title{};
    /// A muted second line. With one, the title is bold.
    QString detail{};
    /// Before the title, in a column of its own: an inventory letter or a turn.
    QString lead{};
    std::optional<Tone> icon{};
    /// At the right: a chip in `tone`, or else a muted figure.
    QString chip{};
    Tone tone = Tone::Neutral;
    QString figure{};
    /// Muted, straight after the title.
    QString aside{};
    /// Any but Neutral colours the detail.
    Tone detailTone = Tone::Neutral;
};

/// A list of names, each over a line of detail. Promote a QListWidget to it, inside a Card; its signals and its current
/// row are QListWidget's.
class EntryList : public QListWidget
{
    Q_OBJECT
    /// As tall as its rows, so that the page scrolls and the list does not.
    Q_PROPERTY(bool fitted MEMBER m_fitted WRITE setFitted)

public:
    explicit EntryList(QWidget* parent = nullptr);

    /// Keeps the current row's number, if there is still such a row, and emits nothing.
    void setEntries(const QList<ListEntry>& entries);
    [[nodiscard]] const QList<ListEntry>& entries() const { return m_entries; }
    void setFitted(bool fitted);
    /// One line for each row, with the detail after the title, where height is short.
    void setCompact(bool compact);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    class Delegate;

    QList<ListEntry> m_entries;
    int m_leadWidth = 0;
    bool m_fitted = false;
    bool m_compact = false;
};

} // namespace yendor::ui
