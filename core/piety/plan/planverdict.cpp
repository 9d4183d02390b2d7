#include "core/piety/plan/planverdict.h"

#include "core/piety/ledger/tracker.h"
#include "core/piety/model/standing.h"
#include "core/piety/plan/verdict.h"

namespace yendor::piety {
namespace {

/// A whole plan is more use than its opening, and a wrong guess costs only the first offering.
void assumeTheLikely(PlanVerdict& verdict)
{
    constexpr double likely = 0.8;
    State& hero = verdict.request.hero;
    verdict.assumesGifts = !hero.gifts.isExact();
    hero.gifts.most = hero.gifts.least;
    const bool mayOwe = hero.record.least < 0 || hero.timeout.bounds().most > 0;
    if (mayOwe && hero.piety.least >= 0 && hero.record.most >= 0 && hero.timeout.chanceAtMost(0).most >= likely) {
        hero.record.least = std::max<qint64>(0, hero.record.least);
        hero.timeout = Timeout(Range::exactly(0));
        verdict.assumesNoDebt = verdict.request.startsSmall = true;
    }
}

void planThroughGift(PlanVerdict& verdict)
{
    PlanRequest later = verdict.request;
    verdict.request.goal = Goal::Gift;
    verdict.plan = plan(verdict.request);

    later.hero.piety = Range::exactly(pietyAfterGift);
    later.hero.gifts = later.hero.gifts + 1;
    later.hero.record = later.hero.record.clamped(0, Range::endless);
    later.hero.timeout = Timeout(Range::exactly(0));
    later.hero.clearBadLuck();
    later.items = verdict.plan.leftOver;
    later.gold = verdict.plan.goldLeft - later.goldKept;
    later.startsSmall = false;
    verdict.afterGift = plan(later);
}

bool giftComesFirst(const PlanVerdict& verdict)
{
    const State& hero = verdict.request.hero;
    return verdict.request.goal == Goal::Crown
           && (verdict.plan.obstacle == Obstacle::GiftInTheWay
               || (verdict.plan.openEnded && hero.level.most >= giftLevel && hero.nextGiftAt().least < crownPiety
                   && hero.piety.most < crownPiety));
}

Knowledge afterSteps(const Knowledge& from, const Plan& plan, Rules rules)
{
    const Knowledge start = from.changed([&](State& state) {
        if (!state.onOwnAltar() && (!plan.steps.isEmpty() || state.onForeignAltar())) {
            state.place = {.altar = altarOf(state.alignment), .gehennom = state.place.gehennom};
        }
    });
    Tracker tracker(start, rules);
    for (const PlanStep& step : plan.steps) {
        tracker.follow({from.summary().rowTurn(), Offer{step.offering}});
    }
    return tracker.knowledge();
}

/// The prayer at the end is put to the same test as any other.
PlanVerdict::Hindrance hindranceOf(const PlanVerdict& verdict, const Knowledge& after, Trouble trouble)
{
    using Hindrance = PlanVerdict::Hindrance;
    if (verdict.request.hero.outOfReach()) {
        return Hindrance::Gehennom;
    }
    if (safeChanceNow(after, trouble).least < fairlySafe) {
        return Hindrance::NotSafe;
    }
    if (verdict.request.goal != Goal::Crown || verdict.crowning.isCertain()) {
        return Hindrance::None;
    }
    const auto isCursed = [](const World& world) { return world.state.luckItem == LuckItem::Cursed; };
    return std::ranges::any_of(after.worlds(), isCursed) ? Hindrance::CursedLuckItem
           : trouble != Trouble::None                    ? Hindrance::Trouble
                                                         : Hindrance::Record;
}

} // namespace

bool PlanVerdict::isSure() const
{
    return plan.obstacle == Obstacle::None && !plan.openEnded && !plan.assumesLevel && !plan.assumesRecord && !afterGift
           && !onWrongAltar && !assumesNoDebt && !assumesGifts && hindrance == Hindrance::None
           && std::ranges::none_of(plan.steps, &PlanStep::goesStale);
}

bool PlanVerdict::mayReach() const
{
    const Range piety = request.hero.piety;
    return plan.obstacle == Obstacle::TooLittle && !plan.openEnded && !plan.steps.isEmpty()
           && request.goal != Goal::Prayer && plan.shortfall <= piety.most - piety.least;
}

PlanVerdict planVerdict(const Ledger& ledger, const Knowledge& now, const Knowledge& byGame, Rules rules)
{
    const bool forSafety = ledger.goal == Goal::Prayer;
    PlanVerdict verdict{.request =
                            planRequest(ledger, (forSafety ? byGame : now).summary(), forSafety ? Rules::Game : rules),
                        .place = byGame.place(),
                        .onWrongAltar = std::ranges::any_of(byGame.worlds(), &State::onForeignAltar, &World::state)};
    const auto undecided = [&](const Offering& item) { return isUndecided(item, verdict.request.hero); };
    std::ranges::copy_if(verdict.request.items, std::back_inserter(verdict.undecided), undecided);
    verdict.request.items.removeIf(undecided);
    if (!forSafety) {
        assumeTheLikely(verdict);
    }
    verdict.plan = plan(verdict.request);
    if (giftComesFirst(verdict)) {
        planThroughGift(verdict);
    }
    if (verdict.request.goal != Goal::Gift && verdict.plan.obstacle == Obstacle::None && !verdict.plan.openEnded) {
        const Knowledge after = afterSteps(byGame, verdict.plan, Rules::Game);
        const Knowledge byRules = rules == Rules::Game ? after : afterSteps(now, verdict.plan, rules);
        verdict.crowning = prayerOutlook(byRules, ledger.trouble, rules).crowning;
        verdict.hindrance = hindranceOf(verdict, after, ledger.trouble);
    }
    return verdict;
}

bool isUndecided(const Offering& offering, const State& hero)
{
    const auto* corpse = std::get_if<Corpse>(&offering);
    if (!corpse) {
        return false;
    }
    const Species& species = *corpse->species;
    const bool isKin = species.race && species.race == hero.race;
    return (species.race && !hero.race) || ((species.unicorn || isKin) && hero.supposed.has(Unknown::Alignment));
}

} // namespace yendor::piety
