#include "app/toolcommands.h"

#include "core/staff/chargeforecast.h"
#include "core/staff/chargereach.h"
#include "core/staff/json.h"
#include "core/staff/replay.h"

#include <QJsonArray>

namespace yendor::app {
namespace {

QJsonObject answerStaffRun(const JsonField& request)
{
    QJsonArray steps;
    for (const staff::Step& step : staff::replay(staff::readRunRequest(request))) {
        // Nothing in a request is uncertain, so each range is a single value.
        steps << QJsonObject{{"stored", step.after.stored.least},
                             {"energy", step.after.energy.least},
                             {"hp", step.after.hp.least},
                             {"recharges", step.after.recharges.least},
                             {"absorbed", step.absorbed.least},
                             {"released", step.released.least},
                             {"leaked", step.leaked.least},
                             {"sensed", step.isSensed()},
                             {"bonusDamage", step.bonusDamage.least},
                             {"harm", step.harm.least},
                             {"ok", step.refusal == staff::Refusal::None}};
    }
    return {{"steps", steps}};
}

QJsonObject answerStaffCharge(const JsonField& request)
{
    const staff::Timeline timeline = staff::readChargeRequest(request);
    const staff::ChargeProblem problem = staff::chargeProblemOf(timeline);
    const int applyAt = *timeline.plan.applyAt;
    if (const staff::Reach reach = staff::reachOf(problem, applyAt); !reach.isReachable()) {
        return {{"reachable", false}, {"reason", keyOf(reach.obstacle)}, {"mostStored", reach.mostStored}};
    }

    const staff::Forecast forecast = *staff::forecastOf(problem, applyAt);
    QJsonObject answer{{"reachable", true}, {"chance", forecast.chance()}};
    if (forecast.means) {
        answer["mean"] = forecast.means->turns;
        answer["meanApplies"] = forecast.means->applies;
        answer["meanLeaked"] = forecast.means->leaked;
    }
    for (const auto& [key, share] : {std::pair("p50", 0.5), std::pair("p90", 0.9)}) {
        if (const auto turns = forecast.turns.percentile(share)) {
            answer[key] = *turns;
        }
    }
    return answer;
}

} // namespace

QList<Ask> staffAsks()
{
    return {
        {"staff.run", {"reading", "staff", "hero", "actions"}, answerStaffRun},
        {"staff.charge", {"reading", "staff", "hero", "applyAt", "goal"}, answerStaffCharge},
    };
}

} // namespace yendor::app
