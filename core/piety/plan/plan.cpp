#include "core/piety/plan/plan.h"

#include "core/common/limits.h"
#include "core/piety/model/standing.h"
#include "core/piety/plan/allocation.h"
#include "core/piety/rules/fiqhack/rates.h"

namespace yendor::piety {
namespace {

using fiqhack::recordBonus;
using fiqhack::valuePerRecord;
using fiqhack::valuePerTurn;

/// The items that a plan may use, and the lot that each makes.
struct Supplies {
    QList<Offering> items;
    QList<Lot> lots;
};

std::optional<Lot> lotOf(const Offering& item, const PlanRequest& request)
{
    const State& hero = request.hero;
    const Appraisal worth = appraise(item, hero.alignment, hero.race, request.rules);
    if (worth.nature == OfferingKind::OwnRace && hero.alignment == Alignment::Chaotic) {
        return Lot{.raisesRecord = true};
    }
    const auto value = worth.welcomeValue(hero.alignment);
    if (!value || (worth.petrifies && !hero.gloves)) {
        return std::nullopt;
    }
    return Lot{*value, std::holds_alternative<Corpse>(item) ? 0 : *value, worth.nature == OfferingKind::Unicorn};
}

bool owesSomething(const State& hero)
{
    return hero.piety.least < 0 || hero.record.least < 0 || hero.timeout.bounds().most > 0;
}

bool debtsAreKnown(const State& hero)
{
    const auto known = [](Range value) { return value.isExact() || value.least >= 0; };
    return known(hero.piety) && known(hero.record) && hero.timeout.bounds().isExact();
}

Range pietyWanted(const PlanRequest& request)
{
    return request.goal == Goal::Gift ? request.hero.nextGiftAt()
                                      : Range::exactly(request.goal == Goal::Crown ? crownPiety : 0);
}

Demand demandOf(const PlanRequest& request)
{
    State hero = request.hero;
    const bool conditionsApply = request.rules == Rules::Game;
    Demand demand{
        .piety = hero.piety,
        .record = hero.record.least,
        .timeout = hero.timeout.bounds().least,
        .pietyWanted = pietyWanted(request).most,
        .recordWanted = request.goal == Goal::Crown && conditionsApply ? crownRecord : 0,
        .purse = request.gold / goldPerValue,
    };
    if (hero.piety.least < 0 || demand.timeout > 0) {
        hero.clearBadLuck(); // as paying off either debt does
    }
    if (request.goal == Goal::Gift) {
        demand.leastPietySteps = conditionsApply && hero.luck.least < 0 ? 2 : 1;
        demand.giftFreeSteps = limits::planItems + mostGoldOfferings;
        return demand;
    }
    if (!conditionsApply || hero.level.most >= giftLevel) {
        demand.giftAt = hero.nextGiftAt().least;
        demand.giftFreeSteps = conditionsApply && hero.luck.most < 0 ? 1 : 0;
    } else {
        demand.giftFreeSteps = limits::planItems + mostGoldOfferings;
    }
    for (; hero.totalLuck().least < 0; ++demand.leastPietySteps) {
        hero.changeLuck(1);
        hero.clearBadLuck();
    }
    return demand;
}

int ageOf(const Offering& item)
{
    const auto* corpse = std::get_if<Corpse>(&item);
    return corpse ? corpse->age.value_or(freshTurns) : -1;
}

/// The items for one use, oldest corpse first, as far as the allocation's assumptions leave the order free.
QList<qsizetype> orderFor(Use use, const Allocation& allocation, const Supplies& supplies, const Demand& demand)
{
    QList<qsizetype> order;
    for (qsizetype index = 0; index < supplies.lots.size(); ++index) {
        if (allocation.uses[index] == use && supplies.lots[index].value > 0) {
            order << index;
        }
    }
    std::ranges::stable_sort(order, std::greater{}, [&](qsizetype index) { return ageOf(supplies.items[index]); });
    const auto valueOf = [&](qsizetype index) { return supplies.lots[index].value; };
    if (use != Use::Piety && !order.isEmpty() && allocation.gold.at(static_cast<std::size_t>(use)).isEmpty()) {
        const auto largest = std::ranges::max_element(order, {}, valueOf);
        std::rotate(largest, largest + 1, order.end()); // so that the debt lasts until the last of them
    }
    if (use != Use::Anger && demand.record < 0) {
        const auto unicorns =
            std::ranges::stable_partition(order, [&](qsizetype index) { return supplies.lots[index].raisesRecord; });
        std::ranges::stable_sort(order.begin(), unicorns.begin(), {}, valueOf);
    }
    return order;
}

QList<Offering> sequenceOf(const Allocation& allocation, const Supplies& supplies, const Demand& demand)
{
    QList<Offering> sequence;
    const auto addOwnRace = [&](Use use) {
        for (qsizetype index = 0; index < supplies.lots.size(); ++index) {
            if (allocation.uses[index] == use && supplies.lots[index].value == 0) {
                sequence << supplies.items[index];
            }
        }
    };
    qint64 purse = demand.purse;
    addOwnRace(Use::Anger);
    for (const Use use : {Use::Anger, Use::Record, Use::Timeout, Use::Piety}) {
        for (const qsizetype index : orderFor(use, allocation, supplies, demand)) {
            sequence << supplies.items[index];
        }
        for (const qint64 wanted : allocation.gold.at(static_cast<std::size_t>(use))) {
            if (const qint64 value = std::min(wanted, purse); value > 0) {
                sequence << Gold{static_cast<int>(value * goldPerValue)};
                purse -= value;
            }
        }
    }
    addOwnRace(Use::Piety);
    return sequence;
}

/// Plays a plan's steps by the rules, and keeps its books.
class Rehearsal
{
public:
    Rehearsal(const PlanRequest& request, Plan& plan)
        : m_request(request), m_plan(plan), m_hero(request.hero)
    {
    }

