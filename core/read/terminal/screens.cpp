#include "core/read/terminal/screens.h"

#include "core/common/memo.h"

#include <QRegularExpression>

namespace yendor::follow {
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

text::Screen screenOf(const Sight& sight)
{
    static const QRegularExpression otherList(R"(\b(?:Pick up|Take out) what\?(?!:))");
    QStringList rows = sight.rows;
    const auto opensOtherList = [](const QString& row) { return row.contains(u'?') && row.contains(otherList); };
    if (std::ranges::any_of(std::as_const(rows), opensOtherList)) { // its letters are not the pack's
        rows.removeIf([](const QString& row) { return row.contains(u"amulet"); });
    }
    QStringList lines = sight.messages;
    lines.reserve(lines.size() + rows.size());
    for (QString& row : rows) {
        if (row.contains(u'm')) {
            row = remembered(row, [](const QString& given) { return withoutOldMessage(given); });
        }
        if (!sight.isTick) {
            lines << (hasWords(row) ? row : QString());
        }
    }

    // The splitter may cut one screen in two, as at a window of history.
    QList<text::Screen> parts = text::splitScreens(rows);
    const auto withStatus =
        std::ranges::find_if(parts, [](const text::Screen& part) { return !part.statusLines.isEmpty(); });
    text::Screen screen = std::move(withStatus != parts.end() ? *withStatus : parts.first());
    const bool isHistory = screen.historyWindow || screen.isStamped();
    // What it took for messages is the text of some window.
    const QList<text::ScreenLine> windowText = std::exchange(screen.messages, {});
    if (sight.isTick) { // they have been read
        screen.pieces.clear();
    } else if (!isHistory) {
        for (const text::ScreenLine& line : windowText) {
            screen.pieces << text::ScreenLine{line.text.simplified(), line.number};
        }
    }
    screen.firstLine = 0;
    screen.lines = isHistory ? sight.messages : lines;
    for (const QString& message : sight.messages) {
        screen.messages << text::ScreenLine{message, screen.messages.size()};
    }
    screen.altarsOnMap += sight.altars;
    screen.paused = sight.paused;
    screen.footing = sight.footing;
    screen.allNew = true;
    return screen;
}

} // namespace yendor::follow
