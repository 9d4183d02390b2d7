#include "core/piety/plan/giftforecast.h"

#include "core/piety/model/artifacts.h"
#include "core/piety/model/corpses.h"
#include "core/piety/model/standing.h"
#include "core/piety/rules/nethack/rates.h"

#include <cmath>

namespace yendor::piety::nethack {
namespace {

qint64 paymentsFor(qint64 debt, qint64 each)
{
    return debt <= 0 ? 0 : (debt + each - 1) / each;
}

/// The end of a range that counts, for something of which more is better.
qint64 endOf(Range range, bool best)
{
    return best ? range.most : range.least;
}

GiftBlock blockOf(const State& hero, const Appraisal& worth, bool best)
{
    const qint64 value = endOf(worth.value, best);
    if (worth.nature != OfferingKind::Ordinary && worth.nature != OfferingKind::Worthless
        && (worth.nature != OfferingKind::Unicorn || worth.unicorn == hero.alignment)) {
        return GiftBlock::Harmful;
    }
    if (value == 0) {
        return GiftBlock::Worthless;
    }
    if (endOf(hero.anger, !best) > 0 && angerPaid(value, hero.alignment) == 0) {
        return GiftBlock::TooPoorForAnger;
    }
    if (endOf(hero.level, best) < giftLevel) {
        return GiftBlock::Level;
    }
    return giftCandidates(hero, value).isEmpty() ? GiftBlock::NoArtifact : GiftBlock::None;
}

} // namespace

GiftForecast::GiftForecast(const Knowledge& now, const Corpse& corpse)
    : m_now(now)
{
    bool reachable = false;
    for (const World& world : now.worlds()) {
        const Appraisal worth = worthTo(world.state, corpse);
        const auto& [worst, best] =
            m_worstAndBest.emplace_back(courseOf(world.state, worth, false), courseOf(world.state, worth, true));
        if (best.firsts.isEmpty()) {
            m_block = blockOf(world.state, worth, true);
            continue;
        }
        reachable = true;
        m_first =
            m_first
            | Range{best.firsts.first().first, worst.firsts.isEmpty() ? Range::endless : worst.firsts.last().first};
        m_chance = m_chance | Chance{worst.chance, best.chance};
    }
    if (reachable) {
        m_block = GiftBlock::None;
    }
}

GiftForecast::Course GiftForecast::courseOf(const State& hero, const Appraisal& worth, bool best)
{
    const qint64 gifts = endOf(hero.gifts, !best);
    const qint64 artifacts = std::max(hero.artifactsMade.least, hero.gifts.isExact() ? 0 : gifts);
    Course course{.chance = 1.0 / static_cast<double>(giftOdds(gifts, artifacts, hero.version))};
    const Range timeout = hero.timeout.bounds();
    const bool bounded =
        hero.anger.hasMost() && hero.record.hasLeast() && (timeout.hasMost() || hero.timeout.hasOdds());
    if (blockOf(hero, worth, best) != GiftBlock::None || (!best && !bounded)) {
        return course;
    }

    // Anger, record and timeout are paid off in turn. A unicorn raises the record first, each time.
    const qint64 value = endOf(worth.value, best);
    const qint64 bonus = worth.nature == OfferingKind::Unicorn ? recordGain : 0;
    const qint64 forAnger = paymentsFor(endOf(hero.anger, !best), angerPaid(value, hero.alignment));
    const qint64 forRecord =
        paymentsFor(-(endOf(hero.record, best) + bonus * (forAnger + 1)), bonus + recordPaid(value));
    const auto add = [&](qint64 forTimeout, double chance) {
        const bool stillUnlucky = endOf(hero.luck, best) < 0 && forAnger == 0 && forTimeout == 0;
        course.firsts.emplaceBack(forAnger + forRecord + forTimeout + (stillUnlucky ? 2 : 1), chance);
    };
    const qint64 paid = timeoutPaid(value, hero.alignment);
    if (!hero.timeout.hasOdds()) {
        add(paymentsFor(endOf(timeout, !best), paid), 1);
        return course;
    }
    constexpr qint64 mostPayments = 10'000;
    const qint64 fewest = paymentsFor(timeout.least, paid);
    double before = 0;
    for (qint64 count = fewest; before < 1 - 1e-9 && count < fewest + mostPayments; ++count) {
        const Chance enough = hero.timeout.chanceAtMost(count * paid);
        const double reached = best ? enough.most : enough.least;
        add(count, reached - before);
        before = reached;
    }
    return course;
}

double GiftForecast::Course::within(qint64 offerings) const
{
    double sum = 0;
    for (const auto& [first, share] : firsts) {
        if (first > offerings) {
            break;
        }
        sum += share * (1 - std::pow(1 - chance, offerings - first + 1));
    }
    return sum;
}

Chance GiftForecast::chanceWithin(qint64 offerings) const
{
    std::vector<Chance> chances;
    chances.reserve(m_worstAndBest.size());
    for (const auto& [worst, best] : m_worstAndBest) {
        chances.push_back({worst.within(offerings), best.within(offerings)});
    }
    return m_now.chance(chances);
}

Range GiftForecast::offeringsFor(double share) const
{
    const auto fewest = [&](double Chance::* end) {
        constexpr qint64 horizon = qint64{1} << 34;
        constexpr qint64 many = 32;
        const auto reaches = [&](qint64 offerings) { return chanceWithin(offerings).*end >= share - 1e-12; };
        qint64 low = 1;
        qint64 high = 1;
        for (; !reaches(high); high *= 2) {
            if (high == many && !reaches(horizon)) {
                return Range::endless;
            }
            low = high + 1;
        }
        while (low < high) {
            const qint64 middle = low + (high - low) / 2;
            if (reaches(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    };
    return {fewest(&Chance::most), fewest(&Chance::least)};
}

double GiftForecast::mean() const
{
    double least = HUGE_VAL;
    for (const auto& [worst, best] : m_worstAndBest) {
        double sum = 0;
        for (const auto& [first, share] : best.firsts) {
            sum += share * (static_cast<double>(first - 1) + 1 / best.chance);
        }
        least = best.firsts.isEmpty() ? least : std::min(least, sum);
    }
    return least;
}

} // namespace yendor::piety::nethack
