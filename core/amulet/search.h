#pragma once

#include "core/amulet/entries.h"

namespace yendor::amulet {

/// How an amulet answers to a search, from the best way to the worst.
enum class Relevance {
    Name,
    Abbreviation,
    Status,
    NameStart,
    NamePart,
    Appearance,
    Keyword,
    Place,
    Message,
    NameTypo,
    NamePartTypo,
    KeywordPart,
    AppearancePart,
    MessagePart,
    /// A name or an effect among other words.
    Phrase,
    Description,
    /// From here on, a match is dropped if any amulet has a better sort.
    Background,
    OtherVersionMessage,
    Typo,
};

struct Match {
    Kind kind = Kind::Change;
    Relevance relevance = Relevance::Name;
    /// The appearance, keyword, message or note that matched. Empty where the name did.
    QString context{};
};

/// The version's amulets that fit a name, abbreviation, appearance, effect, message, status word, place or question,
/// best first. Letter case and punctuation are ignored and typos forgiven. Blank text fits them all.
[[nodiscard]] QList<Match> findAmulets(const QString& text, GameVersion version);

struct MessageMatch {
    Message message{};
    /// Whether the text holds the whole message, as against a part of it.
    bool whole = false;
};

/// The messages of any version that the text holds or is a part of. Whole ones come first, then those of `version`.
[[nodiscard]] QList<MessageMatch> findMessages(const QString& text, GameVersion version);

} // namespace yendor::amulet
