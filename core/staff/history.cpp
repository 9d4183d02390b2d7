#include "core/staff/history.h"

#include "core/common/limits.h"

namespace yendor::staff {

Entry History::entryAt(int row) const
{
    const auto [first, end] = rows[row];
    Action action = actions[end - 1].type == ActionType::Rest ? Action{ActionType::Wait} : actions[end - 1];
    action.simulated = false;
    const Range turn = (action.type == ActionType::Wait ? before(end) : before(end - 1)).turn;
    const bool hasEnergy = end - first > 1 && actions[end - 2].type == ActionType::SetEnergy;
    return {action, static_cast<int>(std::min<qint64>(turn.least, limits::amount)),
            hasEnergy ? std::optional(actions[end - 2].amount) : std::nullopt};
}

History historyOf(const Timeline& timeline)
{
    using Kind = History::Line::Kind;
    History history{startOf(timeline), timeline.actions, replay(timeline), rowsOf(timeline.actions)};
    for (int row = 0; row < history.rows.size(); ++row) {
        const Step& step = history.steps.at(history.rows.at(row).end - 1);
        if (step.leaked.most > 0) {
            history.lines.append({row, Kind::Leak});
        }
        history.lines.append({row, Kind::Deed});
        if (step.harm.most > 0) {
            history.lines.append({row, Kind::Overflow});
        }
    }
    return history;
}

} // namespace yendor::staff
