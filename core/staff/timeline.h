#pragma once

#include "core/staff/hero.h"
#include "core/staff/staff.h"

#include <QList>

namespace yendor::staff {

/// From `SetEnergy` to `BeOtherRole`, an action corrects what we know, and takes no turn.
enum class ActionType {
    Apply,
    Cast,
    Hit,
    Wait,
    Wield,
    Unwield,
    SetEnergy,
    Enchant,
    SetHp,
    SetMaxEnergy,
    SetLevel,
    TakeEye,
    DropEye,
    /// Sets the clock, where it is not known that so many turns have passed.
    SetTurn,
    SetIntelligence,
    SetWisdom,
    BeStressed,
    BeUnstressed,
    BeWizard,
    BeOtherRole,
    /// Waits until energy is full, with average luck.
    Rest,
};

constexpr auto enumKeys(ActionType)
{
    return std::array{
        "apply",           "cast",      "hit",          "wait",         "wield",    "unwield",     "setEnergy",
        "enchant",         "setHp",     "setMaxEnergy", "setLevel",     "takeEye",  "dropEye",     "setTurn",
        "setIntelligence", "setWisdom", "beStressed",   "beUnstressed", "beWizard", "beOtherRole", "rest"};
}

struct Action {
    ActionType type = ActionType::Apply;
    /// The cost of a cast, the turns of a wait, or the new value of what is set.
    int amount = 0;
    /// For a cast: its spell, unless only the cost is known.
    QString spell{};
    /// For a cast: the hero carries the Amulet of Yendor.
    bool amulet = false;
    /// For a cast: "You fail to cast the spell correctly."
    bool failed = false;
    /// It comes from the hero's status, and was not typed. A later status may replace it.
    bool told = false;
    /// It is tried out, and did not happen in a game. Energy then comes back at its average rate, and not as a range.
    bool simulated = false;

    friend bool operator==(const Action&, const Action&) = default;
};

/// The staff, which is wielded, and the hero's state before the first action.
struct Start {
    int enchantment = 0;
    Range stored = Range::exactly(0);
    int recharges = 0;
    /// Turns since the staff was last used.
    int idle = 0;
    int turn = 1;
    int energy = 80;
    int hp = 50;

    friend bool operator==(const Start&, const Start&) = default;
};

/// What the player asks of the charging plan.
struct PlanRequest {
    int goal = 400;
    /// A rule to look at in place of the recommended one.
    std::optional<int> applyAt{};
    /// Go on from the end of the timeline, rather than begin with an empty staff.
    bool fromNow = false;

    friend bool operator==(const PlanRequest&, const PlanRequest&) = default;
};

/// What the player has told us of their staff.
struct Timeline {
    Reading reading = Reading::Examples;
    /// Whether energy comes back as turns pass.
    bool regenerates = true;
    Hero hero{};
    Start start{};
    QList<Action> actions{};
    /// The spell that the simulator casts and counts, and whether it is cast with the Amulet of Yendor.
    QString spell = QStringLiteral("force bolt");
    bool amulet = false;
    PlanRequest plan{};

    friend bool operator==(const Timeline&, const Timeline&) = default;
};

} // namespace yendor::staff
