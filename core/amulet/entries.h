#pragma once

#include "core/amulet/kind.h"
#include "core/common/gameversion.h"

/// The encyclopedia's text, from resources/data/amulet.
namespace yendor::amulet {

/// The parts of an entry. A Reminder is Escape in brief, for other pages. Worth is whether to wear it, and Cursed how
/// to get a cursed one off.
enum class Topic {
    Summary,
    Emergency,
    Reminder,
    Escape,
    Worn,
    Removed,
    Eaten,
    Carried,
    Recognising,
    Monsters,
    Found,
    GameVersions,
    Worth,
    Cursed,
};

constexpr auto enumKeys(Topic)
{
    return std::array{"summary", "emergency",   "reminder", "escape", "worn",     "removed", "eaten",
                      "carried", "recognising", "monsters", "found",  "versions", "worth",   "cursed"};
}

struct Note {
    Topic topic = Topic::Summary;
    QString text{};
    /// The game's file and function; may be empty.
    QString source{};
};

/// What a version does that the one before it did not. FIQHack comes after 3.4.3.
struct Change {
    /// None, if it concerns amulets in general.
    std::optional<Kind> kind{};
    GameVersion version = GameVersion::NetHack343;
    Note note{};
};

/// Something that the game says. `<...>` in the text stands for a part that varies.
struct Message {
    /// The amulets that can cause it. None, if any can.
    QList<Kind> kinds{};
    QList<GameVersion> versions{};
    QString text{};
    /// What it means, and then what to do.
    QString meaning{};
    /// Only what it means.
    QString gist{};
};

/// A place where the 3.2.2 spoiler and that game part ways.
struct Erratum {
    /// The amulets that it concerns. None, if it concerns them all.
    QList<Kind> kinds{};
    QString subject{};
    QString published{};
    QString game{};
    /// "fatal", "wrong", "misleading", "incomplete" or "loose".
    QString grade{};
    /// Whether the rules switch changes a figure here.
    bool switchable = false;
    QString source{};
};

/// The notes on one amulet, or with no `kind` on amulets in general, in the order of their topics.
[[nodiscard]] QList<Note> notesOn(std::optional<Kind> kind, GameVersion version);
[[nodiscard]] QStringList notesOn(std::optional<Kind> kind, GameVersion version, Topic topic);

/// In the order of the amulets, and then of the versions. Each is also a note on Topic::GameVersions, in every version.
[[nodiscard]] const QList<Change>& allChanges();
/// The version that this one was made from. 3.2.2 has none here.
[[nodiscard]] std::optional<GameVersion> predecessorOf(GameVersion version);

enum class Novelty { Same, Changed, New };

/// How an amulet of the version compares with that of its predecessor.
[[nodiscard]] Novelty noveltyOf(Kind kind, GameVersion version);

[[nodiscard]] const QList<Message>& allMessages();
[[nodiscard]] QList<Message> messagesOf(std::optional<Kind> kind, GameVersion version);

[[nodiscard]] const QList<Erratum>& allErrata();
[[nodiscard]] QList<Erratum> errataOn(std::optional<Kind> kind);

/// What else players call an amulet, and the words for its effects.
struct SearchTerms {
    QStringList aliases{};
    QStringList keywords{};
};

[[nodiscard]] SearchTerms searchTermsOf(Kind kind);

/// A word of the status line, or a place, that points to some amulets.
struct SearchCue {
    bool isStatus = false;
    QStringList spellings{};
    /// The likeliest first.
    QList<Kind> kinds{};
};

[[nodiscard]] QList<SearchCue> searchCuesOf(GameVersion version);

} // namespace yendor::amulet
