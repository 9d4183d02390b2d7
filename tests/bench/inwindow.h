#pragma once

#include "tests/bench/workloads.h"

#include <QMap>

#include <functional>

namespace yendor::bench {

struct Measurement {
    /// Gives milliseconds, as a rule.
    std::function<double(const Task&)> take{};
    /// Fills the task's folder beforehand, in another process.
    std::function<void(const Task&)> prepare{};
};

/// Those that drive the real window, by name.
[[nodiscard]] QMap<QString, Measurement> windowMeasurements();
/// Those of how long the window keeps a player waiting for a key to be taken.
[[nodiscard]] QMap<QString, Measurement> stallMeasurements();

} // namespace yendor::bench
