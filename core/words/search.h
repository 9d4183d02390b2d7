#pragma once

#include "core/words/link.h"

#include <QStringList>
#include <optional>

namespace yendor {

/// A result of Ctrl+K. Text is plain.
struct SearchHit {
    /// Hits from all tools are merged by this, and otherwise keep their order.
    enum class Match { Exact, Start, Part, Loose };

    QString title{};
    /// A sentence or two. For a game message, what it means.
    QString detail{};
    /// "Amulet", "Offering", "Spell", "Message"
    QString kind{};
    Link link{};
    Match match = Match::Part;
};

/// How `text` matches `name` in any letter case, if it does. Loose means each of its words is in the name, or that
/// the name is in it, as when a whole message line is pasted.
[[nodiscard]] std::optional<SearchHit::Match> matchOf(const QString& text, const QString& name);

/// Best first: the whole name, then its start, a word's start, any part, and words in any order. No text matches all.
[[nodiscard]] QStringList namesMatching(const QString& text, const QStringList& names);

/// A row of "Where the spoilers are wrong". Text is plain.
struct Difference {
    QString topic{};
    /// What the published document says.
    QString published{};
    /// What the game does.
    QString game{};
    /// "NetHack 3.2.2, do.c, goto_level()"
    QString source{};
    /// Danger, if believing the spoiler can kill.
    bool fatal = false;
    /// The page that shows it, if any.
    Link link{};
};

} // namespace yendor
