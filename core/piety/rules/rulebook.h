#pragma once

#include "core/piety/model/incident.h"
#include "core/piety/rules/trial.h"

namespace yendor::piety {

/// What a game does its own way. Only the rules open it: callers use outcomes(), and GameTraits.
struct RuleBook {
    void (*sacrifice)(Trial&, const Offering&);
    void (*pray)(Trial&, std::optional<Trouble>);
    void (*killPet)(Trial&, PetDeath);
    void (*turnByHelm)(Trial&);
    /// Wrath whose cause was not seen.
    void (*noticeWrath)(Trial&);
    void (*undergo)(Trial&, const Message&);
    /// The hero is as the occasion left them, with the timeout from before it.
    Timeout (*timeoutAfter)(const State&, TimeoutCause);
};

[[nodiscard]] const RuleBook& ruleBookOf(GameVersion version);

void rollTimeout(State& hero, TimeoutCause cause);
/// The player remembers a roll of the timeout. A later one that is known already stands.
void recall(State& hero, TimeoutCause cause, qint64 turnsAgo);

} // namespace yendor::piety
