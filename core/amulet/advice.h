#pragma once

#include "core/amulet/evidence.h"

/// What to do with an amulet, given the odds of its type.
namespace yendor::amulet {

/// The chances of what putting it on does. The six outcomes exclude one another and sum to 1.
struct Verdict {
    /// Strangulation that will not come off.
    double strangled = 0;
    /// Any other cursed amulet that stays on. Change never does: it crumbles.
    double stuck = 0;
    double genderChange = 0;
    /// A useful amulet that comes off again.
    double good = 0;
    /// Strangulation that comes off.
    double scare = 0;
    /// Restful sleep that comes off.
    double naps = 0;
    /// No odds can be had for its curse status, so it was counted as cursed.
    bool worstCase = false;
};

/// The chance that this amulet is cursed now, if it is of that kind; 1 where no odds can be had.
[[nodiscard]] double chanceCursed(const Specimen& specimen, Kind kind, Ruleset ruleset);
[[nodiscard]] Verdict verdictOn(const Specimen& specimen, const PerKind& odds, Ruleset ruleset);

/// The tests that cannot themselves kill. Poison, deep water, polymorph, eating and dying all can.
/// The last three include putting it on, and whatever that shows.
enum class Test { Altar, PutOn, Blindfold, Wait, SleepRay };

struct TestValue {
    Test test = Test::Altar;
    /// The uncertainty that it is expected to remove. Its result depends on this one type alone, so the figure holds
    /// for the whole board too.
    double bits = 0;
};

/// The entropy of the odds, in bits.
[[nodiscard]] double uncertainty(const PerKind& odds);

/// The safe tests worth making on this amulet now, the most telling first. Nothing that needs it put on is offered
/// while it may stick. An altar that can only settle whether it comes off is listed with 0 bits.
[[nodiscard]] QList<TestValue> safeTests(const Specimen& specimen, const PerKind& odds, Ruleset ruleset);

} // namespace yendor::amulet
