#pragma once

#include "core/game/write/boardupdate.h"

/// Follows what is carried and worn from screen to screen, and credits each message to its amulet.
namespace yendor::amulet {

/// What one screen, or one stretch of a message history, shows.
struct Sighting {
    /// Only those not seen before, in order and single-spaced. Each is one sentence or several. FIQHack's echoed
    /// prompts are among them: "<What do you want to wear? [mn or ?*]: m>".
    QStringList messages{};
    /// The last message ends at --More--.
    bool paused = false;
    /// readMentions() of the whole text, old messages included.
    QList<Mention> listed{};
    /// Whether the status line has `Strngl` or `Breath`. Empty if none is in view.
    std::optional<bool> strangling{};
    std::optional<int> armourClass{};
    bool priest = false;
    /// 3.2.2 and 3.4.3 have no status word, so there only the turn can show that the count must have ended.
    std::optional<int> turn{};
    bool polymorphed = false;
    /// An inventory is in view from its start to its end, so that listing no amulet means carrying none.
    bool wholePack = false;
};

/// One thing that the messages or the inventory said of an amulet.
struct AmuletFinding {
    enum class What { PutOn, TakenOff, Destroyed, Cursed, Showed };

    What what = What::Showed;
    /// Its place in Board::amulets.
    qsizetype amulet = 0;
    /// For `Showed`.
    Sign sign = Sign::WornNoMessage;

    friend bool operator==(const AmuletFinding&, const AmuletFinding&) = default;
};

struct WatchResult {
    Board board{};
    /// One for each of Sighting::listed.
    QList<MergeResult> mergeResults{};
    bool strangling = false;
    /// The places in Sighting::messages of those that bore on amulets.
    QList<qsizetype> usedMessages{};
    QList<AmuletFinding> learned{};
    /// Signs that may have had another cause. They are not on the board: Specimen::record() those that the player
    /// confirms.
    QList<AmuletFinding> doubts{};
};

/// Does what updatedBoard() does, and adds the evidence of the messages. `answers` are hiddenAppearancesIn() the same
/// mentions. Source: do_wear.c, Amulet_on(); timeout.c, choke_dialogue(); zap.c, buzz().
[[nodiscard]] WatchResult watch(const Board& board, const Sighting& sighting, const QList<HiddenAppearance>& answers,
                                bool wasStrangling, std::optional<GameVersion> version);

} // namespace yendor::amulet
