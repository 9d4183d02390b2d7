#pragma once

#include "core/amulet/kind.h"
#include "core/amulet/version.h"

/// The encyclopedia's text, from resources/data/amulet.
namespace yendor::amulet {

/// The parts of an entry, in the order in which they are shown. A Reminder is Escape in brief, for other pages.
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
    Versions
};

constexpr auto enumKeys(Topic)
{
    return std::array{"summary", "emergency", "reminder",    "escape",   "worn",  "removed",
                      "eaten",   "carried",   "recognising", "monsters", "found", "versions"};
}

struct Note {
    Topic topic = Topic::Summary;
    QString text{};
    /// The game's file and function; may be empty.
    QString source{};
};

/// Something that the game says. `<...>` in the text stands for a part that varies.
struct Message {
    /// The amulets that can cause it. None, if any can.
    QList<Kind> kinds{};
    QList<Version> versions{};
    QString text{};
    QString meaning{};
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
[[nodiscard]] QList<Note> notesOn(std::optional<Kind> kind, Version version);
[[nodiscard]] QStringList notesOn(std::optional<Kind> kind, Version version, Topic topic);

[[nodiscard]] const QList<Message>& allMessages();
[[nodiscard]] QList<Message> messagesOf(std::optional<Kind> kind, Version version);

[[nodiscard]] const QList<Erratum>& allErrata();
[[nodiscard]] QList<Erratum> errataOn(std::optional<Kind> kind);

/// What else players call an amulet, and the words for its effects.
struct SearchTerms {
    QStringList aliases{};
    QStringList keywords{};
};

[[nodiscard]] SearchTerms searchTermsOf(Kind kind);

} // namespace yendor::amulet
