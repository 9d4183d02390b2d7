#pragma once

#include "core/words/search.h"
#include "ui/shell/page.h"

#include <functional>
#include <memory>

class QMenu;
class QSettings;

namespace yendor::ui {

class Workspace;

/// What a tool may add to, beyond its own pages. Each outlives the workspace's children.
struct WindowParts {
    GameDocument& document;
    QSettings& settings;
    Workspace& workspace;
    QMenu& fileMenu;
    QMenu& viewMenu;
};

struct PageInfo {
    /// Unique in the window, and kept in the settings: "piety.ledger".
    QString id{};
    /// Its name in the sidebar. Keep it to a word or two.
    QString title{};
    /// Called when the page is first shown: makePage<LedgerPage>.
    std::function<std::unique_ptr<Page>(GameDocument&)> create{};
    /// The question that it answers, in a line. It is its tooltip, and Ctrl+K searches it.
    QString summary{};
    /// It tells the player what to do, so it gives way once the game is over.
    bool advises = false;
};

template <typename PageType>
[[nodiscard]] std::unique_ptr<Page> makePage(GameDocument& document)
{
    return std::make_unique<PageType>(document);
}

/// All that the shell knows of a tool. Any function may be left empty.
struct Tool {
    QString title{};
    QList<PageInfo> pages{};

    /// Takes trimmed text of 1 to 200 characters. Best first.
    std::function<QList<SearchHit>(const QString& text, const GameAnalysis& analysis)> search{};
    std::function<QList<Difference>()> differences{};
    /// Replaces this tool's part of the game with its example.
    std::function<void(Game& game)> fillExample{};
    /// Called once, as the window is made.
    std::function<void(const WindowParts& window)> extendWindow{};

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
