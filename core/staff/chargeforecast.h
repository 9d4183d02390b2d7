#pragma once

#include "core/common/distribution.h"
#include "core/staff/chargeproblem.h"

namespace yendor::staff {

/// How one rule fares within the horizon. Chances are computed, not sampled, and are good to nine decimals or so.
struct Forecast {
    struct Means {
        double turns = 0;
        double applies = 0;
        double leaked = 0;
    };

    /// The turns used, the last apply included. The total is the chance of being done within the horizon.
    Distribution turns{};
    /// Nothing unless the rule is all but sure to be done within the horizon.
    std::optional<Means> means{};

    [[nodiscard]] double chance() const { return means ? 1 : turns.total(); }
};

/// Nothing if `progress` gave it up.
[[nodiscard]] std::optional<Forecast> forecastOf(const ChargeProblem& problem, int applyAt,
                                                 const Progress& progress = {}, int horizon = chargeHorizon);

/// Percentiles of what the staff holds at the end of a turn. One that has reached its goal is left alone.
struct ChargeBand {
    int turn = 0;
    int p10 = 0;
    int median = 0;
    int p90 = 0;
};

/// Evenly spaced from turn 0 to about `lastTurn`, at most `samples` + 1 of them. Empty if `progress` gave it up.
[[nodiscard]] QList<ChargeBand> chargeBandsOf(const ChargeProblem& problem, int applyAt, int lastTurn, int samples,
                                              const Progress& progress = {});

} // namespace yendor::staff
