#include "core/follow/screens.h"

#include <QRegularExpression>

namespace yendor::follow {

text::Screen screenOf(const Sight& sight)
{
    // An old message, in a history or beside a box, would pass for an amulet in the pack. No list ends a line so.
    static const QRegularExpression oldMessage(R"([^│]*\bamulets?\b[^│]*[.!](?= *+(?:│|┌|$)))");
    static const QRegularExpression otherList(R"(\b(?:Pick up|Take out) what\?(?!:))");
    QStringList rows = sight.rows;
    const auto opensOtherList = [](const QString& row) { return row.contains(u'?') && row.contains(otherList); };
    if (std::ranges::any_of(std::as_const(rows), opensOtherList)) { // its letters are not the pack's
        rows.removeIf([](const QString& row) { return row.contains(u"amulet"); });
    }
    for (QString& row : rows) {
        if (const auto match = row.contains(u"amulet") ? oldMessage.match(row) : QRegularExpressionMatch();
            match.hasMatch()) {
            row.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), u' '));
        }
    }

    // The splitter may cut one screen in two, as at a window of history.
    const QList<text::Screen> parts = text::splitScreens(rows);
    const auto withStatus =
        std::ranges::find_if(parts, [](const text::Screen& part) { return !part.statusLines.isEmpty(); });
    text::Screen screen = withStatus != parts.end() ? *withStatus : parts.value(0);
    const bool isHistory = screen.historyWindow || screen.isStamped();
    // What it took for messages is the text of some window.
    for (const text::ScreenLine& line : std::exchange(screen.messages, {})) {
        if (!isHistory) {
            screen.pieces << text::ScreenLine{line.text.simplified(), line.number};
        }
    }
    screen.firstLine = 0;
    screen.lines = isHistory ? sight.messages : sight.messages + rows;
    for (const QString& message : sight.messages) {
        screen.messages << text::ScreenLine{message, screen.messages.size()};
    }
    screen.paused = sight.paused;
    screen.footing = sight.footing;
    screen.allNew = true;
    return screen;
}

} // namespace yendor::follow
