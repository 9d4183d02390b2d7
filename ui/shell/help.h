#pragma once

class QMenuBar;
class QWidget;

namespace yendor::ui {

/// Lists the shortcuts of the menus, and those of tables, lists and charts.
void showShortcuts(const QMenuBar& menus, QWidget* parent);
/// The versions of the program, of Qt and of the games, and the sources of the rules.
void showAbout(QWidget* parent);

} // namespace yendor::ui
