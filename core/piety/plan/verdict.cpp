#include "core/piety/plan/verdict.h"

#include "core/piety/ledger/tracker.h"
#include "core/piety/model/standing.h"
#include "core/piety/rules/prayer.h"

namespace yendor::piety {
namespace {

Chance boundsOf(Condition condition)
{
    return condition == Condition::Unknown ? Chance::unknown() : Chance::certainIf(condition == Condition::Met);
}

bool holdsAnywhere(const Knowledge& now, bool (*holds)(const State&))
{
    return std::ranges::any_of(now.worlds(), holds, &World::state);
}

QList<ConditionCheck> conditionsOf(const Knowledge& now, const PrayerVerdict& verdict)
{
    const PrayerOutlook& outlook = verdict.outlook;
    const State& hero = verdict.hero;
    Range luck = now.worlds().front().state.totalLuck();
    for (const World& world : now.worlds()) {
        luck = luck | world.state.totalLuck();
    }
    return {
        {Requirement::Timeout, outlook.timeoutLowEnough, hero.timeout.bounds(), {0, toleratedTimeout(outlook.trouble)}},
        {Requirement::Luck, boundsOf(outlook.luck), luck, Range::atLeast(0)},
        hero.playsNetHack()
            ? ConditionCheck{Requirement::Anger, boundsOf(outlook.piety), hero.anger, Range::exactly(0)}
            : ConditionCheck{Requirement::Piety, boundsOf(outlook.piety), hero.piety, Range::atLeast(0)},
        {Requirement::Record, boundsOf(outlook.record), hero.record, acceptableRecord(hero)},
        {.requirement = Requirement::Place,
         .met = boundsOf(outlook.place),
         .assumed = verdict.assumes.has(Assumption::NoAltar)}};
}

Doubt doubtIn(const Knowledge& now, const PrayerVerdict& verdict)
{
    const PrayerOutlook& outlook = verdict.outlook;
    const bool timeoutInDoubt = safetyOf(outlook.timeoutLowEnough) == Safety::Unknown;
    if (verdict.safety != Safety::Unknown) {
        return Doubt::None;
    }
    if (outlook.place == Condition::Unknown) {
        return Doubt::Place;
    }
    if (timeoutInDoubt && !verdict.rolledOn && !verdict.hero.timeout.bounds().hasMost()) {
        return Doubt::LastPrayer;
    }
    if (outlook.luck == Condition::Unknown || outlook.piety == Condition::Unknown
        || outlook.record == Condition::Unknown) {
        return Doubt::Standing;
    }
    const auto isPlain = [](const World& world) { return !world.state.crowned && !world.state.demigod; };
    const bool supposes = verdict.hero.supposed.has(Unknown::Crown) || verdict.hero.supposed.has(Unknown::Demigod);
    const bool plainIsSafe = std::ranges::all_of(now.worlds(), [&](const World& world) {
        return !isPlain(world) || safeChanceNow(Knowledge(world.state), outlook.trouble).least >= fairlySafe;
    });
    return supposes && plainIsSafe ? Doubt::Crown : Doubt::Timing;
}

/// A lawful god always does, and a neutral one now and then. Source: pray.c, can_pray().
Chance rejectsUndead(const State& hero)
{
    constexpr double ifNeutral = 0.1;
    const auto side = hero.localGod().alignment;
    return Chance::exactly(hero.place.gehennom          ? 0
                           : side == Alignment::Lawful  ? 1
                           : side == Alignment::Neutral ? ifNeutral
                                                        : 0);
}

GiftVerdict::Status statusOf(const GiftVerdict& verdict, Rules rules)
{
    using enum GiftVerdict::Status;
    const State& hero = verdict.hero;
    if (hero.playsNetHack() || hero.piety.most < 0) {
        return hero.playsNetHack() ? ByChance : Angry;
    }
    if (!hero.piety.hasLeast() || (!hero.piety.hasMost() && verdict.lacking.most > 0)) {
        return PietyUnknown;
    }
    if (verdict.lacking.most > 0) {
        return verdict.threshold.hasMost() ? Lacking : GiftsUnknown;
    }
    if (rules == Rules::Published) {
        return Due;
    }
    return hero.level.most < giftLevel ? LevelTooLow : hero.luck.most < 0 ? LuckTooLow : Due;
}

} // namespace

Safety safetyOf(Chance chance)
{
    constexpr double evens = 0.5;
    constexpr double farApart = 0.05;
    return chance.least >= fairlySafe              ? Safety::Safe
           : chance.most < evens                   ? Safety::Unsafe
           : chance.most - chance.least > farApart ? Safety::Unknown
                                                   : Safety::Risky;
}

std::optional<Requirement> PrayerVerdict::obstacle() const
{
    for (const Requirement requirement : {Requirement::Place, Requirement::Piety, Requirement::Anger, Requirement::Luck,
                                          Requirement::Record, Requirement::Timeout}) {
        const auto check = std::ranges::find(conditions, requirement, &ConditionCheck::requirement);
        if (check != conditions.end() && !check->met.isPossible()) {
            return requirement;
        }
    }
    return std::nullopt;
}

PrayerVerdict prayerVerdict(const Ledger& ledger, const Knowledge& now, Trouble trouble, Rules rules)
{
    // A new game's numbers are only defaults until the player confirms them.
    const bool unconfirmed = ledger.assumesNoPrayer() && !ledger.recalled;
    const Knowledge known = unconfirmed ? now.changed(&State::forgetHidden) : now;
    PrayerVerdict verdict{
        .outlook = prayerOutlook(known, trouble, rules), .hero = known.summary(), .place = known.place()};
    const State& hero = verdict.hero;
    const bool maybeOtherGame = ledger.hero.unknown.has(Unknown::Variant);
    verdict.chance = {maybeOtherGame ? 0 : verdict.outlook.safe.least, verdict.outlook.safe.most};
    verdict.rejectsForm = ledger.undead ? known.chance(rejectsUndead) : Chance();
    verdict.chance = verdict.chance * verdict.rejectsForm.complement();
    verdict.safety = safetyOf(verdict.chance);
    verdict.rolledOn =
        hero.rolledOn.hasLeast() && hero.rolledOn.hasMost() ? std::optional(hero.rolledOn.most) : std::nullopt;
    verdict.assumes.set(Assumption::NothingUnseen);
    verdict.assumes.set(Assumption::NoAltar,
                        verdict.place.altar == Altar::None && !verdict.place.gehennom && !verdict.place.mayBeGehennom);
    verdict.assumes.set(Assumption::NoLuckItem,
                        !holdsAnywhere(known, [](const State& state) { return state.luckItem != LuckItem::None; }));
    verdict.assumes.set(Assumption::TroubleLasts,
                        holdsAnywhere(known, [](const State& state) { return state.grace > 0; }));
    verdict.assumes.set(Assumption::NoSilentOffence, hero.playsNetHack());
    verdict.assumes.set(Assumption::FewArtifacts,
                        holdsAnywhere(known, [](const State& state) { return state.timeout.hasDoubtfulScale(); }));
    verdict.conditions = conditionsOf(known, verdict);
    verdict.doubt = maybeOtherGame && verdict.safety == Safety::Unknown ? Doubt::Variant : doubtIn(known, verdict);
    if (!maybeOtherGame && verdict.doubt != Doubt::LastPrayer && !verdict.rejectsForm.isPossible()) {
        for (const Trouble each : valuesOf<Trouble>()) {
            verdict.byTrouble << TroubleOdds{each, safeChanceAfter(known, 0, each),
                                             turnsUntilSafe(known, fairlySafe, each)};
        }
        verdict.waitFairlySafe = verdict.byTrouble.at(static_cast<qsizetype>(trouble)).waitFairlySafe;
        verdict.waitVerySafe = turnsUntilSafe(known, verySafe, trouble);
        for (const Trouble worse : {Trouble::Major, Trouble::Minor}) {
            if (verdict.safety != Safety::Safe && worse > trouble && safeChanceNow(known, worse).least >= fairlySafe) {
                verdict.safeWith = worse;
            }
        }
    }
    return verdict;
}

GiftVerdict giftVerdict(const State& hero, Rules rules)
{
    GiftVerdict verdict{.hero = hero,
                        .threshold = hero.nextGiftAtOrBeyond(),
                        .lacking = lacking(hero.piety, hero.nextGiftAtOrBeyond()),
                        .owes = hero.timeout.bounds().least > 0 || hero.record.most < 0};
    verdict.status = statusOf(verdict, rules);
    return verdict;
}

} // namespace yendor::piety
