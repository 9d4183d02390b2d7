#include "tests/bench/staffsweep.h"

#include "core/staff/chargeforecast.h"
#include "core/staff/chargesweep.h"
#include "tests/core/staff/plainmodel.h"

namespace yendor::bench {

double sweepStaffRules()
{
    const int applyAt = staff::sweepOf(staff::plain::apprentice)->recommended->applyAt;
    return staff::forecastOf(staff::plain::apprentice, applyAt)->means->turns;
}

double simulateStaffRule()
{
    constexpr int runs = 100'000;
    QRandomGenerator dice(1);
    double turns = 0;
    for (int run = 0; run < runs; ++run) {
        turns += staff::plain::charge(staff::plain::apprentice, 50, staff::chargeHorizon, dice).turn;
    }
    return turns / runs;
}

} // namespace yendor::bench
