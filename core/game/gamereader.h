#pragma once

#include "core/game/game.h"
#include "core/game/write/amuletwatch.h"
#include "core/game/write/ledgerwriter.h"
#include "core/read/facts/variants.h"
#include "core/read/facts/versionproof.h"

namespace yendor {

/// What some text did to the game.
struct Findings {
    /// It is of another game, which has taken the place of the one that was open.
    bool newGame = false;
    /// Some of it is older than what was known, and was passed over.
    bool outdated = false;
    /// It comes from a variant whose rules the almanac lacks. If the variant is named, nothing was read.
    std::optional<read::Variant> variant{};
    /// It tells of a prayer or an offering in a game whose gods are not covered.
    bool godsNotCovered = false;
    /// The hero's figures that it showed.
    Status status{};

    /// The ledger's rows that it added or filled in, and the number of events that the ledger had already.
    QList<piety::Row> rows{};
    qsizetype repeats = 0;

    QList<amulet::Mention> mentions{};
    /// One for each mention.
    QList<amulet::MergeResult> mergeResults{};
    /// The appearances that it hides, each with the answer that was taken.
    QList<amulet::HiddenAppearance> hiddenAppearances{};
    QList<amulet::AmuletFinding> amuletFindings{};
    /// Signs that may have had another cause, for the player to confirm.
    QList<amulet::AmuletFinding> doubts{};

    /// The lines that were understood, counted from 0.
    QSet<qsizetype> usedLines{};
};

/// The one way from game text into a game, for pastes, recordings and queries. It takes a screen at a time, and all
/// that it carries from one to the next is in the game, so reading can stop and resume anywhere.
class GameReader
{
public:
    /// `replayer` saves time if it has followed this game's ledger by the game's rules.
    explicit GameReader(Game game, piety::Replayer replayer = piety::Replayer(Rules::Game));

    /// The player's answers to Findings::riddles, for the text that is read next.
    void setAnswers(const QList<amulet::HiddenAppearance>& answers) { m_answers = answers; }

    /// These throw InputError at a limit, and the game is then only partly read.
    void read(const read::Frame& screen);
    /// Between screens, `goesOn` gets the share that is done and says whether to go on.
    void readText(const QString& paste, const std::function<bool(double)>& goesOn = {});
    /// For text with no end: drops the findings on amulets, and all the games set aside but the first and the last few.
    void forgetDetails();

    [[nodiscard]] const Game& game() const { return m_game; }
    /// Of the game that is open; what was found for one before it goes with it.
    [[nodiscard]] const Findings& findings() const { return m_findings; }
    /// The games that a new one has replaced, oldest first.
    [[nodiscard]] const QList<Game>& setAside() const { return m_setAside; }
    [[nodiscard]] piety::Replayer takeReplayer() { return std::exchange(m_replayer, piety::Replayer(Rules::Game)); }

private:
    void readPart(const read::Frame& screen, QList<read::Sentence> sentences);
    void startNewGame(bool onlyLedger);
    void learnVersion(const read::VersionProof& proof);
    void meetHero(const read::View& view, const std::optional<read::Welcome>& welcome);
    void readPiety(const read::View& view);
    void readAmulets(const read::View& view, const QList<amulet::Mention>& mentions, Status& status);
    void readStatus(const read::View& view, Status status);
    void remember(const read::View& view, const std::optional<read::Welcome>& welcome);

    Game m_game;
    piety::Replayer m_replayer;
    QList<amulet::HiddenAppearance> m_answers;
    Findings m_findings;
    QList<Game> m_setAside;
};

} // namespace yendor
