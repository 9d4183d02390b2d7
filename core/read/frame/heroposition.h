#pragma once

#include <QPoint>

#include <optional>

namespace yendor::read {

/// Where the hero is on the map. A recording shows that by the cursor, which a paste lacks.
struct HeroPosition {
    /// The last piece of dungeon that was drawn there, before the hero or anything else covered it.
    enum class Ground : char { Hidden, Floor, Altar };

    QPoint cell{};
    Ground ground = Ground::Hidden;

    friend bool operator==(const HeroPosition&, const HeroPosition&) = default;
};

/// What a character of the map shows; nullopt for one that may cover the ground, or is no place to stand.
[[nodiscard]] constexpr std::optional<HeroPosition::Ground> groundShownBy(char16_t glyph)
{
    switch (glyph) {
    case u' ': return HeroPosition::Ground::Hidden;
    case u'_':
    case u'Ω':
    case u'π': return HeroPosition::Ground::Altar;
    case u'.':
    case u'·':
    case u'∙':
    case u'#':
    case u'░':
    case u'▒':
    case u'<':
    case u'>':
    case u'{':
    case u'⌠': return HeroPosition::Ground::Floor;
    default: return std::nullopt;
    }
}

} // namespace yendor::read
