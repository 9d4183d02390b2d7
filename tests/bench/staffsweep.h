#pragma once

/// Two ways to learn how a level 10 Wizard should store 400 in a +0 staff. The first must take less time.
namespace yendor::bench {

/// Works out every rule, and the recommended one's whole distribution. Returns that rule's mean turns.
[[nodiscard]] double sweepStaffRules();

/// Plays the single rule "apply at 50" 100,000 times, turn by turn. Returns its mean turns.
[[nodiscard]] double simulateStaffRule();

} // namespace yendor::bench
