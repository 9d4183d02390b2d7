#include "core/piety/model/timeout.h"

#include "core/common/limits.h"
#include "core/piety/model/rolls.h"

#include <deque>

namespace yendor::piety {
namespace {

/// Below this, sums of chances are lost in rounding.
constexpr double leastChance = 1e-11;
constexpr qint64 widestTable = 60'000;

} // namespace

Timeout::Timeout(std::shared_ptr<const Distribution> roll)
    : m_bounds{roll->least(), roll->most()}, m_roll(std::move(roll)), m_window(m_bounds)
{
}

Timeout::Timeout(std::shared_ptr<const Distribution> shorter, std::shared_ptr<const Distribution> longer, Range bounds)
    : m_bounds(bounds),
      m_roll(std::move(longer)),
      m_shorter(std::move(shorter)),
      m_window(bounds),
      m_doubtfulScale(true)
{
}

Timeout Timeout::afterPrayer(bool crowned, bool demigod)
{
    return Timeout(sharedRoll(350, (crowned ? 1 : 0) + (demigod ? 1 : 0)));
}

Timeout Timeout::afterGift(Range artifacts)
{
    const Range scale = artifacts.clamped(0, limits::gifts).mapped([](qint64 count) { return 300 + 50 * count; });
    return scale.isExact() ? Timeout(sharedRoll(scale.least)) : Timeout(rnzBounds(scale.least) | rnzBounds(scale.most));
}

Timeout Timeout::afterWrath()
{
    return Timeout(sharedRoll(300));
}

Chance Timeout::chanceAtMost(qint64 limit) const
{
    if (m_bounds.most <= limit || m_bounds.least > limit) {
        return Chance::certainIf(m_bounds.most <= limit);
    }
    if (!m_roll) {
        return Chance::unknown();
    }
    // The bounds allow either answer, so rounding must not make one of them certain.
    const auto by = [&](const Distribution& roll) {
        const auto chance = [&](qint64 most) {
            return std::clamp(rollChanceAtMost(most, roll), leastChance, 1 - leastChance);
        };
        return Chance{chance(limit), m_onlyLeast || m_slack == Range::endless ? 1 : chance(limit + m_slack)};
    };
    return m_shorter ? by(*m_roll) | by(*m_shorter) : by(*m_roll);
}

void Timeout::lower(Range amount)
{
    m_bounds = (m_bounds - amount).clamped(0, Range::endless);
    m_shift -= amount.least;
    m_floor = std::max<qint64>(0, m_floor - amount.least);
    m_slack = (Range{0, m_slack} + (amount - amount.least)).most;
    dropSpentOdds();
}

void Timeout::raise(qint64 amount)
{
    m_bounds = m_bounds + amount;
    m_shift += amount;
    m_floor += amount;
    dropSpentOdds();
}

void Timeout::addWish()
{
    constexpr Range wish{50, 149};
    if (m_bounds.isExact()) {
        *this = Timeout(std::make_shared<const Distribution>(
            Distribution::uniform(m_bounds.least + wish.least, m_bounds.least + wish.most)));
        return;
    }
    const Range rolled = (m_window + m_shift).clamped(m_floor, Range::endless) + wish;
    Timeout wished;
    if (m_roll && rolled.most - rolled.least <= widestTable) {
        std::vector<double> chances;
        for (qint64 sum = rolled.least; sum <= rolled.most; ++sum) {
            chances.push_back(
                (rollChanceAtMost(sum - wish.least, *m_roll) - rollChanceAtMost(sum - wish.most - 1, *m_roll)) / 100);
        }
        wished = Timeout(std::make_shared<const Distribution>(rolled.least, std::move(chances)));
        wished.m_slack = m_slack;
        wished.m_doubtfulScale = m_doubtfulScale;
        wished.m_onlyLeast = m_onlyLeast || m_shorter;
    }
    wished.m_bounds = m_bounds + wish;
    *this = wished;
}

void Timeout::mix(Mix how, const Distribution& roll)
{
    const Range drawn{roll.least(), roll.most()};
    const Range bounds = how == Mix::Sum
                             ? m_bounds + drawn
                             : Range{std::max(m_bounds.least, drawn.least), std::max(m_bounds.most, drawn.most)};
    const Range before = m_roll ? (m_window + m_shift).clamped(m_floor, Range::endless) : m_bounds;
    if (!(m_roll || m_bounds.isExact()) || before.most - before.least > widestTable) {
        *this = Timeout(bounds);
        return;
    }

    // Many worlds ask for the same table. Sharing it saves the work, and lets them be joined with their odds.
    struct Mixed {
        Timeout from;
        Mix how;
        const Distribution* roll;
        Timeout to;
    };
    constexpr std::size_t remembered = 32;
    static thread_local std::deque<Mixed> lately;
    const auto known = std::ranges::find_if(
        lately, [&](const Mixed& each) { return each.how == how && each.roll == &roll && each.from == *this; });
    if (known != lately.end()) {
        *this = known->to;
        return;
    }

    const auto atMost = [&](qint64 limit) {
        return m_roll ? rollChanceAtMost(limit, *m_roll) : limit >= before.least ? 1.0 : 0.0;
    };
    const auto tableOf = [](Range span, const auto& cumulative) {
        std::vector<double> chances;
        for (qint64 value = span.least; value <= span.most; ++value) {
            chances.push_back(std::max(0.0, cumulative(value) - cumulative(value - 1)));
        }
        return Distribution(span.least, std::move(chances));
    };
    Timeout mixed(std::make_shared<const Distribution>(
        how == Mix::Sum ? tableOf(before, atMost) + roll
                        : tableOf({std::max(before.least, drawn.least), std::max(before.most, drawn.most)},
                                  [&](qint64 value) { return atMost(value) * roll.chanceAtMost(value); })));
    mixed.m_bounds = bounds;
    mixed.m_slack = m_slack;
    mixed.m_doubtfulScale = m_doubtfulScale;
    mixed.m_onlyLeast = m_onlyLeast || m_shorter;
    lately.push_front({*this, how, &roll, mixed});
    if (lately.size() > remembered) {
        lately.pop_back();
    }
    *this = mixed;
}

void Timeout::loosen()
{
    m_bounds = Range::atLeast(0);
    m_slack = Range::endless;
    dropSpentOdds();
}

void Timeout::learnAtMost(qint64 limit)
{
    if (m_bounds.most <= limit) {
        return;
    }
    m_bounds.most = limit;
    m_window.most = std::min(m_window.most, limit + m_slack - m_shift);
    m_onlyLeast = m_onlyLeast || m_slack > 0;
    dropSpentOdds();
}

void Timeout::learnAbove(qint64 limit)
{
    if (m_bounds.least > limit) {
        return;
    }
    m_bounds.least = limit + 1;
    m_window.least = std::max(m_window.least, m_bounds.least + m_slack - m_shift);
    m_onlyLeast = m_onlyLeast || m_slack > 0;
    if (m_slack == Range::endless) {
        m_roll.reset(); // it outlasted an unknown amount, so the roll may have been anything
    }
    dropSpentOdds();
}

double Timeout::windowChance(const Distribution& roll) const
{
    return roll.chanceAtMost(m_window.most) - roll.chanceAtMost(m_window.least - 1);
}

double Timeout::rollChanceAtMost(qint64 limit, const Distribution& roll) const
{
    if (limit < m_floor) {
        return 0;
    }
    const qint64 draw = std::clamp(limit - m_shift, m_window.least - 1, m_window.most);
    return (roll.chanceAtMost(draw) - roll.chanceAtMost(m_window.least - 1)) / windowChance(roll);
}

/// Keeps one form for each meaning, so that equal timeouts compare equal.
void Timeout::dropSpentOdds()
{
    if (!m_roll || m_bounds.isExact() || windowChance(*m_roll) < leastChance) {
        *this = Timeout(m_bounds);
    } else if (m_shorter && windowChance(*m_shorter) < leastChance) {
        m_shorter.reset();
        m_onlyLeast = true;
    }
}

} // namespace yendor::piety
