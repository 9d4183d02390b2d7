#pragma once

#include "core/staff/outlook.h"
#include "ui/staff/wording.h"

namespace yendor::ui::staffpage {

/// "Right now": the safe applies, the danger of the next one, and the deadline for using the staff.
[[nodiscard]] Advice outlookVerdict(const staff::State& state);
/// Adds what the reading that was not chosen says of the next apply, if it differs.
void addOtherReading(Advice& verdict, const staff::State& state, const staff::State& byOtherReading);
/// The same for the preview of an apply, if that reading does more harm.
void addOverflowByOtherReading(Advice& preview, const staff::State& state, const staff::State& byOtherReading);
/// Puts a warning at the head of advice to apply, if an apply made now can overflow.
void leadWithOverflow(Advice& verdict, const staff::State& state);
[[nodiscard]] QString castsText(const staff::State& state, int cost, bool amulet);
[[nodiscard]] QStringList outlookWorking(const staff::State& state, int cost, bool amulet);

} // namespace yendor::ui::staffpage