    [[nodiscard]] const State& hero() const { return m_hero; }
    [[nodiscard]] bool isOver() const { return m_over; }

    [[nodiscard]] bool mayBringGift(const Offering& offering) const
    {
        return std::ranges::any_of(outcomesOf(offering),
                                   [](const Outcome& each) { return each.effect == Effect::Gift; });
    }

    /// Goes on from the outcomes after which the player would: they stop at a gift, and end an open-ended plan once
    /// nothing is owed.
    void offer(const Offering& offering)
    {
        const Outcomes all = outcomesOf(offering);
        const auto goesOn = [&](const Outcome& each) {
            return each.effect != Effect::Gift && (!m_plan.openEnded || owesSomething(each.state));
        };
        PlanStep step{.offering = offering, .value = all.front().appraisal->value, .piety = all.front().state.piety};
        std::optional<State> next;
        for (const Outcome& outcome : all) {
            if (!step.effects.contains(outcome.effect)) {
                step.effects << outcome.effect;
            }
            step.piety = step.piety | outcome.state.piety;
            if (goesOn(outcome)) {
                next = next.value_or(outcome.state) | outcome.state;
            }
        }
        if (all.size() == 1) {
            std::ranges::copy_if(all.front().messages, std::back_inserter(step.messages),
                                 [](const Message& message) { return message.kind != MessageKind::Consumed; });
        }
        m_stillGoing =
            m_stillGoing * chanceOver(all, [&](const Outcome& each) { return Chance::certainIf(goesOn(each)); });
        step.cleared = m_stillGoing.complement();
        account(step);
        m_plan.steps << step;
        m_over = !next;
        m_hero = next.value_or(m_hero);
    }

private:
    [[nodiscard]] Outcomes outcomesOf(const Offering& offering) const
    {
        return outcomes(m_hero, Offer{offering}, {m_request.rules});
    }

    void account(PlanStep& step)
    {
        if (const auto* gold = std::get_if<Gold>(&step.offering)) {
            m_plan.goldLeft -= *gold->amount;
            step.goldToDrop = m_plan.goldLeft;
            m_actions += step.goldToDrop > 0 ? 2 : 0; // to drop the rest, and to pick it up again
        } else {
            m_plan.leftOver.removeOne(step.offering);
        }
        if (std::holds_alternative<Corpse>(step.offering)) {
            const Offering later = Stock{.offering = step.offering, .asOf = 0}.on(m_actions);
            step.goesStale = appraise(later, m_hero.alignment, m_hero.race, m_request.rules).value != step.value;
        } else {
            m_plan.spent += step.value.least;
        }
        ++m_actions;
    }

