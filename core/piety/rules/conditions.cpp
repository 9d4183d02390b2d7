#include "core/piety/rules/conditions.h"

#include "core/piety/rules/prayer.h"

namespace yendor::piety {

std::array<StandingCondition, 3> goodStanding(const State& hero)
{
    return {{{Requirement::Luck, &State::luck, Range::atLeast(-hero.luckBonus())},
             hero.traits().hasPiety ? StandingCondition{Requirement::Piety, &State::piety, Range::atLeast(0)}
                                    : StandingCondition{Requirement::Anger, &State::anger, Range::atMost(0)},
             {Requirement::Record, &State::record, acceptableRecord(hero)}}};
}

bool isCountedNegative(const State& hero)
{
    return hero.countedRecord >= hero.record.least && hero.record.most >= 0 && !hero.onForeignAltar();
}

bool isInGoodStanding(Trial& trial)
{
    const bool isNegative = isCountedNegative(trial.hero);
    return std::ranges::all_of(goodStanding(trial.hero), [&](const StandingCondition& condition) {
        Range& value = trial.hero.*condition.value;
        if (condition.requirement == Requirement::Record && condition.allowed.least == 0
            && (value.hasLeast() || isNegative) && value.least < 0 && value.most >= 0) {
            const bool hasMended = trial.happensAsEstimated(isNegative ? u"recordMendsUnseen" : u"recordHasMended");
            value = value & (hasMended ? condition.allowed : Range::atMost(-1));
        }
        return condition.allowed.hasLeast() ? trial.isAtLeast(value, condition.allowed.least)
                                            : !trial.isAtLeast(value, condition.allowed.most + 1);
    });
}

void requireGoodStanding(Trial& trial)
{
    State& hero = trial.hero;
    hero.supposed.remove(Unknown::Date);
    if (hero.luckItem == LuckItem::Cursed && hero.supposed.has(Unknown::LuckItem)) {
        hero.luckItem = LuckItem::None;
    }
    trial.require(hero.luck, Range::atLeast(hero.supposed.has(Unknown::LuckItem) ? 0 : -hero.luckBonus()));
    trial.require(hero.piety, Range::atLeast(0));
    trial.require(hero.anger, Range::exactly(0));
    trial.require(hero.record, Range::atLeast(0));
}

bool placeAllowsPrayer(const State& hero)
{
    return !hero.outOfReach() && !hero.onForeignAltar();
}

} // namespace yendor::piety
