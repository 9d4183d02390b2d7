#include "core/piety/timeout.h"

#include "core/common/limits.h"
#include "core/piety/rolls.h"

namespace yendor::piety {
namespace {

/// Below this, sums of chances are lost in rounding.
constexpr double leastChance = 1e-11;

} // namespace

Timeout::Timeout(std::shared_ptr<const Distribution> roll)
    : m_bounds{roll->least(), roll->most()}, m_roll(std::move(roll)), m_window(m_bounds)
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
    const auto chance = [this](qint64 most) {
        return std::clamp(rollChanceAtMost(most), leastChance, 1 - leastChance);
    };
    return {chance(limit), m_onlyLeast || m_slack == Range::endless ? 1 : chance(limit + m_slack)};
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
    constexpr qint64 widestTable = 60'000;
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
            chances.push_back((rollChanceAtMost(sum - wish.least) - rollChanceAtMost(sum - wish.most - 1)) / 100);
        }
        wished = Timeout(std::make_shared<const Distribution>(rolled.least, std::move(chances)));
        wished.m_slack = m_slack;
        wished.m_onlyLeast = m_onlyLeast;
    }
    wished.m_bounds = m_bounds + wish;
    *this = wished;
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

double Timeout::windowChance() const
{
    return m_roll->chanceAtMost(m_window.most) - m_roll->chanceAtMost(m_window.least - 1);
}

double Timeout::rollChanceAtMost(qint64 limit) const
{
    if (limit < m_floor) {
        return 0;
    }
    const qint64 draw = std::clamp(limit - m_shift, m_window.least - 1, m_window.most);
    return (m_roll->chanceAtMost(draw) - m_roll->chanceAtMost(m_window.least - 1)) / windowChance();
}

/// Keeps one form for each meaning, so that equal timeouts compare equal.
void Timeout::dropSpentOdds()
{
    if (!m_roll || m_bounds.isExact() || windowChance() < leastChance) {
        *this = Timeout(m_bounds);
    }
}

} // namespace yendor::piety
