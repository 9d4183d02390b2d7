#pragma once

#include "core/game/gameanalysis.h"
#include "core/words/advice.h"
#include "core/words/link.h"

#include <QCoreApplication>

/// The whole game at a glance: the words of the Now page.
namespace yendor::now {

class Text
{
    Q_DECLARE_TR_FUNCTIONS(NowSummary)
};

/// "Lawful Valkyrie of Tyr", as far as that is known.
[[nodiscard]] QString heroTitle(const GameAnalysis& analysis);
/// "Level 7", "HP 41 of 62" and so on, for each figure that is known.
[[nodiscard]] QStringList heroFacts(const GameAnalysis& analysis);

/// Something that cannot wait.
struct Alert {
    QString title{};
    Advice advice{};
    QString linkText{};
    Link link{};
};

[[nodiscard]] std::optional<Alert> alertFor(const GameAnalysis& analysis);

struct PrayerOdds {
    QString trouble{};
    piety::Chance chance{};
    Tone tone = Tone::Neutral;
    /// "66%"
    QString figure{};
    /// "95% in 729 turns"
    QString wait{};
    /// It is the trouble that the hero is in.
    bool current = false;
};

/// One for each kind of trouble; none if they would all say that nothing is known.
[[nodiscard]] QList<PrayerOdds> prayerOdds(const GameAnalysis& analysis);
/// What the prayer verdict takes for granted, beyond what its own reason says.
[[nodiscard]] QString prayerNote(const GameAnalysis& analysis);

struct GiftSummary {
    Advice advice{};
    /// Nothing if there is no piety to show.
    std::optional<Range> piety{};
    /// What lies ahead, with its name: "Gift 10,000".
    QList<std::pair<qint64, QString>> thresholds{};
};

[[nodiscard]] GiftSummary nextGift(const GameAnalysis& analysis);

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
/// The ledger's last events, newest first.
[[nodiscard]] QList<Line> latestEvents(const GameAnalysis& analysis, qsizetype most);

} // namespace yendor::now
