#pragma once

#include "core/read/frame/frame.h"
#include "core/read/terminal/layout.h"
#include "core/read/terminal/windows.h"

/// What a screen shows besides its messages and its status.
namespace yendor::read {

/// Adds their lines, unless they only recall old messages.
/// `pages` keeps those of the last menu that had several.
void addWindows(Frame& frame, const QList<Window>& windows, QList<QStringList>& pages);

/// Reads the list of the pack at the side, and FIQHack's list of what is underfoot.
class PanelReader
{
public:
    /// Call it on every pass, with where the panel now is. Returns whether it has changed since addTo().
    bool follow(const TerminalGrid& grid, QRect area);
    /// The pack is left out if it is as it was the last time.
    void addTo(Frame& frame, const TerminalGrid& grid, bool listsFloor);
    void forgetPack() { m_pack.clear(); }

    [[nodiscard]] const std::optional<Underfoot>& underfoot() const { return m_underfoot; }

private:
    QRect m_area;
    bool m_hasChanged = false;
    QString m_pack;
    std::optional<Underfoot> m_underfoot;
};

/// The rows that this pass has written, a pane at a time, but for those of tty's message.
[[nodiscard]] QList<ScreenLine> textWritten(const TerminalGrid& grid, QRect topLine);

/// The question in a box, or that a menu stands in for.
[[nodiscard]] std::optional<Question> questionAskedBy(const QList<Window>& windows);
/// The letter of the one item that a menu has marked as chosen; else a null character.
[[nodiscard]] QChar chosenIn(const QList<Window>& windows);
/// The question, with `item` for its answer, that a choice in 5.0.0's menu of what to do with an item stands in for.
[[nodiscard]] std::optional<Question> actionChosenIn(const QList<Window>& windows, QChar item);

[[nodiscard]] int altarsIn(const TerminalGrid& grid, QRect map);
/// Whether a sentence stands in the game's pane, outside its windows.
[[nodiscard]] bool hasStraySentence(const TerminalGrid& grid, const Layout& layout);

} // namespace yendor::read
