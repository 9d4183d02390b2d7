#pragma once

#include <QObject>

class QFileDialog;
class QMenu;
class QSettings;

namespace yendor::ui {

class Session;

/// The dialogs round a Session: asking for names, reporting failures, and the list of recent files. No dialog blocks
/// its caller.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    FileCommands(Session& session, QSettings& settings, QWidget* window);

    void open();
    void openPath(const QString& path);
    void save();
    /// Any game of the list.
    void saveAs(const QString& id);
    /// Asks for a recording, or a file of text copied from the game.
    void chooseGameText();

    /// Puts the open game's file, if it has one, at the head of the recent ones.
    void rememberFile();
    void fillRecentMenu(QMenu& menu);

signals:
    void gameTextChosen(const QString& path);
    void statusMessage(const QString& text);

private:
    void openNow(const QString& path);
    void saveTo(const QString& path, const QString& id);
    [[nodiscard]] QFileDialog* newDialog(const QString& title, const QString& filter) const;
    [[nodiscard]] QStringList recentFiles() const;

    Session& m_session;
    QSettings& m_settings;
    QWidget* m_window;
};

} // namespace yendor::ui
