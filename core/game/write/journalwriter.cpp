#include "core/game/write/writers.h"

#include "core/amulet/advice.h"
#include "core/amulet/deduction.h"
#include "core/common/limits.h"
#include "core/piety/plan/outlook.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

using EntryKind = JournalEntry::Kind;

/// A trouble that is back within so many turns is the same one.
constexpr int shortRespite = 30;

void addEntry(Game& game, const JournalEntry& entry)
{
    if (game.journal.size() < limits::events) {
        game.journal << entry;
    }
}

JournalEntry entryOfNow(EntryKind kind, const Game& game)
{
    return {.kind = kind, .turn = game.status.turn, .rows = static_cast<int>(game.piety.rows.size())};
}

std::optional<MajorTrouble> worstTrouble(const Game& game)
{
    return game.piety.trouble != piety::Trouble::Major ? std::nullopt
           : game.troubles.major.isEmpty()             ? std::optional(MajorTrouble::Other)
                                                       : std::optional(game.troubles.major.firstKey());
}

/// As GameAnalysis::prayer() has it, without the rest of the verdict, which costs far more.
piety::Chance safeChance(const Game& game, piety::Trouble trouble, piety::Replayer& replayer)
{
    const piety::Ledger& ledger = game.piety;
    if (!game.coversPrayer() || ledger.messagesHidden || (ledger.assumesNoPrayer() && !ledger.recalled)) {
        return piety::Chance::unknown();
    }
    const piety::Chance safe = safeChanceNow(replayer.onCurrentTurn(ledger), trouble);
    return {game.mayBeOtherGame() ? 0 : safe.least, safe.most};
}

JournalEntry entryWithOdds(EntryKind kind, const Game& game, piety::Replayer& replayer)
{
    JournalEntry entry = entryOfNow(kind, game);
    entry.chance = safeChance(game, game.piety.trouble, replayer);
    entry.trouble = worstTrouble(game);
    entry.hp = game.status.hp > 0 ? game.status.hp : std::nullopt;
    entry.maxHp = game.status.maxHp > 0 ? game.status.maxHp : std::nullopt;
    return entry;
}

/// The place of the latest trouble; -1 if there has been none.
qsizetype lastTrouble(const Journal& journal)
{
    return journal.crend()
           - std::ranges::find(journal.crbegin(), journal.crend(), EntryKind::Trouble, &JournalEntry::kind) - 1;
}

/// It is judged by the trouble that the hero had on their last move, and not by the blows that came after.
JournalEntry deathEntry(const Game& game, piety::Replayer& replayer)
{
    const qsizetype last = lastTrouble(game.journal);
    JournalEntry entry = entryOfNow(EntryKind::Death, game);
    if (last >= 0 && !game.journal[last].passed) {
        entry.trouble = game.journal[last].trouble;
        entry.hp = game.journal[last].hp;
        entry.maxHp = game.journal[last].maxHp;
    }
    entry.chance = safeChance(game, entry.trouble ? piety::Trouble::Major : piety::Trouble::None, replayer);
    return entry;
}

} // namespace

void notePrayerOrDeath(GameEdit& edit)
{
    Game& game = edit.game;
    const View& view = edit.view;
    // A paste may tell of much that happened since the game was last seen.
    const bool followsOn = view.screen.allNew || view.span.most <= view.span.least + 1;
    const auto beginsPrayer = [](const Fact& fact) {
        return fact.kind == FactKind::Message && fact.message.kind == piety::MessageKind::Praying;
    };
    const bool isDead = game.ending && game.ending->kind == Ending::Kind::Died;
    const bool wasDead = !game.journal.isEmpty() && game.journal.constLast().kind == EntryKind::Death;
    if (wasDead && !isDead) {
        game.journal.removeLast();
    }
    if (view.screen.allNew && !wasDead && std::ranges::any_of(view.said, beginsPrayer)) {
        addEntry(game, entryWithOdds(EntryKind::Prayer, game, edit.replayer));
    }
    if (isDead && !wasDead && followsOn) {
        addEntry(game, deathEntry(game, edit.replayer));
    }
}

void noteAmulet(Game& game, const amulet::Board& before)
{
    const QList<amulet::Specimen>& amulets = game.amulets.amulets;
    if (amulets.isSharedWith(before.amulets) || game.ending) {
        return;
    }
    for (qsizetype index = 0; index < std::min(before.amulets.size(), amulets.size()); ++index) {
        const amulet::Specimen& untried = before.amulets[index];
        const auto appearance = untried.look.appearance;
        if (untried.hasBeenWorn() || !amulets[index].hasBeenWorn() || !appearance || amulets[index].look != untried.look
            || before.identityOf(untried.look)
            || std::ranges::count(std::as_const(game.journal), appearance, &JournalEntry::appearance) > 0) {
            continue;
        }
        const amulet::Ruleset ruleset{game.version, Rules::Game};
        if (const auto odds = deduce(before, ruleset).oddsOf(untried.look)) {
            const amulet::Verdict verdict = verdictOn(untried, *odds, ruleset);
            JournalEntry entry = entryOfNow(EntryKind::Amulet, game);
            entry.chance = piety::Chance::exactly(std::min(1.0, verdict.strangled + verdict.scare));
            entry.appearance = appearance;
            entry.comesOff = verdict.strangled == 0;
            addEntry(game, entry);
        }
    }
}

void noteTrouble(GameEdit& edit)
{
    Game& game = edit.game;
    const View& view = edit.view;
    // The hero moves as a turn begins. What is shown later in it may be amid the monsters' blows.
    const StatusLine& status = view.screen.status;
    const bool heroMoves = status.turn ? status.turn != game.reader.turn : !view.screen.paused;
    if (!heroMoves || status.hp <= 0 || game.ending) {
        return;
    }
    const auto worst = worstTrouble(game);
    const qsizetype last = lastTrouble(game.journal);
    const JournalEntry former = game.journal.value(last, {.passed = true});
    const bool isBack = worst == former.trouble && last == game.journal.size() - 1 && former.until && status.turn
                        && *status.turn - *former.until <= shortRespite;
    if (!worst) {
        if (!former.passed) {
            // Quiet turns give no frames, so it may have gone long before this one.
            const bool hadGone = edit.troubleBefore != piety::Trouble::Major && status.turn && game.reader.turn;
            game.journal[last].passed = true;
            game.journal[last].until = hadGone ? std::min(*status.turn, *game.reader.turn + 1) : status.turn;
        }
    } else if (former.passed && !isBack) {
        addEntry(game, entryWithOdds(EntryKind::Trouble, game, edit.replayer));
    } else if (worst != former.trouble) {
        game.journal[last].passed = true;
        game.journal[last].until = status.turn;
        addEntry(game, entryWithOdds(EntryKind::Trouble, game, edit.replayer));
    } else if (former.passed || status.hp < former.hp) {
        JournalEntry& entry = game.journal[last];
        entry.passed = false;
        entry.until.reset();
        entry.hp = std::min(status.hp, former.hp);
    }
}

} // namespace yendor::read
