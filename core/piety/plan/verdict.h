#pragma once

#include "core/piety/plan/doubt.h"
#include "core/piety/plan/outlook.h"
#include "core/piety/rules/conditions.h"

/// The answers that every page, the terminal and the query protocol give.
namespace yendor::piety {

inline constexpr double fairlySafe = 0.95;
inline constexpr double verySafe = 0.99;

enum class Safety { Safe, Risky, Unknown, Unsafe };

constexpr auto enumKeys(Safety)
{
    return std::array{"safe", "risky", "unknown", "unsafe"};
}

/// Safe if the least chance is 95% or more, unsafe if the most is under 50%, and unknown if they are far apart.
[[nodiscard]] Safety safetyOf(Chance chance);

/// What a verdict takes for granted.
enum class Assumption { NothingUnseen, NoAltar, NoLuckItem, TroubleLasts, NoSilentOffence, FewArtifacts };

constexpr auto enumKeys(Assumption)
{
    return std::array{"nothingUnseen", "noAltar", "noLuckItem", "troubleLasts", "noSilentOffence", "fewArtifacts"};
}

struct ConditionCheck {
    Requirement requirement = Requirement::Timeout;
    Chance met{};
    /// The number that it is about, and what that must be. Neither for the place.
    Range now{};
    Range allowed{};
    /// It is met only because nothing has been said against it.
    bool assumed = false;
};

struct TroubleOdds {
    Trouble trouble = Trouble::None;
    /// Both provided that the unknown conditions are met.
    Chance safe{};
    std::optional<qint64> waitFairlySafe{};
};

/// Can I pray?
struct PrayerVerdict {
    Safety safety = Safety::Unknown;
    Chance chance = Chance::unknown();
    /// It may also stand beside a verdict that is not Unknown.
    Doubt doubt = Doubt::NotCovered;
    /// In the order of Requirement; empty if the game is not covered.
    QList<ConditionCheck> conditions{};
    /// The turns to wait, provided that the unknown conditions are met; nothing if waiting cannot do it.
    std::optional<qint64> waitFairlySafe{};
    std::optional<qint64> waitVerySafe{};
    /// The least trouble with which prayer would be fairly safe now, if that is worse than the hero's.
    std::optional<Trouble> safeWith{};
    /// For each kind of trouble; empty if nothing is known of the timeout.
    QList<TroubleOdds> byTrouble{};
    EnumSet<Assumption> assumes{};
    /// Those that the odds rest on.
    Estimates estimates{};
    /// The latest turn on which the timeout can have been rolled, if a roll is known.
    std::optional<qint64> rolledOn{};
    /// With Doubt::Unwatched, the last turn that was watched.
    std::optional<int> unwatchedSince{};
    /// The status line has no turn.
    bool turnHidden = false;

    PrayerOutlook outlook{};
    State hero{};
    Place place{};

    /// The first condition that is sure to fail, the place before all and the timeout last.
    [[nodiscard]] std::optional<Requirement> obstacle() const;
    /// Widens the chance for a doubt that the ledger does not hold, and drops the waits.
    void withhold(Doubt why, Chance wider);
};

/// `now` is the ledger's by the game's own rules: the spoilers' never change what is safe. `rules` is for the rest of
/// the outlook.
[[nodiscard]] PrayerVerdict prayerVerdict(const Ledger& ledger, const Knowledge& now, Trouble trouble, Rules rules);

/// How far is my next gift?
struct GiftVerdict {
    enum class Status {
        PietyUnknown,
        GiftsUnknown,
        Angry,
        Lacking,
        LevelTooLow,
        LuckTooLow,
        Due,
        /// NetHack has no threshold: see nethack::GiftForecast.
        ByChance
    };

    Status status = Status::PietyUnknown;
    State hero{};
    Range threshold{};
    Range lacking{};
    /// Some timeout or a bad record is sure to be paid off first.
    bool owes = false;
};

[[nodiscard]] GiftVerdict giftVerdict(const State& hero, Rules rules);

} // namespace yendor::piety
