#pragma once

#include <QtGlobal>

/// The most that the product takes. Past a limit comes a refusal that names it.
namespace yendor::limits {

/// A paste, a game file or a query line.
inline constexpr qsizetype inputMegabytes = 16;
inline constexpr qsizetype inputBytes = inputMegabytes * 1024 * 1024;
/// Rows of a ledger or a staff timeline.
inline constexpr qsizetype events = 10'000;
inline constexpr qsizetype planItems = 500;
/// The size of any amount of piety, gold or turns that is entered. Sums of them are held in 64 bits.
inline constexpr int amount = 2'000'000'000;
inline constexpr int gifts = 30;

inline constexpr int leastLevel = 1;
inline constexpr int mostLevel = 30;
inline constexpr int leastAttribute = 3;
inline constexpr int mostAttribute = 25;

} // namespace yendor::limits
