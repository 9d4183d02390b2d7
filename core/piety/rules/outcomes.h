#pragma once

#include "core/piety/model/estimate.h"
#include "core/piety/model/event.h"

#include <QVarLengthArray>

#include <functional>
#include <span>
#include <vector>

namespace yendor::piety {

/// Which way an event went.
enum class Effect {
    None,
    // An offering that is not taken
    NoAltar,
    Refused,
    RiderRevives,
    AmuletKept,
    FakeExposed,
    // The end of the game
    Ascension,
    Disgrace,
    // An offering that offends, or is made on a foreign altar
    OwnRaceWelcome,
    OwnRaceOffends,
    Insult,
    Desecration,
    Rejection,
    HeroConverted,
    AltarConverted,
    AltarUnchanged,
    // What an offering on the hero's own altar pays for
    Anger,
    Record,
    Timeout,
    Piety,
    Gift,
    // Prayer
    WrongForm,
    GehennomWrath,
    GehennomSilence,
    TooSoon,
    BadStanding,
    ForeignPrayer,
    Answered,
    Crowning,
    // A pet's death
    PetPenalty,
    PetForgiven,
    // NetHack's own: an offering too poor for the anger, one with nothing owed and no gift, a prayer on Moloch's altar
    Inadequate,
    Luck,
    Mocked,
};

[[nodiscard]] constexpr bool isSafePrayer(Effect effect)
{
    return effect == Effect::Answered || effect == Effect::Crowning;
}

/// A point at which the rules could go either way.
struct Fork {
    Chance chance;
    bool taken = true;
};

/// One way in which an event can turn out.
struct Outcome {
    /// Not an aggregate, which would spend its time zeroing the spare room of the two arrays.
    explicit Outcome(State start)
        : state(std::move(start))
    {
    }

    State state;
    Effect effect = Effect::None;
    /// What the game says, as far as the state settles it.
    QVarLengthArray<Message, 6> messages;
    /// Whether it accounts for all the messages that were seen.
    bool fits = true;
    /// The chance of those messages, as far as it depends on a draw that is no fork.
    double likelihood = 1;
    /// Those that its forks went by.
    Estimates estimates{};

    std::optional<Appraisal> appraisal{};
    /// The severity of a god's wrath, if there is any.
    std::optional<Range> severity{};
    Chance minion{};
    /// Why a gift that was due did not come.
    bool levelTooLow = false;
    bool luckTooLow = false;

    QVarLengthArray<Fork, 6> forks;

    [[nodiscard]] Chance chance() const;
    [[nodiscard]] Chance smiting() const;
    [[nodiscard]] bool rollsTimeout() const { return severity || effect == Effect::Gift || isSafePrayer(effect); }
};

using Outcomes = std::vector<Outcome>;

struct Context {
    Rules rules = Rules::Game;
    Messages seen{};
    /// Whether a prayer's three turns go by. The query protocol stops the clock.
    bool turnsPass = true;
    /// Whether the odds of the timeout that follows are wanted. Some are costly to work out.
    bool laterOdds = true;
};

/// Every way in which the event can turn out from this state, by the rule book of its game.
[[nodiscard]] Outcomes outcomes(const State& state, const Event& event, const Context& context = {});
/// The same, at the end of a list.
void addOutcomes(Outcomes& all, const State& state, const Event& event, const Context& context);

/// The chance of something, given its chance within each of all the outcomes of one event. The bounds are sound for
/// every value that the state's ranges allow.
[[nodiscard]] Chance chanceOver(std::span<const Outcome> outcomes, const std::function<Chance(const Outcome&)>& within);

} // namespace yendor::piety
