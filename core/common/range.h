#pragma once

#include <QtGlobal>

#include <algorithm>

namespace yendor {

/// The whole numbers from `least` to `most`, both included: what is known of a hidden number.
/// An exact value is a range of no width, and an end at ±endless is not known at all.
struct Range {
    static constexpr qint64 endless = qint64{1} << 58;

    qint64 least = -endless;
    qint64 most = endless;

    [[nodiscard]] static constexpr Range exactly(qint64 value) { return {value, value}; }
    [[nodiscard]] static constexpr Range atLeast(qint64 value) { return {value, endless}; }
    [[nodiscard]] static constexpr Range atMost(qint64 value) { return {-endless, value}; }

    [[nodiscard]] constexpr bool isEmpty() const { return least > most; }
    [[nodiscard]] constexpr bool isExact() const { return least == most; }
    [[nodiscard]] constexpr bool hasLeast() const { return least > -endless; }
    [[nodiscard]] constexpr bool hasMost() const { return most < endless; }
    [[nodiscard]] constexpr bool contains(qint64 value) const { return least <= value && value <= most; }
    [[nodiscard]] constexpr bool contains(Range other) const { return least <= other.least && other.most <= most; }

    /// The range under a function that never falls. An unknown end stays unknown, unless the function bounds it.
    template <typename Rising>
    [[nodiscard]] constexpr Range mapped(Rising function) const
    {
        return {saturated(function(least)), saturated(function(most))};
    }

    [[nodiscard]] constexpr Range clamped(qint64 floor, qint64 ceiling) const
    {
        return {std::clamp(least, floor, ceiling), std::clamp(most, floor, ceiling)};
    }

    /// What both allow; possibly empty.
    friend constexpr Range operator&(Range a, Range b)
    {
        return {std::max(a.least, b.least), std::min(a.most, b.most)};
    }

    /// The narrowest range that holds both.
    friend constexpr Range operator|(Range a, Range b)
    {
        if (a.isEmpty() || b.isEmpty()) {
            return a.isEmpty() ? b : a;
        }
        return {std::min(a.least, b.least), std::max(a.most, b.most)};
    }

    friend constexpr Range operator+(Range a, Range b)
    {
        return {saturated(a.least + b.least), saturated(a.most + b.most)};
    }
    friend constexpr Range operator-(Range a) { return {-a.most, -a.least}; }
    friend constexpr Range operator-(Range a, Range b) { return a + -b; }
    friend constexpr Range operator+(Range a, qint64 b) { return a + exactly(b); }
    friend constexpr Range operator-(Range a, qint64 b) { return a + exactly(-b); }
    friend constexpr bool operator==(Range, Range) = default;

private:
    /// No true figure comes near 2^48, so one beyond it can only have come from an unknown end.
    static constexpr qint64 saturated(qint64 value)
    {
        constexpr qint64 horizon = qint64{1} << 48;
        return value > horizon ? endless : value < -horizon ? -endless : value;
    }
};

} // namespace yendor
