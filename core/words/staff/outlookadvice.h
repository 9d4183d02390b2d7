#pragma once

#include "core/staff/spells.h"
#include "core/staff/verdict.h"
#include "core/words/staff/words.h"

namespace yendor::staff::words {

/// The safe applies, the danger of the next one, and the deadline for using the staff.
[[nodiscard]] Advice outlookAdvice(const Verdict& verdict);
[[nodiscard]] Advice applyAdvice(const ApplyVerdict& verdict);
[[nodiscard]] Advice dissentAdvice(const Dissent& dissent);
/// Adds the other reading to `advice`, or puts it in its place if it leads.
void addDissent(Advice& advice, const Dissent& dissent);
[[nodiscard]] QString castsText(const State& state, const Spell& spell, bool amulet);
[[nodiscard]] QStringList outlookWorking(const State& state, int cost, bool amulet);

} // namespace yendor::staff::words
