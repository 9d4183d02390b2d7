#pragma once

#include "core/staff/chargeplan.h"
#include "core/staff/outlook.h"

/// All that a player is told of their staff, as values.
namespace yendor::staff {

/// What the next apply would do, in rising order of danger.
enum class ApplyRisk {
    AbsorbsNothing,
    NeverOverflows,
    SomeAreSafe,
    SafeAtLowEnergy,
    MayOverflow,
    Overflows,
    MayKill,
    Kills,
    /// An apply in the timeline has killed already.
    Dead,
};

/// Each figure is 0 unless it is what the risk turns on.
struct ApplyVerdict {
    ApplyRisk risk = ApplyRisk::AbsorbsNothing;
    int safeApplies = 0;
    int safeEnergy = 0;
    Range harm = Range::exactly(0);

    [[nodiscard]] bool mayHarm() const { return risk >= ApplyRisk::MayOverflow; }
    [[nodiscard]] bool mayKill() const { return risk >= ApplyRisk::MayKill; }

    friend bool operator==(const ApplyVerdict&, const ApplyVerdict&) = default;
};

/// What the reading of the notes that was not chosen says of the next apply.
struct Dissent {
    Reading reading = Reading::Formula;
    ApplyVerdict apply{};
    /// An apply does more harm by it.
    bool worse = false;
    /// It can kill where the chosen reading cannot, and so comes first.
    bool leads = false;
};

enum class Leak { NothingToLose, Later, AfterThisTurn, Possible, Certain };

/// Can I charge the staff again?
struct Verdict {
    State state{};
    Outlook outlook{};
    ApplyVerdict apply{};
    /// The same apply, made with the most energy that the hero can have.
    ApplyVerdict whenFull{};
    Leak leak = Leak::NothingToLose;
    /// An apply at Outlook::safeEnergy leaves exactly 500.
    bool topsUp = false;
    /// Empty if both readings say the same.
    std::optional<Dissent> dissent{};
};

/// On the state after the last action.
[[nodiscard]] Verdict verdictOn(const Timeline& timeline);

struct ActionVerdict {
    enum class Gravity { Fine, Amiss, Deadly };

    Action action{};
    Step step{};
    /// The turns that it takes, for a preview.
    qint64 turns = 0;
    Gravity gravity = Gravity::Fine;
    /// An energy entered above the maximum was cut down to it, which would understate the next apply.
    bool cutToMaximum = false;
    /// Adding the action also raises the maximum.
    bool raisesMaximum = false;
    std::optional<Dissent> dissent{};

    /// Whether it may overflow, by either reading.
    [[nodiscard]] bool mayHarm() const { return step.harm.most > 0 || (dissent && dissent->apply.mayHarm()); }
    /// For a preview of a use or a wait: whether it would change anything. A cast that a leak spoils does.
    [[nodiscard]] bool hasEffect() const { return (step.mayBeDone && turns > 0) || step.leaked.most > 0; }
};

/// On a row of the timeline.
[[nodiscard]] ActionVerdict verdictOn(const Action& action, const Step& step);
/// On an action that is not yet there, as putAction() would put it. `now` is the verdict on the timeline.
[[nodiscard]] ActionVerdict previewOf(const Verdict& now, const Action& action);

struct PlanVerdict {
    enum class Outcome { AlreadyHeld, OutOfReach, RuleFallsShort, ByLuck, Likely, Sure };
    /// How the rule shown stands beside the others.
    enum class Rival { NoneSure, AnotherRecommended, NoneQuicker, OneQuicker };

    Outcome outcome = Outcome::AlreadyHeld;
    Rival rival = Rival::NoneSure;
    bool recommended = false;
    /// The charge that there may be, if the plan counts on only the least of it.
    std::optional<Range> unsureCharge{};
    /// Set if an apply made now can overflow, which comes before any plan.
    std::optional<ApplyVerdict> overflow{};
    /// Set if an apply made now is worse by the other reading.
    std::optional<Dissent> dissent{};
    /// An apply on the way could overflow by either reading, if the rule were followed blindly.
    bool needsCare = false;
    /// It goes on from the timeline's end, and can be added there.
    bool canBeSent = false;
};

/// The warnings are of the end of `timeline`, even if `plan` starts from an empty staff.
[[nodiscard]] PlanVerdict verdictOn(const ChargePlan& plan, const Timeline& timeline);

struct ComparisonVerdict {
    enum class Outcome { OutOfReach, NoneSure, OneBest, SteadyOrStrong };

    Outcome outcome = Outcome::OutOfReach;
    /// The one that can store most.
    Comparison::Row fullest{};
};

[[nodiscard]] ComparisonVerdict verdictOn(const Comparison& comparison);

} // namespace yendor::staff
