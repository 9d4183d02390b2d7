#include "core/staff/history.h"

#include "core/common/limits.h"

namespace yendor::staff {

Entry History::entryAt(int row) const
{
    const auto [first, end] = rows[row];
    const Action& action = actions[end - 1];
    const Range turn = (action.type == ActionType::Wait ? before(end) : before(end - 1)).turn;
    const bool hasEnergy = end - first > 1 && actions[end - 2].type == ActionType::SetEnergy;
    return {action, static_cast<int>(std::min<qint64>(turn.least, limits::amount)),
            hasEnergy ? std::optional(actions[end - 2].amount) : std::nullopt};
}

History historyOf(const Timeline& timeline)
{
    return {startOf(timeline), timeline.actions, replay(timeline), rowsOf(timeline.actions)};
}

} // namespace yendor::staff
