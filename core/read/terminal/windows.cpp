#include "core/read/terminal/windows.h"

#include "core/common/names.h"
#include "core/read/frame/menuentry.h"
#include "core/read/frame/sentences.h"

#include <QRegularExpression>

#include <ranges>

namespace yendor::read {
namespace {

QStringList linesIn(const TerminalGrid& grid, QRect area)
{
    QStringList lines;
    for (int row = area.top(); row <= area.bottom(); ++row) {
        // Another box may lie over the end of the row.
        const QStringView text = grid.text(row, area);
        if (const QStringView line = QStringView(text.begin(), std::ranges::find_if(text, isLineDrawing)).trimmed();
            !line.isEmpty()) {
            lines << line.toString().simplified();
        }
    }
    return lines;
}

/// A room of the map is a box too.
bool isWindowText(const QString& line)
{
    return hasWords(line) && line.contains(u' ') && !line.contains(u'·') && !line.contains(u"..");
}

/// Curses numbers a menu's pages on its last row, as "<= (Page 2 of 3) =>". They are given tty's marks.
void addPageMark(Window& window)
{
    static const QRegularExpression page(R"(\(Page (\d++ of \d++)\))");
    if (const auto match = page.match(window.lines.last()); match.hasMatch()) {
        window.lines.last() = u'(' + match.captured(1) + u')';
    } else if (window.lines.last().mid(1).startsWith(u") ")) {
        window.lines << QStringLiteral("(end)");
    }
}

} // namespace

bool hasWords(QStringView row)
{
    int letters = 0;
    return std::ranges::any_of(row, [&](QChar character) {
        const int lower = character.unicode() | 0x20;
        letters = lower >= 'a' && lower <= 'z' ? letters + 1 : 0;
        return letters > 2;
    });
}

QRect boxAt(const TerminalGrid& grid, QPoint corner)
{
    const auto isCorner = [&grid](QPoint cell, char16_t drawn) {
        return grid.at(cell) == drawn || grid.at(cell) == u'+';
    };
    if (!isCorner(corner, u'┌')) {
        return {};
    }
    QPoint right = corner + QPoint(1, 0);
    while (isRule(grid.at(right))) {
        ++right.rx();
    }
    QPoint bottom = corner + QPoint(0, 1);
    while (isUpright(grid.at(bottom))) {
        ++bottom.ry();
    }
    const QRect inside(corner + QPoint(1, 1), QPoint(right.x() - 1, bottom.y() - 1));
    return isCorner(right, u'┐') && isCorner(bottom, u'└') && inside.isValid() ? inside : QRect();
}

bool mayHaveDrawnBox(const TerminalGrid& grid, QRect pane, QRect map)
{
    for (int row = grid.written.top(); row <= grid.written.bottom(); ++row) {
        const QRect written = grid.writtenIn(row);
        const QStringView text =
            written.isEmpty() || !written.intersects(pane) ? QStringView() : grid.text(row, written);
        if (std::ranges::any_of(text, [](QChar each) { return each >= u'┌' && each <= u'┘'; }) || holds(text, u"+--")
            || (written.intersects(map) && hasWords(text))) {
            return true;
        }
    }
    return false;
}

QList<Window> boxesIn(const TerminalGrid& grid, QRect pane, const QList<QRect>& permanent)
{
    QList<Window> windows;
    for (int row = pane.top(); row <= grid.bottom; ++row) {
        const QStringView text = grid.text(row, pane);
        if (!text.contains(u'┌') && !text.contains(u'+')) {
            continue;
        }
        const auto isCorner = [](QChar each) { return each == u'┌' || each == u'+'; };
        for (const auto* corner = text.begin(); (corner = std::find_if(corner, text.end(), isCorner)) != text.end();
             ++corner) {
            const QRect inside = boxAt(grid, {pane.left() + static_cast<int>(corner - text.begin()), row});
            const auto isPermanent = [&](QRect area) {
                return area == inside || (area.topLeft() == inside.topLeft() && hasOpenEnd(area));
            };
            const auto hasText = [&](int each) { return hasWords(grid.text(each, inside)); };
            if (inside.isEmpty() || std::ranges::any_of(permanent, isPermanent)
                || std::ranges::none_of(std::views::iota(inside.top(), inside.bottom() + 1), hasText)) {
                continue;
            }
            Window window{inside.adjusted(-1, -1, 1, 1), linesIn(grid, inside)};
            if (std::ranges::any_of(std::as_const(window.lines), isWindowText)) {
                addPageMark(window);
                windows << window;
            }
        }
    }
    return windows;
}

std::optional<Window> ttyWindowEndingAt(const TerminalGrid& grid, QRect pane, int row)
{
    const QStringView text = grid.text(row, pane);
    const QStringView trimmed = withoutEndSpaces(text);
    constexpr QStringView more = u"--More--";
    const qsizetype footer = trimmed.endsWith(more) ? more.size() : pageMarkEnding(trimmed).value_or(PageMark()).length;
    if (footer == 0 || row <= pane.top()) {
        return std::nullopt;
    }
    const auto column = static_cast<int>(trimmed.end() - footer - text.begin());
    const QRect area(QPoint(pane.left() + std::max(0, column - 1), pane.top()), QPoint(pane.right(), row));
    Window window{area};
    for (int each = area.top(); each <= row; ++each) {
        window.lines << grid.text(each, area).toString().simplified();
    }
    window.lines.removeAll(QString());
    window.lines.removeAll(more);
    return window;
}

} // namespace yendor::read
