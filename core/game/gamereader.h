#pragma once

#include "core/game/findings.h"
#include "core/game/game.h"
#include "core/game/othergames.h"
#include "core/game/write/view.h"
#include "core/piety/ledger/tracker.h"

namespace yendor {

/// The one way from game text into a game, for pastes, recordings and queries. It takes a screen at a time, and all
/// that it carries from one to the next is in the game, so reading can stop and resume anywhere.
class GameReader
{
public:
    /// `replayer` saves time if it has followed this game's ledger by the game's rules.
    explicit GameReader(Game game, piety::Replayer replayer = piety::Replayer(Rules::Game), OtherGames others = {});

    /// The player's answers to Findings::hiddenAppearances, for the text that is read next.
    void setAnswers(const QList<amulet::HiddenAppearance>& answers) { m_answers = answers; }

    /// The screens that come next are not known to go on from the last that the game has seen.
    void noteBreak() { m_followsBreak = true; }

    /// These throw InputError at a limit, and the game is then only partly read.
    void read(const read::Frame& screen);
    /// Between screens, `goesOn` gets the share that is done and says whether to go on.
    void readText(const QString& paste, const std::function<bool(double)>& goesOn = {});
    /// For text with no end: drops the findings on amulets.
    void forgetDetails();

    [[nodiscard]] const Game& game() const { return m_game; }
    /// Of the game that is open; what was found for one before it goes with it.
    [[nodiscard]] const Findings& findings() const { return m_findings; }
    [[nodiscard]] const OtherGames& others() const { return m_others; }
    [[nodiscard]] piety::Replayer takeReplayer() { return std::exchange(m_replayer, piety::Replayer(Rules::Game)); }

private:
    void readGames(const read::View& view);
    [[nodiscard]] bool isOfVariant(const read::View& view);
    /// `wordings` are those with which its facts were found.
    void readView(read::View& view, std::pair<GameVersions, GameVersions> wordings);
    [[nodiscard]] Continuity chooseGame(read::View& view);

    Game m_game;
    piety::Replayer m_replayer;
    QList<amulet::HiddenAppearance> m_answers;
    Findings m_findings;
    OtherGames m_others;
    bool m_followsBreak = false;
};

} // namespace yendor
