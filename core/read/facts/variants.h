#pragma once

#include <QStringList>

#include <optional>

namespace yendor::read {

/// A variant of NetHack whose rules the almanac does not have.
struct Variant {
    /// "EvilHack". Empty if the text only shows an amulet that no covered game has.
    QString name{};

    friend bool operator==(const Variant&, const Variant&) = default;
};

/// The variant that game text comes from, going by its welcome, banner, version line or amulets. Of several games, the
/// last counts. What a player named or engraved proves nothing. `lines` come from plainLines().
[[nodiscard]] std::optional<Variant> variantOf(const QStringList& lines);

/// The variant that a typed question is about. Here its bare name is enough.
[[nodiscard]] std::optional<Variant> variantAskedAbout(const QString& question);

} // namespace yendor::read
