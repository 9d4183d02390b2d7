#include "core/read/terminal/statusreader.h"

#include "core/read/terminal/layout.h"

namespace yendor::read {
namespace {

/// The turn that a row now gives, if nothing else in it has changed.
std::optional<int> onlyNewTurn(QStringView before, QStringView now)
{
    constexpr QStringView label = u" T:";
    constexpr qsizetype mostDigits = 9;
    if (before.size() != now.size()) {
        return std::nullopt;
    }
    qsizetype start = std::ranges::mismatch(before, now).in1 - before.begin();
    while (start > 0 && now[start - 1].isDigit()) {
        --start;
    }
    qsizetype end = start;
    int turn = 0;
    for (; end < std::min(now.size(), start + mostDigits) && now[end].isDigit() && before[end].isDigit(); ++end) {
        turn = turn * 10 + now[end].digitValue();
    }
    const QStringView rest = now.sliced(end);
    const bool isTurn = turn > 0 && now.first(start).endsWith(label) && (rest.isEmpty() || rest.startsWith(u' '));
    return isTurn && rest == before.sliced(end) ? std::optional(turn) : std::nullopt;
}

} // namespace

StatusLine StatusReader::read(const TerminalGrid& grid, const Layout& layout)
{
    qsizetype count = 0;
    for (int row = layout.status.top(); row <= layout.status.bottom(); ++row) {
        const QStringView text = grid.text(row, layout.status).trimmed();
        if (text.isEmpty()) {
            continue;
        }
        const qsizetype index = count++;
        const QStringView before = index < m_rows.size() ? m_rows.at(index).text : QStringView();
        if (text == before) {
            continue;
        }
        if (const auto turn = onlyNewTurn(before, text); turn && m_rows.at(index).status.turn) {
            std::ranges::copy(text, m_rows[index].text.begin());
            std::for_each(m_rows.begin() + index, m_rows.end(), [turn](Row& each) { each.status.turn = turn; });
            continue;
        }
        m_rows.resize(index);
        StatusLine line = index > 0 ? m_rows.constLast().status : StatusLine();
        if (!(layout.hasSideStatus ? readSideStatusLine(text, line) : readStatusLine(text, line)) && !line.complete) {
            return {};
        }
        m_rows << Row{text.toString(), std::move(line)};
    }
    StatusLine line = count > 0 ? m_rows.at(count - 1).status : StatusLine();
    line.complete = line.complete && line.hp && !line.place.isEmpty();
    return line;
}

} // namespace yendor::read
