#include "core/staff/chargeforecast.h"

#include "core/staff/chargechain.h"

#include <numeric>
#include <queue>
#include <span>

namespace yendor::staff {
namespace {

/// Adds `factor` times each of `values` to `sums`. Nearly all of a forecast's time is spent here; taking four at once
/// lets compilers use vector instructions at ordinary optimisation.
void addScaled(double* sums, std::span<const double> values, double factor)
{
    const double* value = values.data();
    for (std::size_t fours = values.size() / 4; fours > 0; --fours, sums += 4, value += 4) {
        const double a = sums[0] + factor * value[0];
        const double b = sums[1] + factor * value[1];
        const double c = sums[2] + factor * value[2];
        const double d = sums[3] + factor * value[3];
        sums[0] = a;
        sums[1] = b;
        sums[2] = c;
        sums[3] = d;
    }
    for (std::size_t rest = values.size() % 4; rest > 0; --rest) {
        *sums++ += factor * *value++;
    }
}

/// The chances of coming to one node, on turns that are whole periods apart.
struct Arrivals {
    int firstTurn = 0;
    std::vector<double> chances{};

    [[nodiscard]] double total() const { return std::reduce(chances.begin(), chances.end()); }

    template <typename Function>
    void forEach(int period, Function function) const
    {
        int turn = firstTurn;
        for (const double chance : chances) {
            function(turn, chance);
            turn += period;
        }
    }
};

/// Carries probability through a chain, a span of turns at a time. Only a leak lowers the charge, and it takes a wait
/// as long as a span. So within one, taking the nodes in order of charge sees each once, with all its arrivals.
class ChargeFlow
{
public:
    /// A chance below `negligible` is not followed.
    ChargeFlow(const ChargeProblem& problem, int applyAt, int lastTurn, double negligible)
        : m_chain(problem, applyAt),
          m_period(problem.regeneration.period),
          m_spanTurns(problem.quietTurns() + 1),
          m_lastTurn(lastTurn),
          m_negligible(negligible),
          m_arrivals{{.chances = {1.0}}}
    {
        schedule(ChargeChain::start, 0);
    }

    /// Calls `visit(node, arrivals)` for the start and for the applies. False if `progress` gave it up.
    template <typename Visitor>
    bool run(const Progress& progress, Visitor visit)
    {
        for (unsigned steps = 0; !m_agenda.empty(); ++steps) {
            const auto [span, stored, id] = m_agenda.top();
            m_agenda.pop();
            if (steps % 256 == 0 && progress && !progress(static_cast<double>(span * m_spanTurns) / m_lastTurn)) {
                return false;
            }
            if (!takeDue(id, std::min(m_lastTurn + 1, (span + 1) * m_spanTurns))) {
                continue;
            }
            const ChargeChain::Node& node = m_chain.expanded(id);
            visit(node, m_due);
            spreadDue(node);
        }
        return true;
    }

    /// The sum of the chances that were not followed.
    [[nodiscard]] double neglected() const { return m_neglected; }

private:
    using Appointment = std::tuple<int, int, ChargeChain::Id>;

    void schedule(ChargeChain::Id id, int turn)
    {
        if (turn <= m_lastTurn) {
            m_agenda.emplace(turn / m_spanTurns, m_chain.node(id).stored, id);
        }
    }

    /// Moves a node's arrivals before `endTurn` to m_due. False if there are none to speak of.
    bool takeDue(ChargeChain::Id id, int endTurn)
    {
        auto& [firstTurn, chances] = m_arrivals[id];
        if (chances.empty() || firstTurn >= endTurn) {
            return false;
        }
        const auto turnAt = [&](auto place) {
            return firstTurn + static_cast<int>(place - chances.begin()) * m_period;
        };
        const auto matters = [this](double chance) { return chance >= m_negligible; };
        const auto end =
            chances.begin() + std::min<qint64>(std::ssize(chances), (endTurn - 1 - firstTurn) / m_period + 1);
        const auto first = std::find_if(chances.begin(), end, matters);
        const auto tail = std::find_if(std::reverse_iterator(end), std::reverse_iterator(first), matters).base();
        m_neglected += std::accumulate(chances.begin(), first, 0.0) + std::accumulate(tail, end, 0.0);
        m_due.firstTurn = turnAt(first);
        m_due.chances.assign(first, tail);

        firstTurn = turnAt(end);
        chances.erase(chances.begin(), end);
        if (!chances.empty()) {
            schedule(id, firstTurn);
        }
        return !m_due.chances.empty();
    }

    void spreadDue(const ChargeChain::Node& node)
    {
        m_arrivals.resize(m_chain.size());
        const double chance = m_due.total();
        for (std::size_t way = 0; way < node.next.size(); ++way) {
            const WaitEnd& end = (*node.ends)[way];
            if (chance * end.chance < m_negligible) {
                m_neglected += chance * end.chance;
            } else if (node.next[way] != ChargeChain::stuck) {
                std::span<const double> longer = m_due.chances;
                std::span<const double> shorter = end.chances;
                if (longer.size() < shorter.size()) {
                    std::swap(longer, shorter);
                }
                double* sums =
                    reserve(node.next[way], m_due.firstTurn + end.firstTurn, longer.size() + shorter.size() - 1);
                for (const double factor : shorter) {
                    addScaled(sums++, longer, factor);
                }
            }
        }
    }

