#include "core/read/terminal/screens.h"

#include "core/common/memo.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

QString withoutOldMessage(QString row)
{
    // An old message, in a history or beside a box, would pass for an amulet in the pack. No list ends a line so.
    static const QRegularExpression oldMessage(R"([^│]*\bamulets?\b[^│]*[.!](?= *+(?:│|┌|$)))");
    if (const auto match = row.contains(u"amulet") ? oldMessage.match(row) : QRegularExpressionMatch();
        match.hasMatch()) {
        row.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
    }
    return row;
}

} // namespace

read::Frame screenOf(const ScreenUpdate& update)
{
    static const QRegularExpression otherList(R"(\b(?:Pick up|Take out) what\?(?!:))");
    QStringList rows = update.rows;
    const auto opensOtherList = [](const QString& row) { return row.contains(u'?') && row.contains(otherList); };
    if (std::ranges::any_of(std::as_const(rows), opensOtherList)) { // its letters are not the pack's
        rows.removeIf([](const QString& row) { return row.contains(u"amulet"); });
    }
    QStringList lines = update.messages;
    lines.reserve(lines.size() + rows.size());
    for (QString& row : rows) {
        if (row.contains(u'm')) {
            row = remembered(row, [](const QString& given) { return withoutOldMessage(given); });
        }
        if (!update.isTick) {
            lines << (hasWords(row) ? row : QString());
        }
    }

    // The splitter may cut one screen in two, as at a window of history.
    QList<read::Frame> parts = read::splitScreens(rows);
    const auto withStatus =
        std::ranges::find_if(parts, [](const read::Frame& part) { return !part.statusLines.isEmpty(); });
    read::Frame screen = std::move(withStatus != parts.end() ? *withStatus : parts.first());
    const bool isHistory = screen.historyWindow || screen.isStamped();
    // What it took for messages is the text of some window.
    const QList<read::ScreenLine> windowText = std::exchange(screen.messages, {});
    if (update.isTick) { // they have been read
        screen.pieces.clear();
    } else if (!isHistory) {
        for (const read::ScreenLine& line : windowText) {
            screen.pieces << read::ScreenLine{line.text.simplified(), line.number};
        }
    }
    screen.firstLine = 0;
    screen.lines = isHistory ? update.messages : lines;
    for (const QString& message : update.messages) {
        screen.messages << read::ScreenLine{message, screen.messages.size()};
    }
    screen.altarsOnMap += update.altars;
    screen.paused = update.paused;
    screen.position = update.position;
    screen.allNew = true;
    return screen;
}

} // namespace yendor::read
