#pragma once

#include <algorithm>

namespace yendor::piety {

/// A probability, or the bounds on one that depends on something for which no odds can be had.
struct Chance {
    double least = 0;
    double most = 0;

    [[nodiscard]] static constexpr Chance exactly(double chance) { return {chance, chance}; }
    [[nodiscard]] static constexpr Chance certainIf(bool holds) { return exactly(holds ? 1 : 0); }
    [[nodiscard]] static constexpr Chance unknown() { return {0, 1}; }
    [[nodiscard]] static constexpr Chance between(double a, double b) { return {std::min(a, b), std::max(a, b)}; }

    [[nodiscard]] constexpr bool isExact() const { return most - least < 1e-12; }
    [[nodiscard]] constexpr bool isPossible() const { return most > 0; }
    [[nodiscard]] constexpr bool isCertain() const { return least > 1 - 1e-12; }
    [[nodiscard]] constexpr Chance complement() const { return {1 - most, 1 - least}; }

    friend constexpr bool operator==(Chance, Chance) = default;
    friend constexpr Chance operator*(Chance a, Chance b) { return {a.least * b.least, a.most * b.most}; }
    /// The narrowest bounds that hold both.
    friend constexpr Chance operator|(Chance a, Chance b)
    {
        return {std::min(a.least, b.least), std::max(a.most, b.most)};
    }
};

} // namespace yendor::piety
