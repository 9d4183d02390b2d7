#pragma once

#include "core/piety/model/artifacts.h"
#include "core/piety/plan/order.h"
#include "core/words/piety/words.h"

/// Words for "What do I offer?" in NetHack, and for its tables.
namespace yendor::piety::words {

/// What blocks the next gift, or its odds, and which artifacts it can be.
[[nodiscard]] Advice nextGiftAdvice(const Knowledge& now);
/// "Your next gift is one of Demonbane (value 3) and Sunsword (value 6).", with 5.0.0's least values.
[[nodiscard]] QString giftCandidatesText(const Knowledge& now);
/// Whether it can be this hero's next gift, and what that takes.
[[nodiscard]] QString artifactText(const nethack::Artifact& artifact, const State& hero);
/// What a corpse would do on the hero's own altar, and how many such bring a gift.
[[nodiscard]] Advice corpseAdvice(const Knowledge& now, const Corpse& corpse);
/// The poorest corpse that lowers the god's anger, that ends it, and that raises luck.
[[nodiscard]] QStringList leastCorpseLines(const State& hero);

[[nodiscard]] Advice orderAdvice(const nethack::OfferingOrder& order);
/// What it pays for.
[[nodiscard]] QString stepText(const nethack::OrderStep& step);

/// What a fresh corpse is to one hero, in their version.
struct CorpseRow {
    QString name;
    Corpse corpse;
    /// The value, and what it takes off the timeout and the anger or adds to a luck of 0. All 0 if it does harm.
    qint64 value = 0;
    qint64 turns = 0;
    qint64 anger = 0;
    qint64 luck = 0;
    Advice note{};
};

[[nodiscard]] QList<CorpseRow> corpseTable(const State& hero);

[[nodiscard]] Advice corpseRowAdvice(const CorpseRow& row);

/// What the hero's game counts as each kind of trouble.
[[nodiscard]] QStringList troubleGuide(std::optional<int> maxHp, const State& hero);

} // namespace yendor::piety::words
