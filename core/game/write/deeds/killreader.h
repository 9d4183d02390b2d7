#pragma once

#include "core/game/write/gameedit.h"
#include "core/piety/model/victim.h"

namespace yendor::read {

/// Works out what the hero's blows and kills did to the record and to luck, from the victim's species and from what
/// the screen has shown of its temper. docs/reading.md has the rule.
class KillReader
{
public:
    /// `turns` are those of the sentence at hand.
    KillReader(GameEdit& edit, DeedMemory& memory, Range turns)
        : m_edit(edit), m_memory(memory), m_turns(turns)
    {
    }

    /// Each of these gives a message for each row that is due.
    [[nodiscard]] piety::Messages hear(const Fact& fact);
    /// Escape has dropped what followed a blow or a kill.
    [[nodiscard]] piety::Messages skipAfter(Prelude prelude);
    /// What FIQHack's "Your conscience bothers you..." shows of the last blow or kill.
    [[nodiscard]] piety::Messages conscience();
    /// A loss of record too small or too doubtful for a row of its own. FIQHack would tell of it, and so has none.
    [[nodiscard]] piety::Messages lapse(int amount);

    /// Whether the monster last attacked is at this stage, on this turn.
    [[nodiscard]] bool targetIs(Target::Stage stage) const;
    /// Whether the hero has just thrown, zapped, kicked or dropped something.
    [[nodiscard]] bool isAimed() const { return m_memory.aimedUntil >= m_turns.least; }

private:
    [[nodiscard]] QString speciesIn(const Fact& fact) const;
    [[nodiscard]] piety::Victim victimNamed(const QString& species);
    [[nodiscard]] bool wouldTellOfLoss();
    [[nodiscard]] bool isTarget(const QString& species, Target::Stage stage) const;
    void setTarget(const QString& species, Target::Stage stage);
    void spare(const QString& species);
    void noteHostile(const QString& species);

    [[nodiscard]] piety::Messages strike(const Fact& fact);
    [[nodiscard]] piety::Messages cry(const QString& species);
    [[nodiscard]] piety::Messages anger(const QString& species, Target::Stage stage);
    [[nodiscard]] piety::Messages onlooker(const Fact& fact);
    [[nodiscard]] piety::Messages kill(const Fact& fact);
    /// What a death costs if the victim was or may have been peaceful; nothing if it is taken for hostile.
    [[nodiscard]] piety::Messages costOfDeath(const QString& species, const piety::Victim& victim, bool wasStruck);

    GameEdit& m_edit;
    DeedMemory& m_memory;
    Range m_turns;
};

/// A message of the kind MessageKind::Kills, for a gain or a loss on one of these turns.
[[nodiscard]] piety::Message recordChange(int amount, Range turns, const piety::Hero& hero);

} // namespace yendor::read
