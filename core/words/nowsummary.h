#pragma once

#include "core/words/alert.h"

/// The whole game at a glance: the words of the Now page.
namespace yendor::now {

/// "Astrid, lawful Valkyrie of Tyr", as far as that is known.
[[nodiscard]] QString heroTitle(const GameAnalysis& analysis);
/// "Level 7", "HP 41 of 62" and so on, for each figure that is known.
[[nodiscard]] QStringList heroFacts(const GameAnalysis& analysis);

/// False in an emergency that the hero would not live to wait out.
[[nodiscard]] bool hasTimeToWait(const GameAnalysis& analysis);
/// Whether to pray, with no advice to wait unless there is time to.
[[nodiscard]] Advice prayerAnswer(const GameAnalysis& analysis);
/// The keys that make a followed game show its turns; empty if it does, or if the verdict gives them.
[[nodiscard]] QString timeHint(const GameAnalysis& analysis);

struct GiftSummary {
    Advice advice{};
    /// Nothing if there is no piety to show.
    std::optional<Range> piety{};
    /// What lies ahead, with its name: "Gift 10,000".
    QList<std::pair<qint64, QString>> thresholds{};
};

/// Nothing if there is nothing to say yet.
[[nodiscard]] std::optional<GiftSummary> nextGift(const GameAnalysis& analysis);

struct Line {
    /// An inventory letter or a turn.
    QString lead{};
    QString title{};
    QString detail{};
    /// What to do about it, or what came of it.
    QString outcome{};
    Tone tone = Tone::Neutral;
    Link link{};
    /// For an event, the earliest turn on which it can have happened.
    qint64 turn = 0;
};

/// At most `most` of those that still exist, the ones in the pack first.
[[nodiscard]] QList<Line> amuletLines(const Game& game, qsizetype most);
/// The hero's own god's first, and then the most recently seen.
[[nodiscard]] QList<Line> altarLines(const GameAnalysis& analysis, qsizetype most);

} // namespace yendor::now
