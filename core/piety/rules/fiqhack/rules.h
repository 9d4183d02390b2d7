#pragma once

#include "core/piety/model/incident.h"
#include "core/piety/rules/trial.h"

/// The rule book of FIQHack 4.3.1.
namespace yendor::piety::fiqhack {

void sacrifice(Trial& trial, const Offering& offering);
void pray(Trial& trial, std::optional<Trouble> trouble);
void killPet(Trial& trial, PetDeath how);
void turnByHelm(Trial& trial);
void noticeWrath(Trial& trial);
void meet(Trial& trial, const Message& message);
[[nodiscard]] Timeout timeoutAfter(const State& hero, TimeoutCause occasion);

// Steps that they share.

void sayBand(Trial& trial);
/// Lowers the record, with a word from the conscience unless it is very bad already.
void penalise(Trial& trial, qint64 record);
void convertTo(Trial& trial, Alignment alignment);
/// A god punishes the hero, and the timeout is rolled anew.
void wrath(Trial& trial, God god);
/// Wrath, after a change of piety: a loss if it is the hero's god, and a small gain if it is any other.
void upset(Trial& trial, God god);

} // namespace yendor::piety::fiqhack
