#pragma once

#include "core/game/gamereader.h"

namespace yendor {

/// What the player has said of the things that a paste could not tell.
struct PasteAnswers {
    QList<amulet::HiddenAppearance> hiddenAppearances{};
    /// From a place in Findings::mentions to the place on the board of the amulet that was meant.
    QMap<qsizetype, qsizetype> meant{};
    /// Those of Findings::doubts that were the amulet's doing.
    QList<amulet::AmuletFinding> confirmed{};
};

struct PastedGame {
    Game game{};
    Findings findings{};
    /// It names the game in the list, and holds those that the text turned away from.
    OtherGames others{};
    PasteAnswers answers{};
    /// For each mention that fits several amulets, their places on the board.
    QMap<qsizetype, QList<qsizetype>> candidates{};

    /// The riddles with no likely answer, the mentions that fit several amulets, and the doubts.
    [[nodiscard]] qsizetype questionCount() const;
};

/// Throws InputError at a limit. See GameReader::readText() for `goesOn`.
[[nodiscard]] PastedGame afterPaste(GameReader reader, const QString& text, const PasteAnswers& answers = {},
                                    const std::function<bool(double)>& goesOn = {});

} // namespace yendor
