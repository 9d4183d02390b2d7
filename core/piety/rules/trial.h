#pragma once

#include "core/piety/rules/outcomes.h"

#include <span>

namespace yendor::piety {

/// One pass through the rules. They are written as plain code that asks questions of a Trial: where a range or a die
/// leaves a question open, the Trial gives one answer, narrows the state to suit, and notes a fork. outcomes() then
/// runs the rules again for each other way through the forks.
class Trial
{
public:
    /// `script` gives the answers at the first forks; later ones are answered yes.
    Trial(Outcome& outcome, const Context& context, std::span<const Fork> script);

    Outcome& outcome;
    State& hero;

    [[nodiscard]] Rules rules() const { return m_context.rules; }
    [[nodiscard]] const Context& context() const { return m_context; }

    [[nodiscard]] bool happens(Chance chance);
    /// With the chance that the table of estimates has under this key.
    [[nodiscard]] bool happensAsEstimated(QStringView key);
    /// A question for which there are no odds.
    [[nodiscard]] bool guess() { return happens(Chance::unknown()); }
    [[nodiscard]] bool isAtLeast(Range& value, Range threshold);
    [[nodiscard]] bool isAtLeast(Range& value, qint64 threshold) { return isAtLeast(value, Range::exactly(threshold)); }
    [[nodiscard]] bool isNegative(Range& value) { return !isAtLeast(value, 0); }
    [[nodiscard]] bool timeoutIsAtMost(qint64 limit);

    [[nodiscard]] const Message* heard(MessageKind kind) const { return findMessage(m_context.seen, kind); }
    void say(const Message& message) { outcome.messages.append(message); }
    void say(MessageKind kind, std::optional<God> god = {}) { say(Message{kind, 0, god}); }
    /// For a message that the game gives exactly when `value` is within `when`. It needs no fork: if the message was
    /// seen it narrows the value, and otherwise it is said only if it is certain.
    void sayIf(Range& value, Range when, const Message& message);
    /// Narrows the value; if nothing is left of it, this pass cannot be what happened.
    void require(Range& value, Range allowed);
    void require(bool holds) { outcome.fits = outcome.fits && holds; }
    /// What was seen had this chance, which must not be 0, of being seen in this pass.
    void weigh(double likelihood) { outcome.likelihood *= likelihood; }

    void end(Effect effect) { outcome.effect = effect; }

private:
    const Context& m_context;
    std::span<const Fork> m_script;
};

// Steps that the games share.
/// Ends a prayer that the hero's form stands in the way of, and returns whether it did.
[[nodiscard]] bool refuseForm(Trial& trial);
/// A prayer's turns go by.
void takeTime(Trial& trial);
void sayPleased(Trial& trial);
/// A god draws a punishment. Gives the least severity that the one which was heard needs.
qint64 punish(Trial& trial, God god, Range severity);
void notice(Trial& trial);

} // namespace yendor::piety
