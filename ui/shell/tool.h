#pragma once

#include "ui/shell/page.h"

#include <functional>
#include <memory>

namespace yendor::ui {

struct PageInfo {
    /// Unique in the window, and kept in the settings: "piety.ledger".
    QString id{};
    /// Its name in the sidebar. Keep it to a word or two.
    QString title{};
    /// Called when the page is first shown: makePage<LedgerPage>.
    std::function<std::unique_ptr<Page>(GameDocument&)> create{};
    /// The question that it answers, in a line. It is its tooltip, and Ctrl+K searches it.
    QString summary{};
};

template <typename PageType>
[[nodiscard]] std::unique_ptr<Page> makePage(GameDocument& document)
{
    return std::make_unique<PageType>(document);
}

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

/// All that the shell knows of a tool. Any function may be left empty.
struct Tool {
    QString title{};
    QList<PageInfo> pages{};

    /// Takes trimmed text of 1 to 200 characters. Best first.
    std::function<QList<SearchHit>(const QString& text, const Derived& derived)> search{};
    std::function<QList<Difference>()> differences{};
    /// Replaces this tool's part of the game with its example.
    std::function<void(Game& game)> fillExample{};

    /// The path of its picture in the sidebar.
    QString icon{};
    /// Its title, where that depends on the game.
    std::function<QString(const Game& game)> titleIn{};
    /// Its chapter of the manual: the name of a file in docs/, less ".md".
    QString chapter{};
    /// Whether it is in the sidebar. Those that are not come last.
    bool listed = true;
};

} // namespace yendor::ui
