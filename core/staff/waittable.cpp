#include "core/staff/waittable.h"

#include "core/staff/chargeproblem.h"

#include <span>

namespace yendor::staff {
namespace {

/// The chances of the energy gained so far, by the heroes who are still waiting.
struct Gains {
    qint64 least = 0;
    std::vector<double> chances{1.0};

    void tick(int mostGain, qint64 toFull)
    {
        if (least == toFull) {
            return;
        }
        std::vector<double> next(chances.size() + static_cast<std::size_t>(mostGain) - 1);
        const double share = 1.0 / mostGain;
        for (auto from = next.begin(); from != next.begin() + mostGain; ++from) {
            std::ranges::transform(chances, std::span(from, next.end()), from,
                                   [share](double chance, double sum) { return sum + share * chance; });
        }
        for (++least; least + std::ssize(next) - 1 > toFull; next.pop_back()) {
            next.rbegin()[1] += next.back();
        }
        chances = std::move(next);
    }

    void trim()
    {
        const auto matters = [](double chance) { return chance > 1e-19; };
        while (!chances.empty() && !matters(chances.back())) {
            chances.pop_back();
        }
        const auto first = std::ranges::find_if(chances, matters);
        least += first - chances.begin();
        chances.erase(chances.begin(), first);
    }
};

} // namespace

const std::vector<WaitEnd>& WaitTable::ends(WaitTerms terms)
{
    // Terms that differ only in what cannot come into play share an entry.
    const int mostGain = m_regeneration.mostGain;
    terms.toReady = std::max<qint64>(terms.toReady, 0);
    if (terms.quietTurns == 0 || terms.toOverflow > std::min(terms.toReady + mostGain, terms.toFull)) {
        terms.toOverflow = Range::endless;
    }
    terms.toOverflow = std::max(terms.toOverflow, terms.toReady);
    const qint64 heldTicks =
        terms.toOverflow == Range::endless ? 0 : m_regeneration.ticksIn(terms.quietTurns + 1, terms.untilTick);
    terms.toFull = std::min(terms.toFull, std::max(terms.toReady + mostGain, heldTicks * mostGain));

    auto known = m_known.find(terms);
    if (known == m_known.end()) {
        known = m_known.emplace(terms, walk(terms)).first;
    }
    return known->second;
}

std::vector<WaitEnd> WaitTable::walk(const WaitTerms& terms) const
{
    const int period = m_regeneration.period;
    if (terms.toReady > std::min(terms.toFull, m_regeneration.ticksIn(chargeHorizon, 1) * m_regeneration.mostGain)) {
        return {};
    }

    std::map<std::tuple<qint64, bool, int>, WaitEnd> endings;
    Gains gains;
    int nextTick = terms.untilTick;
    for (int turn = 1; turn <= chargeHorizon && !gains.chances.empty();) {
        if (turn == nextTick) {
            gains.tick(m_regeneration.mostGain, terms.toFull);
            nextTick += period;
        }
        const bool leaks = turn > terms.quietTurns;
        const Range applying = Range{gains.least, gains.least + std::ssize(gains.chances) - 1}
                               & Range{terms.toReady, leaks ? Range::endless : terms.toOverflow - 1};
        for (qint64 gain = applying.least; gain <= applying.most; ++gain) {
            const double chance = std::exchange(gains.chances[static_cast<std::size_t>(gain - gains.least)], 0);
            const WaitEnd fresh{.gain = static_cast<int>(gain), .leaks = leaks, .firstTurn = turn};
            WaitEnd& end = endings.try_emplace({gain, leaks, turn % period}, fresh).first->second;
            end.chances.resize(static_cast<std::size_t>((turn - end.firstTurn) / period));
            end.chances.push_back(chance);
            end.chance += chance;
            end.weightedTurns += chance * turn;
        }
        gains.trim();
        turn = leaks ? nextTick : std::min(nextTick, terms.quietTurns + 1);
    }

    std::vector<WaitEnd> result;
    result.reserve(endings.size());
    for (auto& [key, end] : endings) {
        result.push_back(std::move(end));
    }
    std::ranges::stable_sort(result, std::greater(), &WaitEnd::chance);
    return result;
}

} // namespace yendor::staff