    const PlanRequest& m_request;
    Plan& m_plan;
    State m_hero;
    Chance m_stillGoing = Chance::exactly(1);
    qint64 m_actions = 0;
    bool m_over = false;
};

/// Gold for the first debt: what it takes if that is known, enough for even odds where there are odds, and otherwise
/// twice as much each time.
qint64 goldToTry(const State& hero, int attempt)
{
    const qint64 guess = qint64{1000} << attempt;
    if (hero.piety.least < 0) {
        return hero.piety.hasLeast() ? -hero.piety.least * goldPerValue : guess;
    }
    if (hero.record.least < 0 || !hero.timeout.hasOdds()) {
        const bool forRecord = hero.record.least < 0;
        const Range debt = forRecord ? -hero.record : hero.timeout.bounds();
        const qint64 enough =
            debt.hasMost() ? debt.most * (forRecord ? valuePerRecord : valuePerTurn) * goldPerValue : guess;
        return debt.isExact() ? enough : std::min(guess, enough);
    }
    Timeout left = hero.timeout;
    left.learnAbove(0);
    const double share = attempt + 1 < mostGoldOfferings ? 0.5 : 0.95;
    qint64 turns = 1;
    while (left.chanceAtMost(turns).least < share) {
        turns += std::max<qint64>(1, turns / 50);
    }
    return turns * valuePerTurn * goldPerValue;
}

/// Small things first, since whatever the last offering overpays is lost.
void planOpening(const PlanRequest& request, const Supplies& supplies, Plan& plan)
{
    QList<std::pair<Lot, Offering>> order;
    qint64 available = request.gold / goldPerValue;
    for (qsizetype index = 0; index < supplies.lots.size(); ++index) {
        order.emplaceBack(supplies.lots[index], supplies.items[index]);
        available += supplies.lots[index].value;
    }
    std::ranges::stable_sort(order, {},
                             [](const auto& each) { return std::pair(each.first.cost > 0, each.first.value); });

    Rehearsal rehearsal(request, plan);
    const auto wanted = [&] {
        constexpr double sureEnough = 0.99;
        return !rehearsal.isOver() && (plan.steps.isEmpty() || plan.steps.last().cleared.least < sureEnough);
    };
    bool heldBack = false;
    const auto tryOffering = [&](const Offering& offering) {
        const bool spoils =
            request.goal == Goal::Crown && request.hero.piety.hasMost() && rehearsal.mayBringGift(offering);
        heldBack = heldBack || spoils;
        if (!spoils) {
            rehearsal.offer(offering);
        }
    };
    for (const auto& [lot, item] : std::as_const(order)) {
        if (lot.value > 0 && wanted()) {
            tryOffering(item);
        }
    }
    for (int attempt = 0; attempt < mostGoldOfferings && wanted() && plan.goldLeft - request.goldKept >= goldPerValue;
         ++attempt) {
        tryOffering(
            Gold{static_cast<int>(std::min(goldToTry(rehearsal.hero(), attempt), plan.goldLeft - request.goldKept))});
    }

    plan.shortfall = std::max<qint64>(0, plan.pietyLacking.least + plan.waitingSaves.least - available);
    if (plan.steps.isEmpty() && heldBack) {
        plan.obstacle = Obstacle::GiftInTheWay;
    } else if (plan.shortfall > 0 || plan.steps.isEmpty()) {
        plan.obstacle = Obstacle::TooLittle;
    }
}

void planWhole(const PlanRequest& request, const Supplies& supplies, Plan& plan)
{
    Demand demand = demandOf(request);
    const auto allocation = allocate(demand, supplies.lots);
    plan.provenBest = supplies.lots.size() <= exactItems || (allocation && allocation->price == Price{});
    if (!allocation) {
        demand.giftFreeSteps = limits::planItems + mostGoldOfferings;
        plan.obstacle = allocate(demand, supplies.lots) ? Obstacle::GiftInTheWay : Obstacle::LuckTooLow;
        return;
    }
    plan.shortfall = allocation->price.shortfall;
    plan.obstacle = plan.shortfall > 0 ? Obstacle::TooLittle : Obstacle::None;
    QList<Offering> sequence = sequenceOf(*allocation, supplies, demand);
    if (auto* gold = request.startsSmall && !sequence.isEmpty() ? std::get_if<Gold>(&sequence.first()) : nullptr;
        gold && gold->amount > goldPerValue && demand.giftFreeSteps != 1) {
        constexpr int least = goldPerValue;
        gold->amount = gold->amount.value_or(0) - least;
        sequence.prepend(Gold{least});
    }
    Rehearsal rehearsal(request, plan);
    for (const Offering& offering : std::as_const(sequence)) {
        if (!rehearsal.isOver()) {
            rehearsal.offer(offering);
        }
    }
}

/// What no offering can mend. A level or record that may be high enough is taken to be so, and the plan says that.
Obstacle checkStanding(PlanRequest& request, const Supplies& supplies, Plan& plan)
{
    State& hero = request.hero;
    if (request.goal == Goal::Crown && hero.crowned) {
        return Obstacle::AlreadyCrowned;
    }
    if (request.rules == Rules::Published) {
        return Obstacle::None;
    }
    if (request.goal == Goal::Gift) {
        if (hero.level.most < giftLevel) {
            return Obstacle::LevelTooLow;
        }
        plan.assumesLevel = hero.level.least < giftLevel;
        hero.level.least = std::max(hero.level.least, giftLevel);
    } else if (request.goal == Goal::Crown) {
        const qint64 bonus = recordBonus * std::ranges::count(supplies.lots, true, &Lot::raisesRecord);
        if (std::max<qint64>(0, hero.record.most) + bonus < crownRecord) {
            return Obstacle::RecordTooLow;
        }
        plan.assumesRecord = !hero.record.isExact() && hero.record.least < crownRecord;
        if (plan.assumesRecord && hero.record.least >= 0) {
            hero.record.least = std::min(hero.record.most, crownRecord);
        }
    }
    return Obstacle::None;
}

} // namespace

PlanRequest planRequest(const Ledger& ledger, const State& now, Rules rules)
{
    const Pack& pack = ledger.pack;
    const int kept = std::min(pack.gold, pack.goldToKeep);
    PlanRequest request{.hero = now, .goal = ledger.goal, .gold = pack.gold - kept, .goldKept = kept, .rules = rules};
    for (const Stock& stock : pack.items) {
        request.items += QList<Offering>(std::max(0, stock.count - stock.keep), stock.on(now.turn.least));
    }
    return request;
}

Plan plan(PlanRequest request)
{
    State& hero = request.hero;
    if (hero.traits().giftsByChance) {
        return {.obstacle = Obstacle::OtherGame};
    }
    if (!hero.onOwnAltar()) {
        hero.place = {altarOf(hero.alignment)};
    }
    Plan result{
        .pietyLacking = lacking(hero.piety, pietyWanted(request)),
        .waitingSaves = hero.timeout.bounds().mapped([](qint64 turns) { return turns * valuePerTurn; }),
        .goldLeft = request.gold + request.goldKept,
    };
    Supplies supplies;
    for (const Offering& item : std::as_const(request.items)) {
        if (const auto lot = lotOf(item, request)) {
            supplies.items << item;
            supplies.lots << *lot;
        } else {
            result.unusable << item;
        }
    }
    result.leftOver = supplies.items;

    result.obstacle = checkStanding(request, supplies, result);
    result.openEnded = result.obstacle == Obstacle::None && !debtsAreKnown(hero);
    if (result.openEnded) {
        planOpening(request, supplies, result);
    } else if (result.obstacle == Obstacle::None) {
        planWhole(request, supplies, result);
    }
    return result;
}

} // namespace yendor::piety
