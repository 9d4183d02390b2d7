#include "core/words/gamesummary.h"

#include "core/common/versionname.h"
#include "core/words/format.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

namespace yendor::words {
namespace {

class GameSummaryText
{
    Q_DECLARE_TR_FUNCTIONS(GameSummary)
};

} // namespace

QString gameName(const GameSummary& game)
{
    return game.example           ? GameSummaryText::tr("Example")
           : !game.name.isEmpty() ? game.name
           : !game.file.isEmpty() ? QFileInfo(game.file).fileName()
                                  : GameSummaryText::tr("Unnamed hero");
}

QString roleAndVersion(const GameSummary& game)
{
    QStringList parts;
    if (game.role) {
        parts << keyOf(*game.role);
    }
    if (game.version) {
        parts << shortVersionName(*game.version);
    }
    return parts.join(u" · ");
}

Advice progressOf(const GameSummary& game)
{
    using Text = GameSummaryText;
    const auto say = [&](Tone tone, const QString& withTurn, const QString& without) {
        return Advice{tone, game.turn ? withTurn.arg(format::number(*game.turn)) : without};
    };
    if (game.unreadable) {
        return {Tone::Warning, Text::tr("Cannot be read")};
    }
    if (game.ending) {
        switch (game.ending->kind) {
        case Ending::Kind::Saved: return say(Tone::Neutral, Text::tr("Saved on turn %1"), Text::tr("Saved"));
        case Ending::Kind::Died: return say(Tone::Danger, Text::tr("Died on turn %1"), Text::tr("Died"));
        case Ending::Kind::Ascended: return say(Tone::Neutral, Text::tr("Ascended on turn %1"), Text::tr("Ascended"));
        case Ending::Kind::Left:
            return say(Tone::Neutral, Text::tr("Left the dungeon on turn %1"), Text::tr("Left the dungeon"));
        }
    }
    return game.playing ? say(Tone::Good, Text::tr("Playing, turn %1"), Text::tr("Playing"))
                        : say(Tone::Neutral, Text::tr("Last seen on turn %1"),
                              Text::tr("Last used %1").arg(dayAndTime(game.time)));
}

QString dayAndTime(const QDateTime& time)
{
    return QLocale(QLocale::English, QLocale::UnitedKingdom).toString(time.toLocalTime(), "d MMM, HH:mm");
}

} // namespace yendor::words
