#include "core/staff/chargechain.h"

#include <cmath>

namespace yendor::staff {

ChargeChain::ChargeChain(const ChargeProblem& problem, int applyAt)
    : m_problem(problem), m_waits(problem.regeneration)
{
    setRule(applyAt);
}

void ChargeChain::setRule(int applyAt)
{
    m_ready = m_problem.readyAt(applyAt);
    m_rich = m_problem.richAt(applyAt);
    m_ids.clear();
    m_nodes = {{.stored = m_problem.stored, .untilTick = m_problem.firstUntilTick(), .energy = m_problem.energy}};
}

const ChargeChain::Node& ChargeChain::expanded(Id id)
{
    Node& node = m_nodes[id];
    if (node.ends || node.stored >= m_problem.goal) {
        return node;
    }
    const Staff& staff = m_problem.staff;
    const bool inexhaustible = node.energy == Range::endless;
    const auto overflowsAt = staff.energyToOverflow(node.stored);
    node.ends = &m_waits.ends({
        .toReady = m_ready - node.energy,
        .toOverflow = overflowsAt ? *overflowsAt - node.energy : Range::endless,
        .toFull = inexhaustible ? 0 : m_problem.maxEnergy - node.energy,
        .untilTick = node.untilTick,
        .quietTurns = id == start ? m_problem.firstQuietTurns() : m_problem.quietTurns(),
    });

    node.next.reserve(node.ends->size());
    for (const WaitEnd& end : *node.ends) {
        const int absorbed = staff.absorbed(node.energy + end.gain);
        const int stored = (end.leaks ? staff.afterLeak(node.stored) : node.stored) + absorbed;
        const int untilTick = m_problem.regeneration.untilTickAfter(end.firstTurn, node.untilTick);
        const qint64 energy = inexhaustible ? node.energy : node.energy + end.gain - absorbed;
        node.next.push_back(stored > capacity ? stuck : idOf(stored, untilTick, energy));
    }
    return node;
}

ChargeChain::Id ChargeChain::idOf(int stored, int untilTick, qint64 energy)
{
    if (stored >= m_problem.goal || isInexhaustible(stored, energy)) {
        energy = Range::endless;
    }
    const quint64 key = static_cast<quint64>(std::min<qint64>(energy, std::numeric_limits<quint32>::max())) << 32U
                        | static_cast<quint64>(stored) << 8U | static_cast<quint64>(untilTick);
    Id& id = m_ids[key];
    if (id == start) {
        id = static_cast<Id>(m_nodes.size());
        m_nodes.push_back({.stored = stored, .untilTick = untilTick, .energy = energy});
    }
    return id;
}

/// Whether the staff will take its whole cap at every apply to the horizon. Heroes for whom it will are all alike.
/// Energy may be cut off at its maximum on the way, so a fall from any later apply must be allowed for too.
bool ChargeChain::isInexhaustible(int stored, qint64 energy)
{
    if (energy < m_rich) {
        return false;
    }
    std::optional<qint64>& reserve = m_reserves.at(static_cast<std::size_t>(stored));
    if (!reserve) {
        reserve = 0;
        std::optional next = RichApply{.stored = stored};
        for (int applies = 0; applies <= capacity && next && next->stored < m_problem.goal; ++applies) {
            reserve = std::max(*reserve, deepestFall(next->stored));
            next = nextRichApply(m_problem, next->stored);
        }
    }
    return energy - *reserve >= m_rich;
}

/// How far a rich hero's energy can fall within the horizon, short of luck that is worse than one in 10^15.
qint64 ChargeChain::deepestFall(int stored)
{
    std::optional<qint64>& fall = m_falls.at(static_cast<std::size_t>(stored));
    if (fall) {
        return *fall;
    }
    const Regeneration& regeneration = m_problem.regeneration;
    const double variance = std::max(0, regeneration.mostGain * regeneration.mostGain - 1) / 12.0;
    constexpr double deviations = 9;

    fall = 0;
    qint64 spent = 0;
    int turns = 0;
    for (auto next = nextRichApply(m_problem, stored); next && next->stored < m_problem.goal && turns < chargeHorizon;
         next = nextRichApply(m_problem, next->stored)) {
        spent += m_problem.staff.cap();
        turns += next->turns;
        const qint64 ticks = turns / regeneration.period;
        const auto count = static_cast<double>(ticks);
        const auto unlucky =
            static_cast<qint64>(count * regeneration.meanGain() - deviations * std::sqrt(count * variance));
        fall = std::max(*fall, spent - std::max(unlucky, regeneration.gain(Range::exactly(ticks)).least));
    }
    return *fall;
}

} // namespace yendor::staff
