#pragma once

#include "ui/shell/session.h"
#include "ui/shell/tool.h"
#include "ui/shell/windowsettings.h"

#include <QMainWindow>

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

/// Owns the parts of the window, and connects them.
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
    void restore(const QString& file);
    void readFile(const QString& path);
    void showReplay(double done);
    void showTitle();

    std::unique_ptr<Ui::MainWindow> m_ui;
    WindowSettings m_settings;
    GameDocument m_document;
    Session m_session;
    /// What is to be followed once the last game is back.
    QStringList m_toFollow;
    Workspace* m_workspace;
    ProgressOverlay* m_progress;
    PasteReader* m_reader;
    FileCommands* m_files;
    Follower* m_follower;
    FollowCommands* m_following;
};

} // namespace yendor::ui