    /// Makes room for `count` arrivals at a node from `turn` on, and returns the first.
    double* reserve(ChargeChain::Id id, int turn, std::size_t count)
    {
        auto& [firstTurn, chances] = m_arrivals[id];
        if (chances.empty()) {
            schedule(id, turn);
            firstTurn = turn;
        } else if (turn < firstTurn) {
            if (turn / m_spanTurns < firstTurn / m_spanTurns || firstTurn > m_lastTurn) {
                schedule(id, turn);
            }
            chances.insert(chances.begin(), static_cast<std::size_t>((firstTurn - turn) / m_period), 0);
            firstTurn = turn;
        }
        const auto offset = static_cast<std::size_t>((turn - firstTurn) / m_period);
        chances.resize(std::max(chances.size(), offset + count));
        return &chances[offset];
    }

    ChargeChain m_chain;
    int m_period;
    int m_spanTurns;
    int m_lastTurn;
    double m_negligible;
    double m_neglected = 0;
    /// By node: those still to be followed.
    std::vector<Arrivals> m_arrivals;
    Arrivals m_due;
    /// The span, charge and id of each node that has arrivals, earliest and emptiest first.
    std::priority_queue<Appointment, std::vector<Appointment>, std::greater<>> m_agenda;
};

double chanceOfLeak(const ChargeChain::Node& node)
{
    double chance = 0;
    for (const WaitEnd& end : *node.ends) {
        chance += end.leaks ? end.chance : 0;
    }
    return chance;
}

/// The chance of each number of turns from a node to the next apply, whatever that apply does.
std::map<int, double> waitsToLeave(const ChargeChain::Node& node, int period)
{
    std::map<int, double> waits;
    for (std::size_t way = 0; way < node.next.size(); ++way) {
        const WaitEnd& end = (*node.ends)[way];
        int turns = end.firstTurn;
        for (const double chance : end.chances) {
            if (node.next[way] != ChargeChain::stuck && chance > 1e-9) {
                waits[turns] += chance;
            }
            turns += period;
        }
    }
    return waits;
}

} // namespace

std::optional<Forecast> forecastOf(const ChargeProblem& problem, int applyAt, const Progress& progress, int horizon)
{
    if (problem.stored >= problem.goal) { // the goal is looked at only after the first turn's apply or wait
        return Forecast{.turns = Distribution::certain(1), .means = Forecast::Means{.turns = 1}};
    }
    std::vector<double> done(static_cast<std::size_t>(horizon) + 1);
    Forecast::Means means;
    ChargeFlow flow(problem, applyAt, horizon, 1e-16);
    const bool finished = flow.run(progress, [&](const ChargeChain::Node& node, const Arrivals& arrivals) {
        if (node.ends) {
            const double chance = arrivals.total();
            means.applies += chance;
            means.leaked += chance * chanceOfLeak(node) * problem.staff.loss(node.stored);
        } else {
            arrivals.forEach(problem.regeneration.period,
                             [&](int turn, double chance) { done[static_cast<std::size_t>(turn)] += chance; });
        }
    });
    if (!finished) {
        return std::nullopt;
    }

    Forecast forecast{.turns = Distribution(0, std::move(done))};
    constexpr double allButSure = 1 - 1e-9;
    if (forecast.turns.total() + flow.neglected() >= allButSure) {
        means.turns = forecast.turns.mean() / forecast.turns.total();
        forecast.means = means;
    }
    return forecast;
}

QList<ChargeBand> chargeBandsOf(const ChargeProblem& problem, int applyAt, int lastTurn, int samples,
                                const Progress& progress)
{
    const int stride = std::max(1, (lastTurn + samples - 1) / samples);
    const auto sampleAt = [stride](int turn) { return static_cast<std::size_t>((turn + stride - 1) / stride); };

    const int period = problem.regeneration.period;

    // By charge and sample: the chance that arrives there since the last sample, less the chance that leaves.
    const std::size_t count = sampleAt(lastTurn) + 1;
    std::vector<std::vector<double>> changes(capacity + 1, std::vector<double>(count));
    ChargeFlow flow(problem, applyAt, static_cast<int>(count - 1) * stride, 1e-10);
    const bool finished = flow.run(progress, [&](const ChargeChain::Node& node, const Arrivals& arrivals) {
        std::vector<double>& change = changes[static_cast<std::size_t>(node.stored)];
        arrivals.forEach(period, [&](int turn, double chance) { change[sampleAt(turn)] += chance; });
        for (const auto& [wait, share] : waitsToLeave(node, period)) {
            arrivals.forEach(period, [&](int turn, double chance) {
                if (const std::size_t sample = sampleAt(turn + wait); sample < count) {
                    change[sample] -= chance * share;
                }
            });
        }
    });
    if (!finished) {
        return {};
    }

    QList<ChargeBand> bands;
    std::vector<double> held(capacity + 1);
    for (std::size_t sample = 0; sample < count; ++sample) {
        std::ranges::transform(held, changes, held.begin(), [sample](double before, const std::vector<double>& change) {
            return std::max(0.0, before + change[sample]);
        });
        const Distribution charge(0, held);
        const auto at = [&](double share) { return static_cast<int>(charge.percentile(share).value_or(0)); };
        bands << ChargeBand{static_cast<int>(sample) * stride, at(0.1), at(0.5), at(0.9)};
    }
    return bands;
}

} // namespace yendor::staff
