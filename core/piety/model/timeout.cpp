#include "core/piety/model/timeout.h"

#include "core/common/limits.h"
#include "core/piety/model/rolls.h"

#include <cmath>
#include <deque>

namespace yendor::piety {
namespace {

/// Below this, sums of chances are lost in rounding.
constexpr double leastChance = 1e-11;
constexpr qint64 widestTable = 60'000;
/// Adding two wide tables turn by turn is slow. So the sum, and all that comes of it, has about this many entries.
constexpr qint64 mixedEntries = 128;
constexpr qint64 widestExactTerm = 200;

/// The sum with a draw that is as likely to be any number of a range, far sooner than by adding two tables.
Distribution evenSum(const Distribution& table, Range drawn)
{
    std::vector<double> chances;
    for (qint64 sum = table.least() + drawn.least; sum <= table.most() + drawn.most; ++sum) {
        chances.push_back((table.chanceAtMost(sum - drawn.least) - table.chanceAtMost(sum - drawn.most - 1))
                          / static_cast<double>(drawn.most - drawn.least + 1));
    }
    return {table.least() + drawn.least, std::move(chances)};
}

/// With an entry for each `step` values. The far tail is left off, or each sum would be wider than the last. The bounds
/// still hold it.
template <typename Cumulative>
Distribution tableOf(Range span, qint64 step, Cumulative cumulative)
{
    const qint64 first = span.least / step;
    std::vector<double> chances;
    double below = 0;
    for (qint64 entry = first; (entry - 1) * step < span.most && below < 1 - leastChance; ++entry) {
        const double reached = std::max(below, cumulative(entry * step));
        chances.push_back(reached - std::exchange(below, reached));
    }
    return {first, std::move(chances)};
}

} // namespace

Timeout::Timeout(std::shared_ptr<const Distribution> roll)
    : m_bounds{roll->least(), roll->most()}, m_roll(std::move(roll)), m_window(m_bounds)
{
}

Timeout::Timeout(std::shared_ptr<const Distribution> roll, Range bounds)
    : m_bounds(bounds), m_roll(std::move(roll)), m_window(bounds), m_doubtfulScale(true)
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
    const auto uncertain = [](double chance) { return std::clamp(chance, leastChance, 1 - leastChance); };
    const Chance chance = rollChanceAtMost(limit);
    return {uncertain(chance.least), m_slack == Range::endless ? 1
                                     : m_slack == 0            ? uncertain(chance.most)
                                                               : uncertain(rollChanceAtMost(limit + m_slack).most)};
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
    static const Distribution wish = Distribution::uniform(addedByWish.least, addedByWish.most);
    mix(Mix::Wish, wish);
}

void Timeout::mix(Mix how, const Distribution& roll)
{
    // Many worlds ask for the same table. Sharing it saves the work, and lets them be joined with their odds.
    struct Mixed {
        Timeout from;
        Mix how;
        const Distribution* roll;
        Timeout to;
    };
    constexpr std::size_t remembered = 128;
    static thread_local std::deque<Mixed> lately;
    const auto known = std::ranges::find_if(
        lately, [&](const Mixed& each) { return each.how == how && each.roll == &roll && each.from == *this; });
    *this = (known != lately.end() ? *known : lately.emplace_front(Mixed{*this, how, &roll, mixed(how, roll)})).to;
    if (lately.size() > remembered) {
        lately.pop_back();
    }
}

