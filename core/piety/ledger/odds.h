#pragma once

#include "core/common/indexset.h"
#include "core/piety/model/chance.h"

#include <span>
#include <vector>

namespace yendor::piety {

/// The odds between numbered alternatives, where they are known only in part.
///
/// They are a list of cases, each with an exact weight. A case holds one or more alternatives, and there are no odds
/// between those. So a question without odds widens a chance only by the weight of the cases that it comes up in.
class Odds
{
public:
    /// Nothing is possible.
    Odds() = default;
    /// One case, which holds `count` alternatives from `first` on.
    Odds(std::size_t first, std::size_t count, double weight = 1);

    [[nodiscard]] bool isEmpty() const { return m_cases.empty(); }
    [[nodiscard]] std::size_t caseCount() const { return m_cases.size(); }

    /// Adds the cases of `other`, with their weights multiplied by `share`. Like cases are added up.
    void add(const Odds& other, double share);
    /// One of the two holds, and there are no odds on which. The total weight is the greater of theirs.
    friend Odds either(Odds a, const Odds& b);
    /// Each alternative gives way to those of `next[alternative]`. The weights then sum to 1.
    [[nodiscard]] Odds followedBy(std::span<const Odds> next) const;
    /// Each alternative becomes `numbers[alternative]`. Like cases are added up, and the weights then sum to 1.
    void renumber(std::span<const std::size_t> numbers);
    /// Adds each of the lightest cases to the one that is most like it, so that no more than `most` are left.
    void limitCases(std::size_t most);

    /// The chance of something, given its chance in each alternative. The weights must sum to 1.
    [[nodiscard]] Chance chance(std::span<const Chance> within) const;

    struct Share {
        /// The weight of all the cases that hold an alternative.
        double weight = 0;
        /// Equal for alternatives that are in the same cases.
        std::size_t casesHash = 0;
    };
    [[nodiscard]] std::vector<Share> shares(std::size_t alternatives) const;

    friend bool operator==(const Odds&, const Odds&) = default;

private:
    struct Case {
        double weight = 0;
        IndexSet alternatives{};

        friend bool operator==(const Case&, const Case&) = default;
    };

    [[nodiscard]] double total() const;
    /// Adds up like cases, and makes the weights sum to 1.
    void normalise();

    std::vector<Case> m_cases;
};

} // namespace yendor::piety
