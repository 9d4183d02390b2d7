#pragma once

#include "ui/shell/session.h"
#include "ui/shell/theme.h"
#include "ui/shell/tool.h"

#include <QMainWindow>
#include <QSettings>

namespace Ui {
class MainWindow;
}

namespace yendor::ui {

class ProgressOverlay;
class FileCommands;
class FollowCommands;
class Follower;
class PasteReader;
class Workspace;

/// Where the program keeps what is its own.
struct Places {
    QString settingsFile;
    QString autosaveFolder;

    [[nodiscard]] static Places forThisUser();
};

/// Connects the menus to the parts that do the work, and remembers the window between runs.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Opens `file`, a saved game or a recording, or else brings back the last game.
    MainWindow(const QList<Tool>& tools, const Places& places, const QString& file = {});
    ~MainWindow() override;

    /// Follows a recording, once the last game is back.
    void follow(const QString& path);

    [[nodiscard]] GameDocument& document() { return m_document; }
    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] Follower& follower() const { return *m_follower; }
    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectFileMenu();
    void connectEditMenu();
    void connectViewMenu();
    void connectGameMenu();
    void connectHelpMenu();
    void keepOnTop(bool on);
    void restore(const QString& file);
    void saveSettings();

    void readFile(const QString& path);
    void search();
    void loadExample();
    void say(const QString& text);
    void showReplay(double done);
    void showState();
    void showAutosaveProblem();

    std::unique_ptr<Ui::MainWindow> m_ui;
    QSettings m_settings;
    /// Applied before any child is made, which spares restyling them all.
    Theme m_firstTheme;
    GameDocument m_document;
    Session m_session;
    /// The game as the last example left it, which needs no copy before the next.
    std::optional<Game> m_afterExample;
    QString m_toFollow;
    QTimer m_settingsDelay;
    Workspace* m_workspace;
    ProgressOverlay* m_progress;
    PasteReader* m_reader;
    FileCommands* m_files;
    Follower* m_follower;
    FollowCommands* m_following;
};

} // namespace yendor::ui
