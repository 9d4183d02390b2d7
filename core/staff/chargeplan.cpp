#include "core/staff/chargeplan.h"

namespace yendor::staff {
namespace {

/// The progress of one of `count` equal parts of a job.
Progress partOf(const Progress& whole, qsizetype part, qsizetype count)
{
    return
        [=](double share) { return !whole || whole((static_cast<double>(part) + share) / static_cast<double>(count)); };
}

/// Long enough to show nearly every run to its end.
int turnsToShow(const Forecast& forecast)
{
    return static_cast<int>(forecast.turns.percentile(0.98).value_or(chargeHorizon));
}

void pickOut(Comparison& comparison)
{
    for (const Comparison::Row& row : std::as_const(comparison.rows)) {
        if (row.charging.isSure()
            && (!comparison.quickest || row.charging.fastest->turns < comparison.quickest->charging.fastest->turns)) {
            comparison.quickest = row;
        }
    }
    for (const Comparison::Row& row : std::as_const(comparison.rows)) {
        if (!row.charging.isSure()
            || row.charging.fastest->turns > recommendedSlack * comparison.quickest->charging.fastest->turns) {
            continue;
        }
        if (!comparison.steadiest || row.staff.idleLimit() >= comparison.steadiest->staff.idleLimit()) {
            comparison.steadiest = row;
        }
        comparison.strongest = row;
    }
}

} // namespace

std::optional<ChargePlan> planOf(const ChargeProblem& problem, std::optional<int> applyAt, const Progress& progress)
{
    const auto sweep = sweepOf(problem, partOf(progress, 0, 3));
    if (!sweep) {
        return std::nullopt;
    }
    ChargePlan plan{.problem = problem, .sweep = *sweep, .applyAt = applyAt, .reach = sweep->reach};
    if (!sweep->recommended && !applyAt) {
        return plan;
    }
    plan.applyAt = applyAt ? applyAt : sweep->recommended->applyAt;
    plan.reach = reachOf(problem, *plan.applyAt);
    if (!plan.reach.isReachable()) {
        return plan;
    }

    const auto forecast = forecastOf(problem, *plan.applyAt, partOf(progress, 1, 3));
    if (!forecast) {
        return std::nullopt;
    }
    constexpr int samples = 250;
    plan.forecast = *forecast;
    plan.bands = chargeBandsOf(problem, *plan.applyAt, turnsToShow(*forecast), samples, partOf(progress, 2, 3));
    return plan.bands.isEmpty() ? std::nullopt : std::optional(plan);
}

QList<Staff> usualStaffs(Staff staff)
{
    QList<Staff> staffs;
    for (staff.enchantment = -usualEnchantment; staff.enchantment <= usualEnchantment; ++staff.enchantment) {
        staffs << staff;
    }
    return staffs;
}

std::optional<Comparison> compareEnchantments(const ChargeProblem& problem, const Progress& progress)
{
    const QList<Staff> staffs = usualStaffs(problem.staff);
    Comparison comparison{.problem = problem};
    const auto chargingOf = [&](Staff staff, int half) -> std::optional<Charging> {
        ChargeProblem variant = problem;
        variant.staff = staff;
        const auto sweep =
            sweepOf(variant, partOf(progress, 2 * comparison.rows.size() + half, 2 * staffs.size()), SweepDepth::Brief);
        return sweep ? std::optional(Charging{sweep->reach, sweep->recommended, sweep->fastest}) : std::nullopt;
    };
    for (const Staff staff : staffs) {
        const auto charging = chargingOf(staff, 0);
        const auto other = staff.cap() == staff.reread().cap() ? charging : chargingOf(staff.reread(), 1);
        if (!charging || !other) {
            return std::nullopt;
        }
        comparison.rows << Comparison::Row{staff, *charging, *other};
    }
    pickOut(comparison);
    return comparison;
}

} // namespace yendor::staff
