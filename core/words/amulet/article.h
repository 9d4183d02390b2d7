#pragma once

#include "core/words/amulet/words.h"

namespace yendor::amulet::words {

/// An encyclopedia entry in plain words, ready to be set for the window or the terminal.
struct Article {
    struct Section {
        QString heading{};
        QStringList points{};
        /// The first row holds the titles.
        QList<QStringList> table{};
    };

    struct Pointer {
        QString text{};
        Link link{};
    };

    QString title{};
    Tone tone = Tone::Neutral;
    /// What a player must read first.
    QStringList lead{};
    QList<Section> sections{};
    QList<Pointer> seeAlso{};
    /// How the figures come about, and the source of each statement.
    QStringList working{};
};

/// The entry on one amulet of the version, or with no `kind` on amulets in general.
[[nodiscard]] Article articleOn(std::optional<Kind> kind, Ruleset ruleset);

/// All that a version changed, amulet by amulet.
[[nodiscard]] Article articleOnChanges(Version version);
[[nodiscard]] QString changesTitle(Version version);
[[nodiscard]] Link changesLink(Version version);

/// "NetHack 3.6.7 has no amulet of flying. It is in NetHack 5.0.0."
[[nodiscard]] QString absenceText(Kind kind, Version version);
/// The versions in which a search finds what it cannot in this one. Empty if it does as well here.
[[nodiscard]] QString elsewhereText(const QString& text, Version version);

/// All but the title, the lead and the working. A link's address is "page#argument".
[[nodiscard]] QString bodyAsHtml(const Article& article);
/// All but the links and the working, wrapped for a terminal.
[[nodiscard]] QString asPlainText(const Article& article);

} // namespace yendor::amulet::words
