#pragma once

#include "core/staff/timeline.h"
#include "ui/widgets/advice.h"

#include <QCoreApplication>

/// The staff's pages. Each `…view.h` turns core's results into text, rows and charts, and needs no widget.
namespace yendor::ui::staffpage {

class Words
{
    Q_DECLARE_TR_FUNCTIONS(Staff)
};

/// "Set energy", for a menu.
[[nodiscard]] QString actionTitle(staff::ActionType type);
/// "set energy to 40"
[[nodiscard]] QString actionText(const staff::Action& action);
/// "the notes' examples"
[[nodiscard]] QString readingText(staff::Reading reading);
/// "100 − 10 × 3 − 10 × 1 = 60"
[[nodiscard]] QString capSum(staff::Staff staff);
/// A line for each of a staff's figures, with its formula filled in.
[[nodiscard]] QStringList staffWorking(staff::Staff staff);
[[nodiscard]] QString regenerationWorking(const staff::Hero& hero);
/// The last line of every working.
[[nodiscard]] QString sourceLine();

} // namespace yendor::ui::staffpage
