#include "core/staff/chargeproblem.h"

#include "core/staff/replay.h"

namespace yendor::staff {

qint64 ChargeProblem::readyAt(int applyAt) const
{
    const auto least = staff.energyToAbsorb(1);
    return least ? std::max(applyAt, *least) : Range::endless;
}

qint64 ChargeProblem::richAt(int applyAt) const
{
    return std::max<qint64>(readyAt(applyAt), staff.energyToAbsorb(staff.cap()).value_or(0));
}

int ChargeProblem::firstQuietTurns() const
{
    return static_cast<int>(std::max<qint64>(0, qint64{staff.idleLimit()} + 1 - idle));
}

ChargeProblem chargeProblemOf(const Timeline& timeline)
{
    const State state = timeline.plan.fromNow ? endOf(timeline) : startOf(timeline);
    ChargeProblem problem{.staff = state.mostWorn(),
                          .regeneration = state.hero.regeneration(),
                          .energy = static_cast<int>(std::min<qint64>(state.energy.least, state.hero.maxEnergy)),
                          .maxEnergy = state.hero.maxEnergy,
                          .goal = timeline.plan.goal};
    if (timeline.plan.fromNow) {
        const int wielding = state.wielded ? 0 : 1;
        problem.stored = static_cast<int>(state.stored.least);
        problem.idle = static_cast<int>(std::min<qint64>(state.idle.most + wielding, chargeHorizon));
        problem.turn = state.turn.least + wielding;
    }
    return problem;
}

std::optional<RichApply> nextRichApply(const ChargeProblem& problem, int stored)
{
    const Staff& staff = problem.staff;
    if (!staff.alwaysLeaks() && stored + staff.cap() <= capacity) {
        return RichApply{.turns = 1, .stored = stored + staff.cap()};
    }
    if (const int next = staff.afterLeak(stored) + staff.cap(); next <= capacity) {
        return RichApply{.turns = problem.quietTurns() + 1, .stored = next};
    }
    return std::nullopt;
}

} // namespace yendor::staff
