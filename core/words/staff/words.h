#pragma once

#include "core/staff/replay.h"
#include "core/words/advice.h"

#include <QCoreApplication>

/// What the window and the terminal say of the staff.
namespace yendor::staff::words {

class Text
{
    Q_DECLARE_TR_FUNCTIONS(Staff)
};

/// Page ids.
namespace pages {
inline constexpr auto simulator = "staff.simulator";
inline constexpr auto plan = "staff.plan";
inline constexpr auto reference = "staff.reference";
} // namespace pages

/// "Set energy", for a menu.
[[nodiscard]] QString actionTitle(ActionType type);
/// "set energy to 40"
[[nodiscard]] QString actionText(const Action& action);
/// "Turn 800 · 32 of 80 energy · 50 HP"
[[nodiscard]] QString heroLine(const State& state);
/// What an apply takes and what a leak does, a line each.
[[nodiscard]] QString staffSummary(Staff staff);
/// "111", or "up to 111"
[[nodiscard]] QString atWorst(Range amount);
/// "two safe applies", with the `kind` "safe"
[[nodiscard]] QString appliesText(qint64 count, const QString& kind = {});
/// "the notes' examples"
[[nodiscard]] QString readingText(Reading reading);
/// "100 − 10 × 3 − 10 × 1 = 60"
[[nodiscard]] QString capSum(Staff staff);
/// "300 turns", "every use leaks"
[[nodiscard]] QString idleLimitText(Staff staff);
/// A line for each of a staff's figures, with its formula filled in.
[[nodiscard]] QStringList staffWorking(Staff staff);
[[nodiscard]] QString regenerationWorking(const Hero& hero);
/// The last line of every working.
[[nodiscard]] QString sourceLine();

} // namespace yendor::staff::words
