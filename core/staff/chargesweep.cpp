#include "core/staff/chargesweep.h"

#include "core/staff/chargechain.h"

#include <cmath>

namespace yendor::staff {
namespace {

/// Finds a rule's means. They need no clock: each visit to a node adds its mean wait. Only a leak lowers the charge,
/// so a pass through the nodes in order of charge carries all probability as far as its next leak.
class RuleScorer
{
public:
    RuleScorer(ChargeChain& chain, const ChargeProblem& problem, int applyAt)
        : m_chain(chain), m_problem(problem), m_score{.applyAt = applyAt, .verdict = RuleScore::Verdict::Doubtful}
    {
        m_chain.setRule(applyAt);
        add(ChargeChain::start, 1);
    }

    /// Gives up once the mean is known to be above `mostTurns`; and, if `sureOnly`, once the rule is known to stall.
    RuleScore score(double mostTurns, bool sureOnly, const std::function<bool()>& isWanted)
    {
        constexpr double allButSure = 1 - 1e-5;
        const auto isOpen = [&] {
            return m_waiting > 1e-8 && m_score.turns <= mostTurns
                   && (!sureOnly || m_score.chance + m_waiting >= allButSure);
        };
        const int mostPasses = static_cast<int>(farSlower) * chargeHorizon / (m_problem.quietTurns() + 1);
        for (int pass = 0; pass < mostPasses && isOpen() && isWanted(); ++pass) {
            for (std::vector<ChargeChain::Id>& level : m_levels) {
                for (const ChargeChain::Id id : std::exchange(level, {})) {
                    visit(id);
                }
            }
        }
        if (m_score.chance >= allButSure && m_score.turns <= mostTurns) {
            m_score.verdict = RuleScore::Verdict::Sure;
        }
        return m_score;
    }

private:
    void add(ChargeChain::Id id, double chance)
    {
        m_chances.resize(m_chain.size());
        if (m_chances[id] == 0) {
            m_levels.at(static_cast<std::size_t>(m_chain.node(id).stored)).push_back(id);
        }
        m_chances[id] += chance;
        m_waiting += chance;
    }

    void visit(ChargeChain::Id id)
    {
        const double chance = std::exchange(m_chances[id], 0);
        m_waiting -= chance;
        const ChargeChain::Node& node = m_chain.expanded(id);
        if (!node.ends) {
            m_score.chance += chance;
        }
        for (std::size_t way = 0; way < node.next.size() && chance * (*node.ends)[way].chance > 1e-12; ++way) {
            const WaitEnd& end = (*node.ends)[way];
            if (node.next[way] != ChargeChain::stuck) {
                m_score.turns += chance * end.weightedTurns;
                m_score.applies += chance * end.chance;
                m_score.leaked += end.leaks ? chance * end.chance * m_problem.staff.loss(node.stored) : 0;
                add(node.next[way], chance * end.chance);
            }
        }
    }

    ChargeChain& m_chain;
    const ChargeProblem& m_problem;
    RuleScore m_score;
    /// The probability waiting at each node, its sum, and by charge the nodes that have any.
    std::vector<double> m_chances;
    double m_waiting = 0;
    std::array<std::vector<ChargeChain::Id>, capacity + 1> m_levels;
};

std::optional<RuleScore> recommendation(const Sweep& sweep)
{
    // Means that agree to three decimals are a tie, which goes to the quicker rule.
    const auto rank = [&](const RuleScore& rule) {
        return sweep.fastest ? std::pair(std::round(1000 * rule.applies), rule.turns)
                             : std::pair(-rule.chance, rule.turns);
    };
    std::optional<RuleScore> best;
    for (const RuleScore& rule : sweep.rules) {
        const bool qualifies = sweep.fastest ? rule.verdict == RuleScore::Verdict::Sure
                                                   && rule.turns <= recommendedSlack * sweep.fastest->turns
                                             : rule.verdict == RuleScore::Verdict::Doubtful;
        if (qualifies && (!best || rank(rule) < rank(*best))) {
            best = rule;
        }
    }
    return best;
}

} // namespace

std::optional<Sweep> sweepOf(const ChargeProblem& problem, const Progress& progress, SweepDepth depth)
{
    Sweep sweep{.reach = reachOf(problem, 0)};
    if (problem.readyAt(0) > problem.maxEnergy) {
        return sweep;
    }
    const auto first = static_cast<int>(problem.readyAt(0));
    const auto last = static_cast<int>(std::min<qint64>(problem.richAt(0), problem.maxEnergy));

    ChargeChain chain(problem, first);
    for (int applyAt = first; applyAt <= last; ++applyAt) {
        const auto isWanted = [&] { return !progress || progress((applyAt - first) / (last - first + 1.0)); };
        const Reach reach = reachOf(problem, applyAt);
        if (reach.mostStored > sweep.reach.mostStored) {
            sweep.reach = reach;
        }
        RuleScore rule{.applyAt = applyAt};
        if (reach.isReachable()) {
            const bool brief = depth == SweepDepth::Brief;
            const double slack = brief ? recommendedSlack : farSlower;
            const double mostTurns =
                std::min<double>(sweep.fastest ? slack * sweep.fastest->turns : chargeHorizon, chargeHorizon);
            rule = RuleScorer(chain, problem, applyAt).score(mostTurns, brief || sweep.fastest, isWanted);
        }
        if (!isWanted()) {
            return std::nullopt;
        }
        if (rule.verdict == RuleScore::Verdict::Sure && (!sweep.fastest || rule.turns < sweep.fastest->turns)) {
            sweep.fastest = rule;
        }
        sweep.rules << rule;
    }
    sweep.recommended = recommendation(sweep);
    return sweep;
}

} // namespace yendor::staff
