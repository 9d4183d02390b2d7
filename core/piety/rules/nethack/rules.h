#pragma once

#include "core/piety/model/incident.h"
#include "core/piety/rules/trial.h"

/// The rule book of NetHack 3.4.3, 3.6.7 and 5.0.0. The hero's state says which.
namespace yendor::piety::nethack {

void sacrifice(Trial& trial, const Offering& offering);
void pray(Trial& trial, std::optional<Trouble> trouble);
void killPet(Trial& trial, PetDeath how);
void turnByHelm(Trial& trial);
void noticeWrath(Trial& trial);
void meet(Trial& trial, const Message& message);
[[nodiscard]] Timeout timeoutAfter(const State& hero, TimeoutCause occasion);

// Steps that they share.

/// Says a message in the version's own words.
void sayInOwnWords(Trial& trial, const Message& message);
/// Says a message that proves nothing here, if it was heard.
void echo(Trial& trial, MessageKind kind);
/// A god punishes the hero, and the timeout is rolled anew.
void wrath(Trial& trial, God god);
/// Wrath, after anger has risen if it is the hero's god, and fallen if it is any other.
void upset(Trial& trial, God god);
/// What a prayer made too soon adds to the timeout before the wrath.
void prolongTimeout(State& hero);
void prolongTimeout(Trial& trial);
void convertTo(Trial& trial, Alignment alignment);

/// Whether this is a game in play, where the hero has belongings and a past that no state holds. A query has neither.
[[nodiscard]] inline bool isInPlay(const Trial& trial)
{
    return trial.context().turnsPass;
}

} // namespace yendor::piety::nethack
