#pragma once

class QMainWindow;

namespace Ui {
class MainWindow;
}

namespace yendor::ui {

class FileCommands;
class FollowCommands;
class GameDocument;
class PasteReader;
class Session;
class WindowSettings;
class Workspace;

/// The window's menus, and the parts that do the work of their commands. Each outlives the menus' use.
struct MenuTargets {
    QMainWindow* window;
    Ui::MainWindow* ui;
    WindowSettings* settings;
    GameDocument* document;
    Session* session;
    Workspace* workspace;
    FileCommands* files;
    FollowCommands* following;
    PasteReader* pastes;
};

/// Gives each command its keys and its work, and puts the commonest in the sidebar.
void connectMenus(const MenuTargets& to);

} // namespace yendor::ui
