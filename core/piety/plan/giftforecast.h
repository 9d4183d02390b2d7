#pragma once

#include "core/piety/ledger/knowledge.h"
#include "core/piety/model/offering.h"

namespace yendor::piety::nethack {

/// Why no number of such corpses can bring a gift.
enum class GiftBlock { None, Harmful, Worthless, TooPoorForAnger, Level, NoArtifact };

/// How many identical corpses, offered on the hero's own altar with no turns passing, it takes to get the next gift.
/// It counts only the artifacts that are known to have been made; others make a later gift rarer.
class GiftForecast
{
public:
    GiftForecast(const Knowledge& now, const Corpse& corpse);

    /// What blocks it in every case. If anything does, the figures mean nothing.
    [[nodiscard]] GiftBlock block() const { return m_block; }
    /// The number of the first offering that can bring it, and the chance for that one and each after.
    [[nodiscard]] Range first() const { return m_first; }
    [[nodiscard]] Chance chance() const { return m_chance; }

    /// That it has come after so many, weighted over the timeout.
    [[nodiscard]] Chance chanceWithin(qint64 offerings) const;
    /// The offerings at which that reaches `share`: at best, and at worst.
    [[nodiscard]] Range offeringsFor(double share) const;
    /// At best.
    [[nodiscard]] double mean() const;

private:
    /// One world, at its best or its worst.
    struct Course {
        /// The chance of each `first`. What is missing from 1 never gets there.
        QList<std::pair<qint64, double>> firsts{};
        double chance = 0;

        [[nodiscard]] double within(qint64 offerings) const;
    };

    [[nodiscard]] static Course courseOf(const State& hero, const Appraisal& worth, bool best);

    Knowledge m_now;
    std::vector<std::pair<Course, Course>> m_worstAndBest;
    GiftBlock m_block = GiftBlock::None;
    Range m_first{1, 0};
    Chance m_chance{1, 0};
};

} // namespace yendor::piety::nethack
