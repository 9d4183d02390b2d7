#include "core/piety/plan/verdict.h"

#include "core/piety/ledger/tracker.h"
#include "core/piety/model/standing.h"
#include "core/piety/rules/prayer.h"

namespace yendor::piety {
namespace {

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
        {Requirement::Luck, outlook.luck, luck, Range::atLeast(0)},
        hero.traits().hasPiety ? ConditionCheck{Requirement::Piety, outlook.piety, hero.piety, Range::atLeast(0)}
                               : ConditionCheck{Requirement::Anger, outlook.piety, hero.anger, Range::exactly(0)},
        {Requirement::Record, outlook.record, hero.record, acceptableRecord(hero)},
        {.requirement = Requirement::Place, .met = outlook.place, .assumed = verdict.assumes.has(Assumption::NoAltar)}};
}

/// The game's history of messages still holds the end of the last offering or prayer, and the ledger lacks it.
bool lacksLastReply(const Ledger& ledger)
{
    constexpr int lately = 20;
    for (auto row = ledger.rows.rbegin(); row != ledger.rows.rend() && row->turns().most >= ledger.now - lately;
         ++row) {
        if (std::holds_alternative<Offer>(row->event) || std::holds_alternative<Pray>(row->event)) {
            const MessageKind last = row->seen.value(row->seen.size() - 1).kind;
            return row->pasted && (last == MessageKind::Consumed || last == MessageKind::Praying);
        }
    }
    return false;
}

/// Whether the odds of the timeout would be known, but for a crown or the Wizard's death that nothing has ruled out.
bool hangsOnCrown(const Knowledge& now, const PrayerVerdict& verdict)
{
    const Unknowns supposed = verdict.hero.supposed;
    if (!supposed.has(Unknown::Crown) && !supposed.has(Unknown::Demigod)) {
        return false;
    }
    std::vector<World> plain;
    std::ranges::copy_if(now.worlds(), std::back_inserter(plain),
                         [](const World& world) { return !world.state.crowned && !world.state.demigod; });
    return !plain.empty() && safetyOf(safeChanceNow(Knowledge(plain), verdict.outlook.trouble)) != Safety::Unknown;
}

Doubt doubtIn(const Ledger& ledger, const Knowledge& now, const PrayerVerdict& verdict)
{
    const PrayerOutlook& outlook = verdict.outlook;
    const auto isOpen = [](Chance met) { return met.most - met.least > 1 - fairlySafe; };
    const bool timeoutIsOpen = isOpen(outlook.timeoutLowEnough);
    const bool placeMatters =
        outlook.place.isPossible() && outlook.place.least < fairlySafe && verdict.chance.isPossible();
    if (placeMatters && (verdict.safety == Safety::Unknown || outlook.timeoutLowEnough.least >= fairlySafe)) {
        return Doubt::Place;
    }
    if (verdict.unwatchedSince && verdict.safety != Safety::Unsafe) {
        return Doubt::Unwatched;
    }
    if (verdict.safety != Safety::Safe && verdict.chance.isPossible() && lacksLastReply(ledger)) {
        return Doubt::Reply;
    }
    if (verdict.safety != Safety::Unknown) {
        return Doubt::None;
    }
    if (timeoutIsOpen && !verdict.rolledOn && !verdict.hero.timeout.bounds().hasMost()) {
        return Doubt::LastPrayer;
    }
    if (timeoutIsOpen && (ledger.turnHidden || (!ledger.saidTurn() && ledger.recalled == Since{TimeoutCause::Start}))) {
        return Doubt::Turn;
    }
    if (isOpen(outlook.luck) || isOpen(outlook.piety) || isOpen(outlook.record)) {
        return Doubt::Standing;
    }
    return hangsOnCrown(now, verdict) ? Doubt::Crown : Doubt::Timing;
}

GiftVerdict::Status statusOf(const GiftVerdict& verdict, Rules rules)
{
    using enum GiftVerdict::Status;
    const State& hero = verdict.hero;
    if (hero.traits().giftsByChance || hero.piety.most < 0) {
        return hero.traits().giftsByChance ? ByChance : Angry;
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

void PrayerVerdict::withhold(Doubt why, Chance wider)
{
    chance = wider;
    safety = safetyOf(chance);
    doubt = safety == Safety::Unknown ? why : doubt;
    waitFairlySafe = waitVerySafe = std::nullopt;
    safeWith.reset();
    byTrouble.clear();
}

PrayerVerdict prayerVerdict(const Ledger& ledger, const Knowledge& now, Trouble trouble, Rules rules)
{
    // A new game's numbers are only defaults until the player confirms them.
    const bool unconfirmed = ledger.assumesNoPrayer() && !ledger.recalled;
    const Knowledge known = unconfirmed ? now.changed(&State::forgetHidden) : now;
    PrayerVerdict verdict{
        .outlook = prayerOutlook(known, trouble, rules), .hero = known.summary(), .place = known.place()};
    const State& hero = verdict.hero;
    verdict.chance = verdict.outlook.safe;
    verdict.estimates = known.estimates();
    for (const World& world : known.worlds()) {
        for (const Outcome& outcome : outcomes(world.state, Pray{trouble}, {.laterOdds = false})) {
            verdict.estimates |= isSafePrayer(outcome.effect) ? outcome.estimates : Estimates();
        }
    }
    verdict.unwatchedSince = ledger.unwatchedSince();
    verdict.turnHidden = ledger.turnHidden;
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
    verdict.assumes.set(Assumption::NoSilentOffence, !hero.traits().penaltyClearsRecord);
    verdict.assumes.set(Assumption::FewArtifacts,
                        holdsAnywhere(known, [](const State& state) { return state.timeout.hasDoubtfulScale(); }));
    verdict.conditions = conditionsOf(known, verdict);
    verdict.doubt = doubtIn(ledger, known, verdict);
    if (ledger.messagesHidden) {
        verdict.withhold(Doubt::Messages, Chance::unknown());
    } else if ((!asksLastPrayer(verdict.doubt) || verdict.safety != Safety::Unknown)
               && !verdict.outlook.wrongForm.isPossible()) {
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
