#include "core/staff/verdict.h"

#include <algorithm>

namespace yendor::staff {
namespace {

ApplyVerdict harmOf(const Step& apply)
{
    if (apply.after.mayBeDead()) {
        return {.risk = apply.after.isDead() ? ApplyRisk::Kills : ApplyRisk::MayKill, .harm = apply.harm};
    }
    if (apply.harm.most > 0) {
        return {.risk = apply.harm.least > 0 ? ApplyRisk::Overflows : ApplyRisk::MayOverflow, .harm = apply.harm};
    }
    return {ApplyRisk::NeverOverflows};
}

ApplyVerdict nextApply(const Outlook& outlook)
{
    if (const ApplyVerdict now = harmOf(outlook.applyNow); now.mayHarm()) {
        return now;
    }
    if (outlook.largestApply == 0) {
        return {ApplyRisk::AbsorbsNothing};
    }
    if (!outlook.safeApplies) {
        return {ApplyRisk::NeverOverflows};
    }
    if (*outlook.safeApplies == 0) {
        return {.risk = ApplyRisk::SafeAtLowEnergy, .safeEnergy = outlook.safeEnergy.value_or(0)};
    }
    return {.risk = ApplyRisk::SomeAreSafe, .safeApplies = *outlook.safeApplies};
}

Leak nextLeak(const State& state, const Outlook& outlook)
{
    if (outlook.loss.most == 0) {
        return Leak::NothingToLose;
    }
    if (state.mayLeak()) {
        return state.mustLeak() ? Leak::Certain : Leak::Possible;
    }
    return outlook.turnsLeft == 0 ? Leak::AfterThisTurn : Leak::Later;
}

Verdict byOneReading(const State& state)
{
    if (state.isDead()) {
        return {.state = state, .apply = {ApplyRisk::Dead}, .whenFull = {ApplyRisk::Dead}};
    }
    const Outlook outlook = outlookOf(state);
    return {.state = state,
            .outlook = outlook,
            .apply = nextApply(outlook),
            .whenFull = harmOf(outlook.applyWhenFull),
            .leak = nextLeak(state, outlook),
            .topsUp = state.stored.isExact() && state.recharges.isExact() && state.mayLeak() == state.mustLeak()
                      && outlook.storedAtWorst < capacity};
}

PlanVerdict::Outcome outcomeOf(const ChargePlan& plan)
{
    using enum PlanVerdict::Outcome;
    constexpr double likely = 0.99;
    if (plan.problem.stored >= plan.problem.goal) {
        return AlreadyHeld;
    }
    if (!plan.sweep.reach.isReachable() && (!plan.applyAt || !plan.reach.isReachable())) {
        return OutOfReach;
    }
    if (!plan.reach.isReachable()) {
        return RuleFallsShort;
    }
    if (plan.forecast.means) {
        return Sure;
    }
    return plan.forecast.chance() > likely ? Likely : ByLuck;
}

PlanVerdict::Rival rivalOf(const ChargePlan& plan)
{
    using enum PlanVerdict::Rival;
    const Sweep& sweep = plan.sweep;
    if (!sweep.fastest || !sweep.recommended) {
        return NoneSure;
    }
    if (plan.applyAt != sweep.recommended->applyAt) {
        return AnotherRecommended;
    }
    return sweep.fastest->turns > sweep.recommended->turns - 0.5 ? NoneQuicker : OneQuicker;
}

} // namespace

Verdict verdictOn(const Timeline& timeline)
{
    Verdict verdict = byOneReading(endOf(timeline));
    if (verdict.state.isDead() || verdict.state.recharges.most == 0) {
        return verdict;
    }
    Timeline reread = timeline;
    reread.reading = verdict.state.freshest().reread().reading;
    const Verdict other = byOneReading(endOf(reread));
    const bool equallyDeadly = other.apply.mayKill() && other.apply.risk == verdict.apply.risk;
    if (other.apply != verdict.apply && !equallyDeadly) {
        const bool leads = other.apply.mayKill() && !verdict.apply.mayKill();
        verdict.dissent = {reread.reading, other.apply, leads || other.whenFull.harm.most > verdict.whenFull.harm.most,
                           leads};
    }
    return verdict;
}

ActionVerdict verdictOn(const Action& action, const Step& step)
{
    ActionVerdict verdict{.action = action, .step = step};
    verdict.cutToMaximum =
        action.type == ActionType::SetEnergy && step.mayBeDone && step.after.energy.most < action.amount;
    if (step.harm.most > 0 && step.after.mayBeDead()) {
        verdict.gravity = ActionVerdict::Gravity::Deadly;
    } else if (step.harm.most > 0 || step.leaked.most > 0 || step.refusal != Refusal::None || verdict.cutToMaximum) {
        verdict.gravity = ActionVerdict::Gravity::Amiss;
    }
    return verdict;
}

ActionVerdict previewOf(const Verdict& now, const Action& action)
{
    const auto first = impliedBy(action, now.state);
    ActionVerdict verdict = verdictOn(action, act(first ? act(now.state, *first).after : now.state, action));
    verdict.turns = verdict.step.after.turn.most - now.state.turn.most;
    verdict.raisesMaximum = first.has_value();
    if (const auto& dissent = now.dissent; dissent && action.type == ActionType::Apply
                                           && (dissent->leads || dissent->apply.harm.most > verdict.step.harm.most)) {
        verdict.dissent = dissent;
    }
    return verdict;
}

PlanVerdict verdictOn(const ChargePlan& plan, const Timeline& timeline)
{
    PlanVerdict verdict{.outcome = outcomeOf(plan),
                        .rival = rivalOf(plan),
                        .recommended = plan.sweep.recommended && plan.applyAt == plan.sweep.recommended->applyAt};
    const Verdict now = verdictOn(timeline);
    if (timeline.plan.fromNow && !now.state.stored.isExact()) {
        verdict.unsureCharge = now.state.stored;
    }
    if (now.apply.mayHarm()) {
        verdict.overflow = now.apply;
    }
    if (now.dissent && now.dissent->worse && now.dissent->apply.mayHarm()) {
        verdict.dissent = now.dissent;
    }
    const ChargeProblem& problem = plan.problem;
    const bool hasRule = verdict.outcome >= PlanVerdict::Outcome::ByLuck;
    const bool mayTakeMore =
        problem.staff.reread().absorbed(problem.maxEnergy) > problem.staff.absorbed(problem.maxEnergy);
    verdict.needsCare = hasRule && (problem.isNearTheTop() || mayTakeMore);
    verdict.canBeSent = timeline.plan.fromNow && verdict.outcome == PlanVerdict::Outcome::Sure && !verdict.overflow;
    return verdict;
}

ComparisonVerdict verdictOn(const Comparison& comparison)
{
    using enum ComparisonVerdict::Outcome;
    ComparisonVerdict verdict;
    for (const Comparison::Row& row : comparison.rows) {
        if (&row == &comparison.rows.first()
            || row.charging.reach.mostStored > verdict.fullest.charging.reach.mostStored) {
            verdict.fullest = row;
        }
    }
    if (comparison.strongest && comparison.steadiest) {
        const bool choice = comparison.strongest->staff.meleeBonus() > comparison.steadiest->staff.meleeBonus();
        verdict.outcome = choice ? SteadyOrStrong : OneBest;
    } else {
        verdict.outcome = verdict.fullest.charging.rule ? NoneSure : OutOfReach;
    }
    return verdict;
}

} // namespace yendor::staff