Timeout Timeout::mixed(Mix how, const Distribution& roll) const
{
    const Range drawn{roll.least(), roll.most()};
    const auto greater = [drawn](Range own) {
        return Range{std::max(own.least, drawn.least), std::max(own.most, drawn.most)};
    };
    const Range bounds = how == Mix::Greater ? greater(m_bounds) : m_bounds + drawn;
    const Range before = m_roll ? (m_window + m_shift).clamped(m_floor, Range::endless) : m_bounds;
    if (!(m_roll || m_bounds.isExact()) || before.most - before.least > widestTable) {
        return Timeout(bounds);
    }
    const auto atMost = [&](qint64 limit) {
        return m_roll ? rollChanceAtMost(limit).least : limit >= before.least ? 1.0 : 0.0;
    };
    const auto bothAtMost = [&](qint64 limit) { return atMost(limit) * roll.chanceAtMost(limit); };
    const Range span = how == Mix::Greater ? greater(before) : before + drawn;
    const bool staysExact = m_step == 1 && (how != Mix::Sum || before.most - before.least < widestExactTerm);
    const qint64 step = staysExact ? 1 : 1 + (span.most - span.least) / mixedEntries;
    // The roll is rounded to the nearest step, since the other term is rounded up already.
    const auto rollAtMost = [&](qint64 limit) { return roll.chanceAtMost(limit + step / 2); };
    Timeout result(std::make_shared<const Distribution>(
        how == Mix::Greater             ? tableOf(span, step, bothAtMost)
        : how == Mix::Wish && step == 1 ? evenSum(tableOf(before, step, atMost), drawn)
                                        : tableOf(before, step, atMost) + tableOf(drawn, step, rollAtMost)));
    result.m_step = step;
    result.m_window = span & Range::atMost(result.m_roll->most() * step);
    result.m_bounds = bounds;
    result.m_slack = (Range{0, m_slack} + m_spread).most;
    result.m_doubtfulScale = m_doubtfulScale;
    return result;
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
    turnSlackToSpread();
    m_bounds.most = limit;
    m_window.most = std::min(m_window.most, limit - m_shift);
    dropSpentOdds();
}

void Timeout::learnAbove(qint64 limit)
{
    if (m_bounds.least > limit) {
        return;
    }
    turnSlackToSpread();
    m_bounds.least = limit + 1;
    m_window.least = std::max(m_window.least, m_bounds.least - m_shift);
    dropSpentOdds();
}

Timeout operator|(const Timeout& a, const Timeout& b)
{
    if (a == b) {
        return a;
    }
    Timeout both = a.m_bounds.most < b.m_bounds.most ? b : a;
    const Timeout& shorter = a.m_bounds.most < b.m_bounds.most ? a : b;
    if (a.m_roll == b.m_roll && a.m_window == b.m_window && a.m_spread == b.m_spread && a.m_floor == b.m_floor) {
        const Range shift = (Range{-a.m_slack, 0} + a.m_shift) | (Range{-b.m_slack, 0} + b.m_shift);
        both.m_shift = shift.most;
        both.m_slack = (-shift + shift.most).most;
    } else if (shorter.m_bounds.most <= both.m_bounds.least) {
        both.m_slack = Range::endless;
    } else {
        both.m_roll.reset();
    }
    both.m_bounds = a.m_bounds | b.m_bounds;
    both.dropSpentOdds();
    return both;
}

void Timeout::turnSlackToSpread()
{
    if (m_roll && m_slack > 0) {
        // To take off more than the whole roll is no different from taking off the whole.
        const qint64 slack = std::min(std::exchange(m_slack, 0), m_roll->most() * m_step);
        m_spread = std::min(m_spread + slack, m_roll->most() * m_step);
        m_window.least -= slack;
        m_floor = std::min(m_floor, m_bounds.least);
    }
}

double Timeout::drawAtMost(qint64 draw) const
{
    if (m_step == 1 || draw < 0) {
        return m_roll->chanceAtMost(draw);
    }
    const qint64 entry = draw / m_step;
    return std::lerp(m_roll->chanceAtMost(entry), m_roll->chanceAtMost(entry + 1),
                     static_cast<double>(draw % m_step) / static_cast<double>(m_step));
}

Chance Timeout::rollChanceAtMost(qint64 limit) const
{
    // The chance changes slowly with the amount, so a wide spread is sampled.
    constexpr qint64 mostSteps = 16;
    const qint64 steps = std::min(m_spread, mostSteps);
    const qint64 draw =
        limit < m_floor ? m_window.least - 1 : std::clamp(limit - m_shift, m_window.least - 1, m_window.most);
    Chance chance{1, 0};
    for (qint64 step = 0; step <= steps; ++step) {
        const qint64 amount = step == 0 ? 0 : m_spread * step / steps;
        const double below = drawAtMost(m_window.least - 1 + amount);
        if (const double within = drawAtMost(m_window.most + amount) - below; within >= leastChance) {
            chance = chance | Chance::exactly((drawAtMost(draw + amount) - below) / within);
        }
    }
    return chance;
}

/// Keeps one form for each meaning, so that equal timeouts compare equal.
void Timeout::dropSpentOdds()
{
    if (!m_roll || m_bounds.isExact() || m_window.isEmpty() || !rollChanceAtMost(Range::endless).isPossible()) {
        *this = Timeout(m_bounds);
    }
}

} // namespace yendor::piety
