#pragma once

#include <QtGlobal>

#include <algorithm>
#include <optional>
#include <vector>

namespace yendor {

/// The chances of a run of consecutive whole numbers. They may sum to less than 1, where the rest lies beyond a
/// horizon.
class Distribution
{
public:
    Distribution() = default;
    /// `chances[i]` is the chance of `first + i`. Zeros at either end are dropped.
    Distribution(qint64 first, std::vector<double> chances);

    [[nodiscard]] static Distribution certain(qint64 value);
    [[nodiscard]] static Distribution uniform(qint64 least, qint64 most);

    [[nodiscard]] bool isEmpty() const { return m_chances.empty(); }
    [[nodiscard]] qint64 least() const { return m_first; }
    [[nodiscard]] qint64 most() const { return m_first + std::ssize(m_chances) - 1; }

    [[nodiscard]] double chanceOf(qint64 value) const;
    [[nodiscard]] double chanceAtMost(qint64 value) const
    {
        const qint64 index = std::min(value, most()) - m_first;
        return index < 0 ? 0 : m_cumulative[static_cast<std::size_t>(index)];
    }
    [[nodiscard]] double total() const { return chanceAtMost(most()); }
    [[nodiscard]] double mean() const;

    /// The least value whose cumulative chance reaches `share`, forgiving rounding error; nothing if none does.
    [[nodiscard]] std::optional<qint64> percentile(double share) const;

    /// The distribution of the sum of two independent draws.
    friend Distribution operator+(const Distribution& a, const Distribution& b);

private:
    qint64 m_first = 0;
    std::vector<double> m_chances;
    std::vector<double> m_cumulative;
};

} // namespace yendor
