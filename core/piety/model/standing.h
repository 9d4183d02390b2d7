#pragma once

#include "core/common/range.h"
#include "core/common/rules.h"

#include <QList>

/// What an amount of piety means. Source: FIQHack pray.c, piety_info(), gift_threshold(), crown_threshold().
namespace yendor::piety {

inline constexpr qint64 crownPiety = 15'000;
inline constexpr qint64 crownRecord = 20;
inline constexpr qint64 giftLevel = 3;
inline constexpr qint64 pietyAfterGift = 2'000;
inline constexpr qint64 pietyAfterCrowning = 5'000;

/// The piety that brings the next gift to a hero who has had `gifts`.
[[nodiscard]] qint64 giftThreshold(qint64 gifts);

/// The piety still lacking for a threshold; never below 0.
[[nodiscard]] constexpr Range lacking(Range piety, Range threshold)
{
    return (threshold - piety).clamped(0, Range::endless);
}

/// A stretch of piety that the game reports in the same words.
struct Band {
    Range piety;
    /// What follows the god's name, such as "favours you deeply".
    QString phrase;

    [[nodiscard]] QString sentence(const QString& god) const
    {
        return god.front().toUpper() + god.sliced(1) + u' ' + phrase + u'.';
    }
};

/// All the bands, angriest first.
[[nodiscard]] const QList<Band>& bands(Rules rules = Rules::Game);
[[nodiscard]] qsizetype bandIndex(qint64 piety, Rules rules = Rules::Game);
[[nodiscard]] const Band& bandOf(qint64 piety, Rules rules = Rules::Game);

} // namespace yendor::piety
