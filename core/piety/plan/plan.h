#pragma once

#include "core/piety/ledger/ledger.h"
#include "core/piety/rules/outcomes.h"

/// What do I offer?
namespace yendor::piety {

struct PlanRequest {
    /// Taken to stand on their own altar.
    State hero{};
    Goal goal = Goal::Gift;
    /// Each can be offered once.
    QList<Offering> items{};
    qint64 gold = 0;
    /// More gold, which is in the purse but must not be offered.
    qint64 goldKept = 0;
    Rules rules = Rules::Game;
    /// A plan that would begin with gold tries the least of it first, since a debt would swallow it all.
    bool startsSmall = false;

    friend bool operator==(const PlanRequest&, const PlanRequest&) = default;
};

/// The request for a ledger's pack and goal, with what is known now.
[[nodiscard]] PlanRequest planRequest(const Ledger& ledger, const State& now, Rules rules);

struct PlanStep {
    Offering offering{};
    Range value{};
    /// More than one, where what is owed is not known.
    QList<Effect> effects{};
    Range piety{};
    /// What the game will say, as far as that is certain.
    Messages messages{};
    /// The game takes the whole purse, so this much must be dropped first.
    qint64 goldToDrop = 0;
    /// At one action a turn, the corpse is too old by the time of this step.
    bool goesStale = false;
    /// In an open-ended plan: that nothing is owed any more after this step.
    Chance cleared{};
};

enum class Obstacle {
    None,
    /// See Plan::shortfall. The steps come as near as the pack allows.
    TooLittle,
    /// Plans are for FIQHack. NetHack has nethack::offeringOrder().
    OtherGame,
    AlreadyCrowned,
    LevelTooLow,
    RecordTooLow,
    /// More offerings are needed, to raise luck, than the hero has or may make in gold.
    LuckTooLow,
    /// A gift would, or might, come first and reset piety and the timeout.
    GiftInTheWay,
};

struct Plan {
    Obstacle obstacle = Obstacle::None;
    QList<PlanStep> steps{};
    /// What is owed is not known, so the steps are to be taken only until a message shows that nothing is.
    bool openEnded = false;
    bool provenBest = true;
    /// The plan takes it that the level or the record is high enough, which is not known.
    bool assumesLevel = false;
    bool assumesRecord = false;

    /// The piety that the goal lacks now.
    Range pietyLacking{};
    /// The value of the food and gold offered.
    qint64 spent = 0;
    /// The further value needed. For an open-ended plan it is the least that can be.
    qint64 shortfall = 0;
    /// The value that waiting out the timeout would save.
    Range waitingSaves{};

    QList<Offering> leftOver{};
    qint64 goldLeft = 0;
    /// Items that are worthless, harmful or of unknown value.
    QList<Offering> unusable{};
};

/// The plan that spends the least food and gold, then takes the fewest steps, and then uses the least corpse. It offers
/// gold at most four times, never offends the god, counts on no turns passing, and holds at both ends of a range of
/// piety.
[[nodiscard]] Plan plan(PlanRequest request);

} // namespace yendor::piety
