#pragma once

#include "core/piety/plan/verdict.h"
#include "core/words/piety/words.h"

#include <QMap>

/// All that the planner says of prayer, the next gift or crowning, in either game.
namespace yendor::piety::words {

struct StepWords {
    Offering offering{};
    /// "soldier ant", "5,200 gold (drop 1,800 first)"
    QString offer{};
    /// "at least 4,050", "the gift", "timeout"
    QString result{};
    /// "favours you, or favours you deeply"
    QString reply{};
    Tone tone = Tone::Neutral;
};

struct GoalAnswer {
    /// How the goal stands, in a few words.
    Advice summary{};
    /// The next thing to do.
    Advice lead{};
    QList<StepWords> steps{};
    /// No reply can change the steps, so they may be entered all at once.
    bool isFixed = false;
    /// The most piety that the steps are sure to reach.
    std::optional<qint64> reaches{};
    QStringList working{};
};

/// What a prayer would fix or cost, and whether water would turn holy.
[[nodiscard]] QString prayerOutcomeText(const PrayerVerdict& prayer);

/// For every goal, though only the ledger's own is sure to have steps. `now` goes by `rules`, and `byGame` by the
/// game's.
[[nodiscard]] QMap<Goal, GoalAnswer> goalAnswers(const Ledger& ledger, const Knowledge& now, const Knowledge& byGame,
                                                 const PrayerVerdict& prayer, Rules rules);

} // namespace yendor::piety::words
