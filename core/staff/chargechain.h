#pragma once

#include "core/staff/chargeproblem.h"
#include "core/staff/waittable.h"

#include <QHash>

#include <deque>

namespace yendor::staff {

/// Charging under one rule as a Markov chain that steps from apply to apply. It is built as far as it is explored.
class ChargeChain
{
public:
    using Id = quint32;
    static constexpr Id start = 0;
    /// Where a wait leads if even a leak leaves no room for the apply. The hero then waits for ever.
    static constexpr Id stuck = std::numeric_limits<Id>::max();

    /// Staff and hero just after an apply.
    struct Node {
        int stored = 0;
        int untilTick = 1;
        /// Range::endless for a hero who has too much ever to run short.
        qint64 energy = 0;
        /// Filled by expanded(): how the next wait can end, and where each end leads. None once the goal is reached.
        const std::vector<WaitEnd>* ends = nullptr;
        std::vector<Id> next{};
    };

    ChargeChain(const ChargeProblem& problem, int applyAt);

    /// Starts again under another rule, keeping the work that all rules share.
    void setRule(int applyAt);

    [[nodiscard]] std::size_t size() const { return m_nodes.size(); }
    [[nodiscard]] const Node& node(Id id) const { return m_nodes[id]; }
    /// May add nodes. References to nodes stay valid until the rule changes.
    [[nodiscard]] const Node& expanded(Id id);

private:
    [[nodiscard]] Id idOf(int stored, int untilTick, qint64 energy);
    [[nodiscard]] bool isInexhaustible(int stored, qint64 energy);
    [[nodiscard]] qint64 deepestFall(int stored);

    ChargeProblem m_problem;
    qint64 m_ready = 0;
    qint64 m_rich = 0;
    std::deque<Node> m_nodes;
    QHash<quint64, Id> m_ids;

    WaitTable m_waits;
    /// By charge: the deepest fall from there, and from there or any charge that follows.
    std::array<std::optional<qint64>, capacity + 1> m_falls{};
    std::array<std::optional<qint64>, capacity + 1> m_reserves{};
};

} // namespace yendor::staff
