#include "core/read/paste/sidestatus.h"

namespace yendor::read {
namespace {

constexpr qsizetype statusWidth = 26;
/// From the title to the last of the conditions. Source: NetHack cursstat.c, draw_vertical().
constexpr qsizetype statusHeight = 23;

} // namespace

QList<SideStatus> takeSideStatuses(QStringList& lines)
{
    QList<SideStatus> found;
    QList<std::pair<qsizetype, qsizetype>> columns;
    for (qsizetype row = 1; row < lines.size(); ++row) {
        const qsizetype left = lines.at(row).indexOf(u"Hitpoint");
        if (left < 0) {
            continue;
        }
        const auto textOn = [&](qsizetype line) { return lines.value(line).mid(left, statusWidth).trimmed(); };
        const qsizetype title = textOn(row - 1).isEmpty() ? row - 2 : row - 1;
        StatusLine status;
        for (qsizetype line = title; line < title + statusHeight; ++line) {
            readSideStatusLine(textOn(line), status);
        }
        if (status.complete && status.hp && !status.place.isEmpty()) {
            const qsizetype frame = left > 0 && !lines.at(row).at(left - 1).isSpace() ? 1 : 0;
            found << SideStatus{status, std::max<qsizetype>(0, title - frame)};
            columns.emplaceBack(left - frame, statusWidth + (2 * frame));
        }
    }
    for (qsizetype index = 0; index < found.size(); ++index) {
        const qsizetype end = index + 1 < found.size() ? found[index + 1].firstLine : lines.size();
        for (qsizetype line = found[index].firstLine; line < end; ++line) {
            lines[line].remove(columns[index].first, columns[index].second);
        }
    }
    return found;
}

} // namespace yendor::read
