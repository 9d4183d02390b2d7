#pragma once

#include "core/amulet/catalogue.h"
#include "core/amulet/evidence.h"
#include "core/common/versionname.h"
#include "core/words/advice.h"
#include "core/words/link.h"

#include <QCoreApplication>

/// What the window and the terminal say of amulets.
namespace yendor::amulet::words {

class Text
{
    Q_DECLARE_TR_FUNCTIONS(Amulets)
};

/// Page ids. Each page opens at the amulet whose name is a link's argument.
namespace pages {
inline constexpr auto encyclopedia = "amulet.encyclopedia";
inline constexpr auto identify = "amulet.identify";
inline constexpr auto climb = "amulet.climb";
} // namespace pages

/// The entry on an amulet, or with no `kind` on amulets in general.
[[nodiscard]] Link entryLink(std::optional<Kind> kind);

[[nodiscard]] QString versionNames(const QList<GameVersion>& versions);
/// The last line of a working: the version, the rules followed and the game's `source`.
[[nodiscard]] QString sourceLine(Ruleset ruleset, const QString& source);
/// "The spoiler's rules give <figure>.", or the game's if the spoiler's are in force.
[[nodiscard]] QString oppositeRulesLine(Ruleset ruleset, const QString& figure);

/// A name for a list: "Life saving", "Eye of the Aethiopica".
[[nodiscard]] QString listName(Kind kind);
/// What it does, in a few words.
[[nodiscard]] QString effectLine(Kind kind);
[[nodiscard]] Tone toneOf(Danger danger);
[[nodiscard]] QString dangerName(Danger danger);
/// "90.5% cursed, 9% uncursed, 0.5% blessed"
[[nodiscard]] QString curseText(const CurseOdds& odds);

[[nodiscard]] QString appearanceName(Appearance appearance);
/// "not cursed"
[[nodiscard]] QString statusName(Buc buc);
[[nodiscard]] QString originName(Origin origin);
/// As a choice in a list, with no number of turns.
[[nodiscard]] QString signName(Sign sign);
[[nodiscard]] QString observationText(Observation observation);

/// "oval", `called "esp?"`
[[nodiscard]] QString lookName(const Look& look);
/// Much as the game lists it: "f - cursed oval amulet named spare".
[[nodiscard]] QString specimenName(const Specimen& specimen);
/// What a clue says.
[[nodiscard]] QString clueClaim(const Clue& clue, const Board& board);
/// What a clue says, and of which amulet.
[[nodiscard]] QString clueText(const Clue& clue, const Board& board);

} // namespace yendor::amulet::words
