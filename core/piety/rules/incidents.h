#pragma once

#include "core/piety/rules/trial.h"

/// What deeds and proofs away from altars do in every game. A rule book adds its own.
namespace yendor::piety {

/// For a message of the kind MessageKind::Incident. `record` is its change to the record, if it has an effect.
void undergo(Trial& trial, const Message& message, Range record);
/// For MessageKind::Kills.
void countKills(State& hero, const Message& kills);
/// For MessageKind::Proof.
void prove(Trial& trial, const Message& message);
/// Luck now rests at this value, and moves by as much as that has changed. Source: FIQHack allmain.c, realtime_tasks().
void changeDate(State& hero, int restingLuck);

/// Changes the record by some amount within a range.
void shiftRecord(State& hero, Range amount);

} // namespace yendor::piety
