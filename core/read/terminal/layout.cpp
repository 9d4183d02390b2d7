#include "core/read/terminal/layout.h"

#include "core/read/terminal/emulator.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

constexpr int mapRows = 21;
constexpr int mapColumns = 80;

bool isUpright(QStringView row, qsizetype column)
{
    return column < row.size() && (row[column] == u'│' || row[column] == u'|');
}

bool hasFrame(QStringView text)
{
    return std::ranges::any_of(text, [](QChar each) { return isFrame(each); });
}

int messageWidth(const TerminalGrid& grid, int statusRow, bool framed)
{
    if (framed) {
        const QString status = grid.text(statusRow);
        return static_cast<int>(status.indexOf(status.front(), mapColumns - 1) - 1);
    }
    const qsizetype sidebar = grid.text(0).indexOf(u"Inventory:", mapColumns);
    return sidebar > 0 ? static_cast<int>(sidebar) - 1 : Emulator::columns;
}

} // namespace

std::optional<Layout> Layout::of(const TerminalGrid& grid)
{
    static const QRegularExpression gauges(R"(^[│|]?HP:\[[ \d/-]++\] )");
    static const QRegularExpression classic(R"(^[│|]?[A-Z][\w: ]{1,24}? \S:\d++ ++HP:-?\d++\(\d++\)( ++)Pw:)");
    static const QRegularExpression fiqhackField(R"( Def:|^[│|]?(?!Dlvl|Tutorial)[A-Z][a-z]{3,}+:\d)");
    for (auto row = static_cast<int>(grid.rows.size()) - 1; row >= mapRows; --row) {
        const QString& line = grid.rows[row].text;
        if (!line.contains(u"HP:")) {
            continue;
        }
        const bool hasTitle = grid.text(row - 1).contains(u"St:");
        const bool hasGauges = line.contains(gauges) && (hasTitle || line.contains(u", "));
        const QRegularExpressionMatch fields = classic.match(line);
        if (!hasGauges && !(fields.hasMatch() && hasTitle)) {
            continue;
        }
        Layout layout{.statusRow = row, .framed = isUpright(line, 0)};
        int height = row - (hasTitle ? 1 : 0) - mapRows;
        if (hasGauges || line.contains(fiqhackField)) {
            layout.frontEnd = FrontEnd::Fiqhack;
            height -= layout.framed ? 3 : 0; // its frames share their edges
        } else if (layout.framed || height > 1 || fields.capturedLength(1) > 1) {
            layout.frontEnd = FrontEnd::Curses;
            height -= layout.framed ? 5 : 0;
        }
        const int inset = layout.framed ? 1 : 0;
        layout.messages = {inset, inset, messageWidth(grid, row, layout.framed), std::max(1, height)};
        return layout.messages.isValid() ? std::optional(layout) : std::nullopt;
    }
    return std::nullopt;
}

bool Layout::showsStatus(const TerminalGrid& grid) const
{
    const QStringView row = grid.view(statusRow);
    const QStringView rest = row.mid(std::max<qsizetype>(0, row.indexOf(u'H')));
    return rest.startsWith(u"HP:") || rest.contains(u"HP:");
}

bool Layout::isCovered(const TerminalGrid& grid) const
{
    for (int row = messages.top(); row <= messages.bottom(); ++row) {
        const QStringView line = grid.view(row);
        if ((framed && !isUpright(line, 0)) || hasFrame(line.mid(messages.left(), messages.width()))) {
            return true;
        }
    }
    return framed && isUpright(grid.text(messages.bottom() + 1), 0);
}

bool Layout::isStatusCovered(const TerminalGrid& grid) const
{
    static const QRegularExpression menu(R"(\((?:end|\d++ of \d++)\)|--More--| [a-zA-Z$] [-+] )");
    for (int row = statusRow; row <= statusRow + 1; ++row) {
        const QStringView line = grid.view(row).mid(messages.left(), messages.width());
        // Each way to match `menu` has one of these, and a character is far quicker to look for.
        const bool mayHaveMenu =
            line.contains(u'-') || line.contains(u'+') || line.contains(u'f') || line.contains(u'e');
        // The row below may be the status frame's own edge.
        if ((row == statusRow || hasWords(line)) && (hasFrame(line) || (mayHaveMenu && line.contains(menu)))) {
            return true;
        }
    }
    return false;
}

bool isFrame(QChar character)
{
    return character >= u'─' && character <= u'╬';
}

bool hasWords(QStringView row)
{
    int letters = 0;
    return std::ranges::any_of(row, [&](QChar character) {
        const bool isLabel = character == u':' && letters > 0;
        const int lower = character.unicode() | 0x20;
        letters = lower >= 'a' && lower <= 'z' ? letters + 1 : 0;
        return isLabel || letters > 2;
    });
}

} // namespace yendor::read
