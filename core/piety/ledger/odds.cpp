#include "core/piety/ledger/odds.h"

#include <QHashFunctions>

#include <numeric>

namespace yendor::piety {
namespace {

/// No case weighs less, so that what is possible never rounds to impossible, nor its opposite to certain.
constexpr double leastWeight = 1e-11;

/// Both lists are in rising order.
template <typename List>
qsizetype sizeOfUnion(const List& a, const List& b)
{
    qsizetype shared = 0;
    for (auto x = a.begin(), y = b.begin(); x != a.end() && y != b.end();) {
        const int order = *x - *y;
        shared += order == 0 ? 1 : 0;
        x += order <= 0 ? 1 : 0;
        y += order >= 0 ? 1 : 0;
    }
    return a.size() + b.size() - shared;
}

template <typename List>
List unionOf(const List& a, const List& b)
{
    List both;
    both.reserve(sizeOfUnion(a, b));
    std::ranges::set_union(a, b, std::back_inserter(both));
    return both;
}

} // namespace

Odds::Odds(int first, int count, double weight)
    : m_cases{{weight, Alternatives(count)}}
{
    std::iota(m_cases.front().alternatives.begin(), m_cases.front().alternatives.end(), first);
}

void Odds::add(const Odds& other, double share)
{
    for (const Case& each : other.m_cases) {
        if (share > 0) {
            m_cases.push_back({each.weight * share, each.alternatives});
        }
    }
}

/// Each list is laid out along a line of the same length, and a case is made of each stretch between two of their cuts.
Odds either(const Odds& a, const Odds& b)
{
    if (a.isEmpty() || b.isEmpty()) {
        return a.isEmpty() ? b : a;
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
    for (bool moreOfFirst = true, moreOfSecond = true; moreOfFirst || moreOfSecond;) {
        const double weight = !moreOfFirst    ? second.left
                              : !moreOfSecond ? first.left
                                              : std::min(first.left, second.left);
        both.m_cases.push_back({weight, unionOf(first.rest.front().alternatives, second.rest.front().alternatives)});
        moreOfFirst = moreOfFirst && first.take(weight);
        moreOfSecond = moreOfSecond && second.take(weight);
    }
    return both;
}

Odds Odds::followedBy(std::span<const Odds> next) const
{
    Odds after;
    for (const Case& each : m_cases) {
        const Odds* any = &next[static_cast<std::size_t>(each.alternatives.front())];
        Odds several;
        for (const int alternative : std::span(each.alternatives).subspan(1)) {
            any = &(several = either(*any, next[static_cast<std::size_t>(alternative)]));
        }
        after.add(*any, each.weight);
    }
    return after;
}

void Odds::renumber(std::span<const int> numbers)
{
    const double sum = total();
    for (Case& each : std::exchange(m_cases, {})) {
        Alternatives& held = each.alternatives;
        std::ranges::transform(held, held.begin(), [&](int old) { return numbers[static_cast<std::size_t>(old)]; });
        std::ranges::sort(held);
        held.erase(std::ranges::unique(held).begin(), held.end());
        if (const auto twin = std::ranges::find(m_cases, held, &Case::alternatives); twin != m_cases.end()) {
            twin->weight += each.weight / sum;
        } else {
            m_cases.push_back({std::max(leastWeight, each.weight / sum), std::move(held)});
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
            const qsizetype both = sizeOfUnion(other.alternatives, lightest.alternatives);
            return other.weight * static_cast<double>(both - other.alternatives.size())
                   + lightest.weight * static_cast<double>(both - lightest.alternatives.size());
        };
        std::vector<double> losses;
        std::transform(m_cases.begin(), m_cases.end() - 1, std::back_inserter(losses), loss);
        Case& home = m_cases[static_cast<std::size_t>(std::ranges::min_element(losses) - losses.begin())];
        const Alternatives both = unionOf(home.alternatives, lightest.alternatives);
        home.alternatives = both; // a copy, since in Qt 6.4 moving one long array onto another leaks
        home.weight += lightest.weight;
    }
}

Chance Odds::chance(std::span<const Chance> within) const
{
    Chance mean;
    Chance bounds{1, 0};
    for (const Case& each : m_cases) {
        Chance inCase{1, 0};
        for (const int alternative : each.alternatives) {
            inCase = inCase | within[static_cast<std::size_t>(alternative)];
        }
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
        for (const int alternative : m_cases[index].alternatives) {
            Share& share = all[static_cast<std::size_t>(alternative)];
            share = {share.weight + m_cases[index].weight, qHashMulti(share.casesHash, index + 1)};
        }
    }
    return all;
}

double Odds::total() const
{
    return std::accumulate(m_cases.begin(), m_cases.end(), 0.0,
                           [](double sum, const Case& each) { return sum + each.weight; });
}

} // namespace yendor::piety
