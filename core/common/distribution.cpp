#include "core/common/distribution.h"

#include <algorithm>
#include <numeric>

namespace yendor {

Distribution::Distribution(qint64 first, std::vector<double> chances)
    : m_first(first), m_chances(std::move(chances))
{
    while (!m_chances.empty() && m_chances.back() <= 0) {
        m_chances.pop_back();
    }
    const auto start = std::ranges::find_if(m_chances, [](double chance) { return chance > 0; });
    m_first += start - m_chances.begin();
    m_chances.erase(m_chances.begin(), start);

    m_cumulative.resize(m_chances.size());
    std::partial_sum(m_chances.begin(), m_chances.end(), m_cumulative.begin());
}

Distribution Distribution::certain(qint64 value)
{
    return {value, {1.0}};
}

Distribution Distribution::uniform(qint64 least, qint64 most)
{
    const auto count = static_cast<std::size_t>(most - least + 1);
    return {least, std::vector<double>(count, 1.0 / static_cast<double>(count))};
}

double Distribution::chanceOf(qint64 value) const
{
    return value < least() || value > most() ? 0 : m_chances[static_cast<std::size_t>(value - m_first)];
}

double Distribution::mean() const
{
    double sum = 0;
    for (qint64 value = least(); value <= most(); ++value) {
        sum += static_cast<double>(value) * chanceOf(value);
    }
    return sum;
}

std::optional<qint64> Distribution::percentile(double share) const
{
    constexpr double roundingError = 1e-12;
    const auto reached = std::ranges::lower_bound(m_cumulative, share - roundingError);
    if (reached == m_cumulative.end()) {
        return std::nullopt;
    }
    return m_first + (reached - m_cumulative.begin());
}

Distribution operator+(const Distribution& a, const Distribution& b)
{
    if (a.isEmpty() || b.isEmpty()) {
        return {};
    }
    std::vector<double> sums(a.m_chances.size() + b.m_chances.size() - 1);
    for (std::size_t i = 0; i < a.m_chances.size(); ++i) {
        const double chance = a.m_chances[i];
        if (chance > 0) {
            double* sum = &sums[i];
            for (const double other : b.m_chances) {
                *sum++ += chance * other;
            }
        }
    }
    return {a.m_first + b.m_first, std::move(sums)};
}

} // namespace yendor
