#pragma once

#include "core/piety/ledger/tracker.h"
#include "core/words/advice.h"
#include "core/words/link.h"

#include <QCoreApplication>

/// What the window and the terminal say of piety.
namespace yendor::piety::words {

class Text
{
    Q_DECLARE_TR_FUNCTIONS(Piety)
};

/// Page ids.
namespace pages {
inline constexpr auto ledger = "piety.ledger";
inline constexpr auto planner = "piety.planner";
inline constexpr auto tables = "piety.tables";
} // namespace pages

enum class Table { Standing, Offerings, Messages, Priest };

constexpr auto enumKeys(Table)
{
    return std::array{"standing", "offerings", "messages", "priest"};
}

/// The planner, at the steps to one goal.
[[nodiscard]] Link plannerLink(Goal goal);
/// From a data table's name for a page, a table or a goal.
[[nodiscard]] Link linkNamed(const QString& name);
/// One of the tables, searched for some text.
[[nodiscard]] Link tableLink(Table table, const QString& search = {});

/// A least chance below this tells the player nothing.
inline constexpr double slightChance = 0.0005;

/// "66.2%", "at least 66.2%", "20% to 40%", "unknown"
[[nodiscard]] QString chanceText(Chance chance);

/// "jackal corpse", "1,250 gold"
[[nodiscard]] QString offeringName(const Offering& offering);
/// The same, with what sets a corpse apart: "jackal corpse (pet, 60 turns old)"
[[nodiscard]] QString offeringText(const Offering& offering);
[[nodiscard]] QString eventText(const Event& event, Role pantheon);

[[nodiscard]] QString attributeName(Attribute attribute);
/// The choices for an attribute that is not a number, in order of value; otherwise empty.
[[nodiscard]] QStringList attributeChoices(Attribute attribute);
[[nodiscard]] QString troubleName(std::optional<Trouble> trouble);
/// "Tyr (lawful)"
[[nodiscard]] QString altarName(Altar altar, Role pantheon);
[[nodiscard]] QString placeText(Place place, Role pantheon);
/// Each place where the hero may be.
[[nodiscard]] QString placeText(const Knowledge& now);

/// The game's sentence for this piety; empty if the range spans more than one.
[[nodiscard]] QString bandSentence(Range piety, God god, Rules rules);
/// The messages on one line, less those that every such event brings.
[[nodiscard]] QString messagesText(const Messages& messages, Rules rules);

struct EffectWords {
    /// For a table: "timeout"
    QString name;
    /// What happens, as a sentence.
    QString sentence;
    Tone tone = Tone::Neutral;
};

[[nodiscard]] EffectWords wordsFor(Effect effect);
[[nodiscard]] EffectWords wordsFor(Effect effect, GameVersion version);
/// "FIQHack", "NetHack 3.6.7 or 5.0.0"
[[nodiscard]] QString gameTitle(GameVersions versions);

/// The game version, and the place in its source.
[[nodiscard]] QString sourceLine(Rules rules, const QString& place);

} // namespace yendor::piety::words
