#include "core/read/terminal/layout.h"

#include "core/common/names.h"
#include "core/read/terminal/pane.h"
#include "core/read/terminal/statusreader.h"
#include "core/read/terminal/windows.h"

#include <QRegularExpression>

// Source: NetHack wintty.c, tty_create_nhwindow(), and cursinit.c, curses_create_main_windows(); FIQHack windows.c,
// layout_game_windows().
namespace yendor::read {
namespace {

using Side = Layout::Side;

constexpr QSize mapSize{80, 21};
constexpr int sideStatusWidth = 26;
constexpr QRect whole = TerminalGrid::whole;

QRect from(QPoint corner, QRect within)
{
    return {corner, within.bottomRight()};
}

int wordStart(QStringView row, qsizetype end)
{
    while (end > 0 && row[end - 1] == u' ') {
        --end;
    }
    while (end > 0 && row[end - 1] != u' ' && !isUpright(row[end - 1])) {
        --end;
    }
    return static_cast<int>(end);
}

/// Before the hit points stand the gold, and the level's name of one word or two.
int classicStatusColumn(QStringView row, qsizetype hitPoints)
{
    const int column = wordStart(row, wordStart(row, hitPoints));
    const QStringView word = row.sliced(column);
    const bool isSecondWord = word.front().isDigit() || word.startsWith(u"Plane ") || word.startsWith(u"Ludios ")
                              || word.startsWith(u"Game ");
    return isSecondWord ? wordStart(row, column) : column;
}

/// The rows of the status that has its hit points on this one, from its first column on.
std::optional<Layout> statusAround(const TerminalGrid& grid, int row)
{
    const QStringView text = grid.text(row);
    if (!text.contains(u':') || !(holds(text, u"HP:") || holds(text, u"Hitpoint"))) {
        return std::nullopt;
    }
    if (const auto side = static_cast<int>(text.indexOf(u"Hitpoint")); side >= 0) {
        const int title = grid.at({side, row - 1}) == u' ' ? row - 2 : row - 1;
        const QRect box = boxAt(grid, {side - 1, title - 1});
        const QRect area = box.isEmpty() ? QRect(side, title, sideStatusWidth, whole.height()) & whole : box;
        return Layout{.frontEnd = FrontEnd::Curses, .status = area, .hasSideStatus = true};
    }
    const qsizetype hitPoints = text.indexOf(u"HP:");
    const bool hasGauges = text.sliced(hitPoints).startsWith(u"HP:[");
    const int left = hasGauges ? static_cast<int>(hitPoints) : classicStatusColumn(text, hitPoints);
    const QRect columns(QPoint(left, row), QPoint(paneRight(grid, {static_cast<int>(hitPoints), row}), row));
    const bool hasTitle = grid.text(row - 1, columns).contains(u"St:");
    StatusLine line;
    if (!readStatusLine(grid.text(row, columns), line) || (!hasTitle && !hasGauges)) {
        return std::nullopt;
    }
    const bool goesOn = line.isFiqHack || line.place.isEmpty();
    const bool isSpacedOut = grid.text(row, columns).contains(u"  Pw:");
    return Layout{.frontEnd = line.isFiqHack ? FrontEnd::FiqHack
                              : isSpacedOut  ? FrontEnd::Curses
                                             : FrontEnd::Tty,
                  .status = columns.adjusted(0, hasTitle ? -1 : 0, 0, goesOn ? 1 : 0)};
}

/// A dumplog holds a picture of the screen.
bool showsDumplog(const TerminalGrid& grid, QRect status)
{
    constexpr int reach = 30;
    for (int row = status.top() - reach; row <= status.bottom() + 2; ++row) {
        const QStringView text = grid.text(row, status);
        const std::u16string_view line = plainView(text);
        if (line.starts_with(u"Game began ") || line.starts_with(u"Dungeon seed:")
            || line.starts_with(u"Latest messages:")) {
            return true;
        }
    }
    return false;
}

void placeTty(Layout& layout)
{
    // In a short terminal the map is clipped.
    layout.pane.setTop(std::max(layout.pane.top(), layout.status.top() - mapSize.height() - 1));
    layout.messages = QRect(layout.pane.topLeft(), QSize(layout.pane.width(), 1));
    layout.map = QRect(layout.pane.topLeft() + QPoint(0, 1), QPoint(layout.pane.right(), layout.status.top() - 1));
}

void placeFiqHack(Layout& layout, const TerminalGrid& grid)
{
    QRect& status = layout.status;
    const int rule = isRule(grid.at(status.topLeft() - QPoint(0, 1))) ? 1 : 0;
    const int mapTop = status.top() - rule - mapSize.height();
    const int top = paneTop(grid, {status.left(), std::max(0, mapTop - rule - 1)});
    // The frame may be left out between the windows and the list of the pack.
    if (const auto list = static_cast<int>(grid.text(top).indexOf(u"Inventory:", status.left() + mapSize.width()));
        list > 0) {
        status.setRight(std::min(status.right(), list - 1));
        layout.panel = QRect(QPoint(list, top), QPoint(paneRight(grid, {list, status.top()}), whole.bottom()));
    }
    layout.messages = QRect(QPoint(status.left(), top), QPoint(status.right(), std::max(top, mapTop - rule - 1)));
    layout.map = QRect(status.left(), mapTop, status.width(), mapSize.height());
    // A window may lie over the outer frame.
    const QPoint corner(status.left() - 1, top - 1);
    layout.pane = QRect(corner, QPoint(std::max(status.right(), layout.panel.right()) + 1, whole.bottom())) & whole;
}

/// Curses lists the pack at the far right, as a heading over "a) ...", which 5.0.0 indents.
QRect cursesPanel(const TerminalGrid& grid, QRect pane, int frame)
{
    static const QRegularExpression entry(R"([a-zA-Z$#]\) \S)");
    constexpr int narrowestRest = 50;
    const int top = pane.top() + frame;
    for (const auto& match :
         entry.globalMatch(grid.text(top + 1).left(pane.right() + 1).toString(), pane.left() + narrowestRest)) {
        QPoint corner(static_cast<int>(match.capturedStart()), top);
        corner.rx() -= grid.at(corner - QPoint(1, 0)).isLetter() ? 1 : 0;
        if (grid.at(corner).isLetter() && !grid.at(corner - QPoint(1, 0)).isLetter()) {
            return frame > 0 ? boxAt(grid, corner - QPoint(1, 1)) : from(corner, pane);
        }
    }
    return {};
}

struct Split {
    QRect messages;
    QRect map;
};

/// Shares out what the status and the panel leave, with frames included. `beside` is all of it, and `rest` the part
/// above or below the status. The map takes what it needs, from the other side.
Split splitFor(Side side, QRect beside, QRect rest, int frame)
{
    const QSize map = mapSize + QSize(2 * frame, 2 * frame);
    const bool endsAtStatus = rest.bottom() < whole.bottom();
    const int messageRows = std::max(1 + 2 * frame, rest.height() - map.height());
    switch (side) {
    case Side::Top:
        return endsAtStatus
                   ? Split{{rest.topLeft(), QSize(rest.width(), messageRows)}, rest.adjusted(0, messageRows, 0, 0)}
                   : Split{rest, rest};
    case Side::Bottom:
        return {rest.adjusted(0, rest.height() - messageRows, 0, 0), rest.adjusted(0, 0, 0, -messageRows)};
    case Side::Right:
        return {from({rest.left() + map.width(), beside.top()}, beside),
                {rest.topLeft(), QSize(map.width(), rest.height())}};
    case Side::Left: break;
    }
    return {{beside.topLeft(), QPoint(rest.left() - 1, beside.bottom())}, rest};
}

void placeCurses(Layout& layout, const TerminalGrid& grid, int frame, Side usual)
{
    layout.panel = cursesPanel(grid, layout.pane, frame);
    const QRect status = layout.status.adjusted(-frame, -frame, frame, frame);
    QRect beside = layout.pane;
    if (layout.hasSideStatus) {
        status.left() > beside.left() ? beside.setRight(status.left() - 1) : beside.setLeft(status.right() + 1);
    }
    if (!layout.panel.isEmpty()) {
        beside.setRight(std::min(beside.right(), layout.panel.left() - frame - 1));
    }
    QRect rest = beside;
    if (!layout.hasSideStatus) {
        rest.setLeft(status.left());
        rest.setRight(std::min(rest.right(), status.right()));
        status.top() > rest.top() ? rest.setBottom(status.top() - 1) : rest.setTop(status.bottom() + 1);
    }

    const auto inside = [&](QRect outer) {
        const QRect box = frame > 0 ? boxAt(grid, outer.topLeft()) : QRect();
        return box.isEmpty() ? outer.adjusted(frame, frame, -frame, -frame) : box; // a frame may be drawn late
    };
    const auto messagesOn = [&](Side side) { return inside(splitFor(side, beside, rest, frame).messages); };
    const QList<Side> sides =
        rest.left() > beside.left() ? QList{Side::Left} : QList{usual, Side::Top, Side::Bottom, Side::Right};
    const auto shown =
        std::ranges::find_if(sides, [&](Side side) { return startsWithMessage(grid, messagesOn(side)); });
    layout.messageSide = shown == sides.end() ? sides.first() : *shown;
    layout.messages = messagesOn(layout.messageSide);
    layout.map = splitFor(layout.messageSide, beside, rest, frame).map.adjusted(frame, frame, -frame, -frame);
    if (frame > 0 && layout.map.contains(layout.messages.topLeft())) { // only its frame shows where the map starts
        const bool isAbove = boxAt(grid, layout.messages.bottomLeft() + QPoint(-1, 2)).isValid();
        layout.map =
            from(isAbove ? layout.messages.bottomLeft() + QPoint(0, 3) : layout.messages.topRight() + QPoint(3, 0),
                 layout.map);
    }
    if (!layout.hasSideStatus) {
        layout.status.setRight(
            std::min(layout.status.right(), layout.messageSide == Side::Right ? layout.map.right() : beside.right()));
    }
}

} // namespace

std::optional<Layout> Layout::around(const TerminalGrid& grid, int row, Side usual, StatusReader reader)
{
    std::optional<Layout> layout = statusAround(grid, row);
    if (!layout || !reader.read(grid, *layout).complete || showsDumplog(grid, layout->status)) {
        return std::nullopt;
    }
    if (layout->frontEnd == FrontEnd::FiqHack) {
        placeFiqHack(*layout, grid);
        return layout;
    }
    const int frame = boxAt(grid, layout->status.topLeft() - QPoint(1, 1)).height() == layout->status.height() ? 1 : 0;
    layout->pane = paneAround(grid, layout->status.adjusted(-frame, -frame, frame, frame), frame > 0);
    // Curses closes up its status when that is full, but tty never has it at the top.
    if (layout->frontEnd == FrontEnd::Tty && frame == 0 && layout->status.top() > layout->pane.top() + 1) {
        layout->pane.setLeft(layout->status.left());
        placeTty(*layout);
    } else {
        layout->frontEnd = FrontEnd::Curses;
        placeCurses(*layout, grid, frame, usual);
    }
    return layout;
}

bool startsWithMessage(const TerminalGrid& grid, QRect area)
{
    constexpr int mostWrappedRows = 4;
    if (area.isEmpty() || grid.at(area.topLeft()) == u' ' || isLineDrawing(grid.at(area.topLeft()))) {
        return false;
    }
    for (int row = area.top(); row <= std::min(area.bottom(), area.top() + mostWrappedRows); ++row) {
        const QStringView text = grid.text(row, area);
        const QStringView words = text.left(text.indexOf(u"   "));
        const auto endsSentence = [](QChar last, QChar mark) {
            return last.isLower() && QStringView(u".!?").contains(mark);
        };
        if (hasWords(words) && words.contains(u' ') && std::ranges::adjacent_find(words, endsSentence) != words.end()) {
            return true;
        }
    }
    return false;
}

} // namespace yendor::read
