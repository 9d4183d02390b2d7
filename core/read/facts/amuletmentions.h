#pragma once

#include "core/amulet/kind.h"
#include "core/read/facts/facts.h"
#include "core/read/facts/packlist.h"
#include "core/read/frame/frame.h"
#include "core/read/frame/sentences.h"

namespace yendor::amulet {

struct Quote {
    enum class Side { Buy, Sell };

    Side side = Side::Buy;
    int zorkmids = 0;

    friend bool operator==(const Quote&, const Quote&) = default;
};

/// One naming of an amulet in the game's text. Whatever is empty, the text does not say.
struct Mention {
    QChar letter{};
    std::optional<Appearance> appearance{};
    /// It shows as "Amulet of Yendor", as both the real one and the imitation do.
    bool looksLikeYendor = false;
    /// The Eye of the Aethiopica has the identity of its type, ESP.
    std::optional<Kind> identity{};
    bool isArtifact = false;
    Buc buc = Buc::Unknown;
    /// The player's label for the type and name for the item. Free text, which proves nothing.
    QString called{};
    QString named{};
    bool worn = false;
    /// "You see here".
    bool underfoot = false;
    std::optional<Quote> quote{};
    /// A line of the discoveries list, which is about a type and not about an item.
    bool isDiscovery = false;
    qsizetype firstLine = 0;
    qsizetype lastLine = 0;
    /// A line of an inventory or a menu, which is true now, and not a message, which may be old.
    bool isEntry = false;
};

/// The amulets named in menus, messages and whole screens of any version, in reading order.
/// `lines` come from read::plainLines(). Source: objnam.c, xname(), doname() and obj_typename().
[[nodiscard]] QList<Mention> readMentions(const QStringList& lines);
/// The same for a fact that has an {item}.
[[nodiscard]] QList<Mention> mentionsIn(const read::Fact& fact);
/// The same for a frame. A menu with letters that are not the pack's is left out.
[[nodiscard]] QList<Mention> mentionsOn(const read::Frame& frame, const read::PackList& pack);

/// The versions that have every appearance and type mentioned.
[[nodiscard]] GameVersions versionsFitting(const QList<Mention>& mentions);

} // namespace yendor::amulet
