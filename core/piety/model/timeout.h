#pragma once

#include "core/common/distribution.h"
#include "core/common/range.h"
#include "core/piety/model/chance.h"

#include <memory>

namespace yendor::piety {

/// What is known of the prayer timeout: bounds that are certain, and odds where there are any.
///
/// With odds, the timeout is `max(floor, X + shift)`, where X is a draw from a shared table, known to lie within a
/// window. Turns and offerings move the shift and messages narrow the window, so a copy is cheap and stays exact.
/// What is taken off by an inexact amount is slack, until a message narrows the window and makes it spread.
class Timeout
{
public:
    static constexpr qint64 atStart = 300;
    /// Source: FIQHack zap.c, makewish().
    static constexpr Range addedByWish{50, 149};

    /// A timeout with bounds but no odds.
    explicit Timeout(Range bounds = Range::atLeast(0))
        : m_bounds(bounds)
    {
    }

    /// The game's rolls. Source: FIQHack pray.c, pleased(), dosacrifice(), angrygods(); rnd.h, rnz().
    [[nodiscard]] static Timeout afterPrayer(bool crowned, bool demigod);
    /// `artifacts` is how many the hero's gods gave before this one.
    [[nodiscard]] static Timeout afterGift(Range artifacts);
    [[nodiscard]] static Timeout afterWrath();

    explicit Timeout(std::shared_ptr<const Distribution> roll);
    /// A roll whose scale is in doubt: it is given the odds of a cautious one. `bounds` are certain.
    Timeout(std::shared_ptr<const Distribution> roll, Range bounds);

    [[nodiscard]] Range bounds() const { return m_bounds; }
    [[nodiscard]] bool hasOdds() const { return m_roll != nullptr; }
    [[nodiscard]] bool hasDoubtfulScale() const { return m_doubtfulScale; }
    [[nodiscard]] Chance chanceAtMost(qint64 limit) const;

    /// Takes off turns or the worth of an offering, down to 0. After an inexact amount the odds are bounds.
    void lower(Range amount);
    void raise(qint64 amount);
    /// Adds one of `addedByWish`.
    void addWish();
    /// Adds one of the shared rolls, or takes it if it is greater.
    void add(const Distribution& roll) { mix(Mix::Sum, roll); }
    void raiseTo(const Distribution& roll) { mix(Mix::Greater, roll); }
    /// Keeps the odds as a least chance, and gives up the bounds: for a roll that is only presumed.
    void loosen();

    /// Narrow it by what was learnt, which the bounds must allow.
    void learnAtMost(qint64 limit);
    void learnAbove(qint64 limit);

    /// Bounds that hold both. The odds survive, as bounds, if the two differ only in what has been taken off, or if one
    /// is sure to be the shorter.
    friend Timeout operator|(const Timeout& a, const Timeout& b);
    friend bool operator==(const Timeout&, const Timeout&) = default;

private:
    enum class Mix { Sum, Greater, Wish };

    void mix(Mix how, const Distribution& roll);
    [[nodiscard]] Timeout mixed(Mix how, const Distribution& roll) const;
    void turnSlackToSpread();
    /// The chance that the table gives a draw of at most this.
    [[nodiscard]] double drawAtMost(qint64 draw) const;
    /// The bounds on the formula's chance over all that the spread allows; empty if the window rules out every draw.
    [[nodiscard]] Chance rollChanceAtMost(qint64 limit) const;
    void dropSpentOdds();

    Range m_bounds;
    std::shared_ptr<const Distribution> m_roll;
    /// How many draws each entry of the table stands for: entry n, for those up to n x m_step.
    qint64 m_step = 1;
    Range m_window;
    qint64 m_shift = 0;
    qint64 m_floor = 0;
    /// The true timeout may be lower than the formula gives, by up to this.
    qint64 m_slack = 0;
    /// X is the draw less some amount from 0 to this, for which there are no odds.
    qint64 m_spread = 0;
    /// The odds stem from a roll whose scale was in doubt.
    bool m_doubtfulScale = false;
};

} // namespace yendor::piety
