#pragma once

#include "core/game/write/deeds/killreader.h"
#include "core/piety/model/incident.h"

#include <span>

namespace yendor::read {

/// Reads one sentence for what the hero did away from prayers and offerings, and for what that proves. Many of the
/// games' lines cost luck or record only in some settings, which the memory of the sentences before tells apart.
class DeedReader
{
public:
    /// `facts` are those of the sentence, which was said on one of `turns`.
    DeedReader(GameEdit& edit, DeedMemory& memory, std::span<const Fact> facts, Range turns);

    /// What the sentence before was.
    [[nodiscard]] Prelude prelude() const { return m_prelude; }

    /// A message for each row that the facts call for, apart from a FactKind::Message.
    [[nodiscard]] piety::Messages hear();
    /// What a message of the tables comes to here; nothing if it is harmless, or is in the ledger already.
    [[nodiscard]] std::optional<piety::Message> weigh(const piety::Message& message);
    /// What goes with FIQHack's "Your conscience bothers you...".
    [[nodiscard]] piety::Messages conscience();
    /// In place of a sentence: Escape has dropped some.
    [[nodiscard]] piety::Messages skip();

private:
    [[nodiscard]] piety::Messages hear(const Fact& fact);
    [[nodiscard]] piety::Messages followPrelude(const Fact& fact);
    [[nodiscard]] piety::Messages lapse(const Fact& fact);
    [[nodiscard]] piety::Messages proof(const Fact& fact);
    [[nodiscard]] piety::Messages cheat() const;
    [[nodiscard]] std::optional<piety::Message> weigh(const piety::Message& message, piety::Incident incident);
    [[nodiscard]] std::optional<piety::Message> weighGlass(const piety::Message& message) const;

    [[nodiscard]] const QString& heroName() const;

    GameEdit& m_edit;
    DeedMemory& m_memory;
    std::span<const Fact> m_facts;
    Range m_turns;
    Prelude m_prelude;
    KillReader m_kills;
};

/// What FIQHack's helm of opposite alignment takes off the record in so many turns. Source: allmain.c, you_moved().
[[nodiscard]] piety::Message helmDrain(Range turns, const piety::Hero& hero);

} // namespace yendor::read
