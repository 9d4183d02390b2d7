#pragma once

#include "core/amulet/verdict.h"

#include <variant>

namespace yendor::amulet {

/// What a test can show: the curse status, or something that the amulet does.
using TestResult = std::variant<Buc, Observation>;

/// What the next step of the best safe test can show; empty if there is no test. For an amulet that is not worn, any
/// test but the altar starts with putting it on.
[[nodiscard]] QList<TestResult> nextResults(const SpecimenVerdict& verdict, GameVersion version);

/// Records a result. What shows on putting an amulet on leaves it worn, unless it crumbled.
void recordResult(Board& board, qsizetype amulet, const TestResult& result);

} // namespace yendor::amulet
