#include "core/game/emergency.h"

#include "core/common/limits.h"
#include "core/game/question.h"
#include "core/game/write/ledger/rowmerge.h"
#include "core/piety/rules/prayer.h"

#include <QSet>

#include <cmath>

namespace yendor {
namespace {

using Kind = WayOut::Kind;
using piety::Chance;
using read::Buc;
using read::Condition;

/// In whole points, so that a cure that is all but sure saves the prayer for later.
long rankOf(const WayOut& way)
{
    return std::lround(50 * (way.chance.least + way.chance.most));
}

/// The chance below which it is better to look for something else. A deadly trouble leaves no time to.
double worthTrying(MajorTrouble trouble)
{
    return isDeadly(trouble) ? 0 : trouble <= MajorTrouble::Wounds ? 0.5 : piety::fairlySafe;
}

bool isStrangling(const Game& game)
{
    return game.status.strangling.value_or(amulet::wearsStrangler(game.amulets));
}

bool awaitsAnswerToPrayer(const Game& game)
{
    const piety::Row last = game.piety.rows.value(read::lastHeardRow(game.piety.rows));
    return game.reader.paused && std::holds_alternative<piety::Pray>(last.event) && game.status.turn
           && last.turns().most >= *game.status.turn - piety::prayerTurns;
}

/// A null character if it is not known.
QChar wornLetter(const Game& game)
{
    for (const auto& [letter, item] : game.reader.inventory.items.asKeyValueRange()) {
        if (item.worn && item.name.contains(u"amulet", Qt::CaseInsensitive)) {
            return letter;
        }
    }
    const auto worn = game.amulets.wornAmulet();
    return worn ? game.amulets.amulets[*worn].letter : QChar();
}

/// The status of the amulet that is worn, if one is.
std::optional<Buc> wornStatus(const Game& game)
{
    const auto worn = game.amulets.wornAmulet();
    const auto status = worn ? std::optional(game.amulets.amulets[*worn].status()) : std::nullopt;
    const bool isInDoubt = status ? status == Buc::Cursed && game.troubles.mayBeUncursed : isStrangling(game);
    return isInDoubt ? Buc::Unknown : status;
}

EnumSet<CureNeed> needsMet(const GameAnalysis& analysis, const Emergency& emergency)
{
    using enum CureNeed;
    const Game& game = analysis.game();
    const bool drowning = emergency.trouble == MajorTrouble::Strangling && !isStrangling(game);
    const auto amulet = drowning ? std::nullopt : wornStatus(game);
    const auto god = analysis.god();
    EnumSet<CureNeed> met;
    met.set(Mouth, !isStrangling(game));
    met.set(ClearHead, !game.troubles.conditions.has(Condition::Confused));
    met.set(Aim, !game.troubles.conditions.has(Condition::Stunned));
    met.set(NotChaotic, god && god->alignment != Alignment::Chaotic);
    met.set(BareNeck, !amulet);
    met.set(UncursedAmulet, amulet > Buc::Cursed);
    met.set(UntestedAmulet, amulet == Buc::Unknown);
    met.set(LooseAmulet, amulet && amulet != Buc::Cursed);
    met.set(StuckAmulet, amulet && amulet <= Buc::Cursed);
    met.set(Struggling, emergency.actionsLeft > 1);
    return met;
}

QList<WayOut> curesFor(const GameAnalysis& analysis, const Emergency& emergency, std::optional<int> actions)
{
    const Game& game = analysis.game();
    const GameVersion version = game.version.known().value_or(usualOf(game.version.fitting()));
    const EnumSet<CureNeed> unmet = ~needsMet(analysis, emergency);
    QList<WayOut> ways;
    for (const Cure& cure : allCures()) {
        if (cure.trouble != emergency.trouble || !cure.versions.has(version) || !(cure.needs & unmet).isEmpty()) {
            continue;
        }
        const auto add = [&](QChar letter, const read::Carried& item) {
            if (const double chance = cure.chanceWith(item, actions, game.status.hp); chance > 0) {
                ways << WayOut{Kind::Cure, Chance::exactly(chance), &cure, item.name, letter};
            }
        };
        if (cure.items.isEmpty()) {
            add(emergency.trouble == MajorTrouble::Strangling ? emergency.amulet : QChar(), {});
        }
        for (const QString& name : cure.items) {
            for (const auto& [letter, item] : game.reader.inventory.items.asKeyValueRange()) {
                if (item.name == name || item.named == name || item.named == "The " + name) {
                    add(letter, item);
                }
            }
        }
    }
    return ways;
}

WayOut prayerBy(Kind kind, const piety::PrayerVerdict& verdict)
{
    const Chance mends = verdict.outlook.fixesWorst.isPossible() ? verdict.outlook.fixesWorst : Chance::unknown();
    return {.kind = kind, .chance = verdict.chance * mends, .safe = verdict.chance};
}

piety::PrayerVerdict prayerAfter(const GameAnalysis& analysis, const piety::Event& event)
{
    Game game = analysis.game();
    enter(game.piety, typedRows(analysis.piety(Rules::Game).now, {.event = event}));
    return GameAnalysis(game, analysis.replayer()).prayer();
}

/// Praying now, and the best that one action beforehand can do, if that is clearly better.
QList<WayOut> prayersFor(const GameAnalysis& analysis, std::optional<int> actions)
{
    constexpr long worthAnAction = 5;
    const Game& game = analysis.game();
    const piety::PrayerVerdict& verdict = analysis.prayer();
    QList<WayOut> ways{prayerBy(Kind::Pray, verdict)};
    const bool offAltar = verdict.place.altar == piety::Altar::None;
    if (offAltar || actions == 1 || !game.coversPrayer() || game.piety.rows.size() + 2 > limits::events) {
        return ways;
    }
    QList<WayOut> prepared;
    if (!verdict.outlook.place.isCertain()) {
        prepared << prayerBy(Kind::StepOffAndPray, prayerAfter(analysis, piety::Move{verdict.place.offAltar()}));
    } else if (verdict.safety != piety::Safety::Safe) {
        for (const OfferChoice& choice : offerChoices(analysis)) {
            if (choice.isWelcome()) {
                WayOut way = prayerBy(Kind::OfferAndPray, prayerAfter(analysis, piety::Offer{choice.offering}));
                way.letter = choice.letter;
                way.offering = choice.offering;
                way.chance.least /= choice.assumesFresh ? 2 : 1;
                prepared << way;
            }
        }
    }
    const auto best = std::ranges::max_element(prepared, {}, rankOf);
    if (best != prepared.end() && rankOf(*best) >= rankOf(ways.first()) + worthAnAction) {
        ways << *best;
    }
    return ways;
}

QList<WayOut> waysOut(const GameAnalysis& analysis, const Emergency& emergency)
{
    const Game& game = analysis.game();
    std::optional<int> actions = emergency.actionsLeft;
    if (const read::Conditions conditions = game.troubles.conditions; actions) {
        // Source: allmain.c, moveloop(): a load takes away a quarter of the hero's speed, or a half and more.
        const int quarters = conditions.has(Condition::Stressed) ? 2 : conditions.has(Condition::Burdened) ? 3 : 4;
        actions = std::max(1, *actions / 4 * quarters + *actions % 4 * quarters / 4);
    }
    QList<WayOut> ways = curesFor(analysis, emergency, actions);
    const bool hasCure = !ways.isEmpty();
    ways += prayersFor(analysis, actions);
    ways.removeIf([](const WayOut& way) { return !way.chance.isPossible(); });

    const Chance threshold = Chance::exactly(worthTrying(emergency.trouble));
    const read::Inventory& pack = game.reader.inventory;
    const auto mayBeGone = [&pack](const WayOut& way) { return way.cure && pack.items.value(way.letter).mayBeGone; };
    if ((!pack.whole || std::ranges::any_of(ways, mayBeGone)) && emergency.trouble != MajorTrouble::Other) {
        ways << WayOut{Kind::CheckPack, hasCure ? Chance() : Chance::exactly(piety::fairlySafe)};
    }
    const qint64 wait = analysis.prayer().waitFairlySafe.value_or(0);
    if (emergency.trouble > MajorTrouble::Wounds && wait > 0 && analysis.prayer().safety != piety::Safety::Unknown) {
        ways << WayOut{.kind = Kind::WaitAndPray, .chance = threshold, .turnsToWait = wait};
    }
    ways << WayOut{Kind::Seek, hasCure && !isDeadly(emergency.trouble) ? Chance() : threshold};
    std::ranges::stable_sort(ways, std::greater(), rankOf);

    // Two rows of the table may use the same thing.
    QSet<QString> seen;
    ways.removeIf([&seen](const WayOut& way) {
        const qsizetype before = seen.size();
        return way.kind == Kind::Cure && (seen << way.item).size() == before;
    });
    return ways;
}

} // namespace

std::optional<Emergency> emergencyOf(const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    QMap<MajorTrouble, Countdown> troubles;
    if (game.piety.trouble == piety::Trouble::Major) {
        troubles = game.troubles.major;
        troubles.insert(MajorTrouble::Other, {});
    }
    if (isStrangling(game)) {
        troubles.insert(MajorTrouble::Strangling, game.troubles.major.value(MajorTrouble::Strangling));
    }
    if (troubles.isEmpty() || game.status.hp == 0 || game.ending) {
        return std::nullopt;
    }
    Emergency emergency{.trouble = troubles.firstKey(),
                        .actionsLeft = troubles.first().actionsOn(game.status.turn),
                        .amulet = wornLetter(game)};
    if (emergency.actionsLeft != 0 && !awaitsAnswerToPrayer(game)) {
        emergency.ways = waysOut(analysis, emergency);
    }
    return emergency;
}

} // namespace yendor
