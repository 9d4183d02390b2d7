#include "core/staff/restate.h"

#include "core/staff/replay.h"

namespace yendor::staff {
namespace {

/// The same for two actions that set the same thing.
ActionType subjectOf(ActionType type)
{
    switch (type) {
    case ActionType::DropEye: return ActionType::TakeEye;
    case ActionType::BeUnstressed: return ActionType::BeStressed;
    case ActionType::BeOtherRole: return ActionType::BeWizard;
    default: return type;
    }
}

std::optional<qsizetype> lastSetting(const QList<Action>& actions, ActionType type)
{
    for (qsizetype index = actions.size() - 1; index >= 0; --index) {
        if (subjectOf(actions[index].type) == subjectOf(type)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

void restate(Timeline& timeline, const Action& setting)
{
    if (const auto index = lastSetting(timeline.actions, setting.type)) {
        Action& action = timeline.actions[*index];
        action.type = setting.type;
        action.amount = setting.amount;
        return;
    }
    Start& start = timeline.start;
    const State state = act(startOf(timeline), setting).after;
    start.energy =
        start.energy == timeline.hero.maxEnergy ? state.hero.maxEnergy : static_cast<int>(state.energy.least);
    start.enchantment = state.enchantment;
    start.hp = static_cast<int>(state.hp.least);
    timeline.hero = state.hero;
}

int statedHp(const Timeline& timeline)
{
    const auto index = lastSetting(timeline.actions, ActionType::SetHp);
    return index ? timeline.actions[*index].amount : timeline.start.hp;
}

} // namespace yendor::staff
