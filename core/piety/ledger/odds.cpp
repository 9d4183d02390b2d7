#include "core/piety/ledger/odds.h"

#include <QHash>
#include <QHashFunctions>

#include <numeric>

namespace yendor::piety {
namespace {

/// No case weighs less, so that what is possible never rounds to impossible, nor its opposite to certain.
constexpr double leastWeight = 1e-11;

} // namespace

Odds::Odds(std::size_t first, std::size_t count, double weight)
    : m_cases{{weight}}
{
    for (std::size_t index = first; index < first + count; ++index) {
        m_cases.front().alternatives.add(index);
    }
}

void Odds::add(const Odds& other, double share)
{
    if (share <= 0) {
        return;
    }
    for (const Case& each : other.m_cases) {
        if (const auto twin = std::ranges::find(m_cases, each.alternatives, &Case::alternatives);
            twin != m_cases.end()) {
            twin->weight += each.weight * share;
        } else {
            m_cases.push_back({each.weight * share, each.alternatives});
        }
    }
}

/// Each list is laid out along a line of the same length, and a case is made of each stretch between two of their cuts.
Odds either(Odds a, const Odds& b)
{
    if (a.isEmpty()) {
        return b;
    }
    if (b.isEmpty()) {
        return a;
    }
    struct Cursor {
        std::span<const Odds::Case> rest;
        double scale;
        double left = rest.front().weight * scale;

        /// Returns false at the end of the list.
        bool take(double weight)
        {
            constexpr double roundingError = 1e-9;
            left -= weight;
            if (left > roundingError * rest.front().weight * scale) {
                return true;
            }
            const bool goesOn = rest.size() > 1;
            rest = rest.subspan(goesOn ? 1 : 0);
            left = rest.front().weight * scale;
            return goesOn;
        }
    };
    const double length = std::max(a.total(), b.total());
    Cursor first{a.m_cases, length / a.total()};
    Cursor second{b.m_cases, length / b.total()};
    Odds both;
    both.m_cases.reserve(a.m_cases.size() + b.m_cases.size());
    for (bool moreOfFirst = true, moreOfSecond = true; moreOfFirst || moreOfSecond;) {
        const double weight = !moreOfFirst    ? second.left
                              : !moreOfSecond ? first.left
                                              : std::min(first.left, second.left);
        both.m_cases.push_back({weight, first.rest.front().alternatives});
        both.m_cases.back().alternatives.add(second.rest.front().alternatives);
        moreOfFirst = moreOfFirst && first.take(weight);
        moreOfSecond = moreOfSecond && second.take(weight);
    }
    return both;
}

Odds Odds::followedBy(std::span<const Odds> next) const
{
    Odds after;
    after.m_cases.reserve(m_cases.size());
    for (const Case& each : m_cases) {
        Odds any;
        each.alternatives.forEach([&](std::size_t index) { any = either(std::move(any), next[index]); });
        for (Case& part : any.m_cases) {
            after.m_cases.push_back({part.weight * each.weight, std::move(part.alternatives)});
        }
    }
    after.normalise();
    return after;
}

void Odds::renumber(std::span<const std::size_t> numbers)
{
    for (Case& each : m_cases) {
        std::exchange(each.alternatives, {}).forEach([&](std::size_t old) { each.alternatives.add(numbers[old]); });
    }
    normalise();
}

void Odds::normalise()
{
    const double sum = total();
    QHash<IndexSet, std::size_t> places;
    places.reserve(std::ssize(m_cases));
    for (Case& each : std::exchange(m_cases, {})) {
        if (const std::size_t twin = places.value(each.alternatives, m_cases.size()); twin < m_cases.size()) {
            m_cases[twin].weight += each.weight / sum;
        } else {
            places.insert(each.alternatives, twin);
            m_cases.push_back({std::max(leastWeight, each.weight / sum), std::move(each.alternatives)});
        }
    }
    if (m_cases.size() == 1) {
        m_cases.front().weight = 1;
    }
}

void Odds::limitCases(std::size_t most)
{
    if (m_cases.size() > most) {
        std::ranges::stable_sort(m_cases, std::greater(), &Case::weight);
    }
    for (; m_cases.size() > most; m_cases.pop_back()) {
        const Case& lightest = m_cases.back();
        // Each of the two loses its odds by as many alternatives as it gains.
        const auto loss = [&](const Case& other) {
            return other.weight * lightest.alternatives.countBeyond(other.alternatives)
                   + lightest.weight * other.alternatives.countBeyond(lightest.alternatives);
        };
        QVarLengthArray<double> losses;
        std::ranges::transform(std::span(m_cases).first(most), std::back_inserter(losses), loss);
        Case& home = m_cases[static_cast<std::size_t>(std::ranges::min_element(losses) - losses.begin())];
        home.alternatives.add(lightest.alternatives);
        home.weight += lightest.weight;
    }
}

Chance Odds::chance(std::span<const Chance> within) const
{
    Chance mean;
    Chance bounds{1, 0};
    for (const Case& each : m_cases) {
        Chance inCase{1, 0};
        each.alternatives.forEach([&](std::size_t index) { inCase = inCase | within[index]; });
        mean = {mean.least + each.weight * inCase.least, mean.most + each.weight * inCase.most};
        bounds = bounds | inCase;
    }
    const double ceiling = bounds.least < 1 ? std::max(bounds.least, 1 - leastWeight) : 1;
    return {std::clamp(mean.least, bounds.least, std::min(ceiling, bounds.most)),
            std::clamp(mean.most, bounds.least, bounds.most)};
}

std::vector<Odds::Share> Odds::shares(std::size_t alternatives) const
{
    std::vector<Share> all(alternatives);
    for (std::size_t index = 0; index < m_cases.size(); ++index) {
        const std::size_t mark = qHash(index + 1);
        m_cases[index].alternatives.forEach([&](std::size_t alternative) {
            Share& share = all[alternative];
            share = {share.weight + m_cases[index].weight, share.casesHash + mark};
        });
    }
    return all;
}

double Odds::total() const
{
    return std::accumulate(m_cases.begin(), m_cases.end(), 0.0,
                           [](double sum, const Case& each) { return sum + each.weight; });
}

} // namespace yendor::piety
