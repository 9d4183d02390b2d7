#include "core/game/emergency.h"

#include "core/piety/rules/prayer.h"

#include <QRegularExpression>

#include <ranges>

namespace yendor {
namespace {

/// Each turn has a message of its own. Source: timeout.c, choke_dialogue().
std::optional<int> actionsLeft(const Game& game)
{
    static const QRegularExpression countdown(
        R"(^(?:(You(?:'re| are) turning (?!into|to )[a-z -]+\.|Your consciousness is fading\.))"
        R"(|(You can no longer breathe\.|The pressure on your [a-z ]+ increases\.))"
        R"(|(You(?:'re| are) gasping for air\.|Your [a-z ]+ is having trouble reaching your brain\.))"
        R"(|(You find it hard to breathe\.|Your [a-z ]+ is becoming constricted\.))"
        R"(|(It constricts your throat!|Your .+ (?:still constricts|begins constricting) your [a-z ]+!)))");
    constexpr int atFirst = 5;
    qint64 shielded = 0;
    for (const read::Sentence& sentence : std::views::reverse(game.reader.heard)) {
        // The count stands still through a safe prayer. Source: timeout.c, nh_timeout().
        shielded += sentence.text == u"You are surrounded by a shimmering light." ? piety::prayerTurns : 0;
        if (const int left = countdown.match(sentence.text).lastCapturedIndex(); left > 0) {
            // Escape may have hidden later ones. The status line shows a message's turn only after it.
            const qint64 hidden =
                std::max<qint64>(0, game.status.turn.value_or(0) - sentence.turns.most - 1 - shielded);
            const bool byConstitution = left == atFirst && game.version == GameVersion::FiqHack;
            return byConstitution || hidden >= left ? std::nullopt : std::optional(left - static_cast<int>(hidden));
        }
    }
    return std::nullopt;
}

} // namespace

piety::PrayerVerdict prayerIn(piety::Trouble trouble, const GameAnalysis& analysis)
{
    return analysis.prayer(trouble);
}

std::optional<Strangling> stranglingOf(const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    if (!game.status.strangling.value_or(amulet::wearsStrangler(game.amulets)) || game.status.hp == 0) {
        return std::nullopt;
    }
    Strangling strangling{amulet::escapeFrom(game.amulets, game.version, analysis.escapeMeans()), actionsLeft(game)};
    if (strangling.actionsLeft == 1) {
        // Uncursing it and taking it off are two actions, so all else comes first.
        std::ranges::stable_partition(strangling.escape.ways,
                                      [](amulet::Way way) { return way != amulet::Way::Uncurse; });
    }
    return strangling;
}

} // namespace yendor
