#pragma once

#include "core/staff/outlook.h"
#include "core/words/staff/words.h"

namespace yendor::staff::words {

/// "Right now": the safe applies, the danger of the next one, and the deadline for using the staff.
[[nodiscard]] Advice outlookAdvice(const State& state);
/// Adds what the reading that was not chosen says of the next apply, if it differs.
void addOtherReading(Advice& verdict, const State& state, const State& byOtherReading);
/// The same for the preview of an apply, if that reading does more harm.
void addOverflowByOtherReading(Advice& preview, const State& state, const State& byOtherReading);
/// Puts a warning at the head of advice to apply, if an apply made now can overflow.
void leadWithOverflow(Advice& verdict, const State& state);
[[nodiscard]] QString castsText(const State& state, int cost, bool amulet);
[[nodiscard]] QStringList outlookWorking(const State& state, int cost, bool amulet);

} // namespace yendor::staff::words
