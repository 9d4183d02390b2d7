#pragma once

#include "core/words/amulet/words.h"

namespace yendor::amulet::words {

/// An encyclopedia entry in plain words, ready to be set for the window or the terminal.
struct Article {
    struct Section {
        /// How the window sets it. Eaten goes with the calculator.
        enum class Setting { Folded, Open, Eaten };

        QString heading{};
        QStringList points{};
        /// The first row holds the titles.
        QList<QStringList> table{};
        Setting setting = Setting::Folded;
    };

    struct Figure {
        QString value{};
        QString caption{};
    };

    struct Pointer {
        QString text{};
        Link link{};
    };

    QString title{};
    /// "deadly", in `tone`.
    QString danger{};
    Tone tone = Tone::Neutral;
    /// What a player who is wearing it must do now. It has no headline for an amulet that can wait.
    Advice alarm{};
    QStringList lead{};
    /// The chief ones, for the window. A section has them all.
    QList<Figure> figures{};
    QList<Section> sections{};
    QList<Pointer> seeAlso{};
    /// How the figures come about, and the source of each statement.
    QStringList working{};
};

/// The entry on one amulet of the version, or with no `kind` on amulets in general.
[[nodiscard]] Article articleOn(std::optional<Kind> kind, Ruleset ruleset);

/// The same, led by the meaning of `message` if that is one of the amulet's. It says how things stand now, which the
/// usual opening cannot.
[[nodiscard]] Article articleOn(Kind kind, Ruleset ruleset, const QString& message);

/// All that a version changed, amulet by amulet.
[[nodiscard]] Article articleOnChanges(GameVersion version);
[[nodiscard]] QString changesTitle(GameVersion version);
[[nodiscard]] Link changesLink(GameVersion version);

/// "NetHack 3.6.7 has no amulet of flying. It is in NetHack 5.0.0."
[[nodiscard]] QString absenceText(Kind kind, GameVersion version);
/// The versions in which a search finds what it cannot in this one. Empty if it does as well here.
[[nodiscard]] QString elsewhereText(const QString& text, GameVersion version);

/// A section's table and points, without its heading.
[[nodiscard]] QString asHtml(const Article::Section& section);
/// The open sections, with their headings.
[[nodiscard]] QString bodyAsHtml(const Article& article);
/// All but the links and the working, wrapped for a terminal.
[[nodiscard]] QString asPlainText(const Article& article);

} // namespace yendor::amulet::words
