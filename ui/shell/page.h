#pragma once

#include "core/words/link.h"
#include "ui/shell/gamedocument.h"

#include <QWidget>

namespace yendor::ui {

class Session;

/// The base of every page. A page shows the game in refresh() and changes it through edit(); it keeps no copy.
/// The shell gives it a margin, and scrolls it if it does not fit. Call setFocusProxy() to say where typing should
/// start.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(GameDocument& document, QWidget* parent = nullptr);

    /// Shows what a Link's argument names. The page is visible and refreshed by then.
    virtual void open(const QString& /*argument*/) {}

    /// For a page that shows more than the open game. It is called before the page is first shown.
    virtual void setSession(Session& /*session*/) {}

    /// The least that it needs, so that tables and charts shrink before the page scrolls.
    [[nodiscard]] int heightForWidth(int width) const override;
    /// Takes in what has changed while it was hidden. That is quicker before it is shown, when nothing is laid out.
    void catchUp();

signals:
    void linkActivated(const yendor::Link& link);
    /// Asks the shell to read game text from the clipboard.
    void pasteRequested();
    /// Asks for a game to be started.
    void playRequested();
    /// Asks the shell to follow a recording.
    void followRequested();
    /// Asks the shell for a recording to read, and for a file to save a listed game in.
    void recordingRequested();
    void saveRequested(const QString& gameId);
    /// Asks the shell to open the example, with this page's tool filled in.
    void exampleRequested();
    /// A passing remark.
    void statusMessage(const QString& text);

protected:
    /// Brings every widget into line with game(). Called after each change while the page is visible, otherwise when
    /// it is next shown, and never from the constructor.
    virtual void refresh() = 0;
    /// Calls refresh() as a change to the game does; for inputs that are not part of the game.
    void refreshNow();

    [[nodiscard]] const Game& game() const { return m_document.game(); }
    [[nodiscard]] GameDocument& document() const { return m_document; }

    /// As GameDocument::edit(), but ignored until the first refresh() and during any, so that setting a widget's value
    /// needs no signal blocker. If the page is visible, it has been refreshed by the time this returns.
    bool edit(const QString& name, const GameDocument::Change& change, const QString& mergeKey = {});
    [[nodiscard]] bool isRefreshing() const { return m_refreshing; }

    void showEvent(QShowEvent* event) override;

private:
    GameDocument& m_document;
    bool m_stale = true;
    bool m_refreshing = false;
};

} // namespace yendor::ui
