#pragma once

#include <QHashFunctions>
#include <QVarLengthArray>

#include <algorithm>
#include <bit>

namespace yendor {

/// A set of small numbers from 0 up, with a bit for each.
class IndexSet
{
public:
    void add(std::size_t index) { wordAt(static_cast<qsizetype>(index / bits)) |= quint64{1} << (index % bits); }

    void add(const IndexSet& other)
    {
        for (qsizetype at = other.m_words.size() - 1; at >= 0; --at) {
            wordAt(at) |= other.m_words[at];
        }
    }

    /// How many of its numbers `other` lacks.
    [[nodiscard]] int countBeyond(const IndexSet& other) const
    {
        int count = 0;
        for (qsizetype at = 0; at < m_words.size(); ++at) {
            count += std::popcount(m_words[at] & ~other.m_words.value(at));
        }
        return count;
    }

    /// In rising order.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (std::size_t first = 0; quint64 word : m_words) {
            for (; word != 0; word &= word - 1) {
                visit(first + static_cast<std::size_t>(std::countr_zero(word)));
            }
            first += bits;
        }
    }

    friend bool operator==(const IndexSet& a, const IndexSet& b)
    {
        return std::ranges::equal(a.m_words, b.m_words, std::equal_to());
    }
    friend std::size_t qHash(const IndexSet& set, std::size_t seed = 0)
    {
        return qHashRange(set.m_words.begin(), set.m_words.end(), seed);
    }

private:
    static constexpr std::size_t bits = 64;

    quint64& wordAt(qsizetype at)
    {
        while (m_words.size() <= at) {
            m_words.append(0);
        }
        return m_words[at];
    }

    /// The last is never 0.
    QVarLengthArray<quint64, 6> m_words;
};

} // namespace yendor
