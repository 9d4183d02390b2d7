#include "core/piety/rules/trial.h"

namespace yendor::piety {

Trial::Trial(Outcome& outcome, const Context& context, std::span<const Fork> script)
    : outcome(outcome), hero(outcome.state), m_context(context), m_script(script)
{
}

bool Trial::happens(Chance chance)
{
    if (!chance.isPossible() || chance.least >= 1) {
        return chance.isPossible();
    }
    const auto depth = static_cast<std::size_t>(outcome.forks.size());
    const bool taken = depth >= m_script.size() || m_script[depth].taken;
    outcome.forks.append({chance, taken});
    return taken;
}

bool Trial::happensAsEstimated(QStringView key)
{
    const qsizetype index = estimateIndex(key);
    outcome.estimates.set(static_cast<std::size_t>(index));
    return happens(Chance::exactly(allEstimates().at(index).chance));
}

bool Trial::isAtLeast(Range& value, Range threshold)
{
    const Range reaching = value & Range::atLeast(threshold.least);
    const Range falling = value & Range::atMost((threshold - 1).most);
    const bool reached = falling.isEmpty() || (!reaching.isEmpty() && guess());
    value = reached ? reaching : falling;
    return reached;
}

bool Trial::timeoutIsAtMost(qint64 limit)
{
    const bool within = happens(hero.timeout.chanceAtMost(limit));
    if (within) {
        hero.timeout.learnAtMost(limit);
    } else {
        hero.timeout.learnAbove(limit);
    }
    return within;
}

void Trial::sayIf(Range& value, Range when, const Message& message)
{
    const Message* seen = heard(message.kind);
    if (seen && seen->value == message.value) {
        require(value, when);
    }
    if (when.contains(value)) {
        say(message);
    }
}

void Trial::require(Range& value, Range allowed)
{
    const Range left = value & allowed;
    require(!left.isEmpty());
    if (!left.isEmpty()) {
        value = left;
    }
}

} // namespace yendor::piety
