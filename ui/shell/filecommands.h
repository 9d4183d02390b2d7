#pragma once

#include <QObject>

#include <functional>

class QMenu;
class QSettings;

namespace yendor::ui {

class Session;

/// The dialogs round a Session: asking for names, asking before work is dropped, reporting failures, and the list of
/// recent files. No dialog blocks its caller.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    FileCommands(Session& session, QSettings& settings, QWidget* window);

    /// At start: see Session::restore().
    void restore(const QString& file);
    void startNew();
    void open() { openFrom(usualFolder()); }
    void openPath(const QString& path);
    void save() { saveThen({}); }
    void saveAs() { saveAsThen({}); }
    /// Asks for a file of text copied from the game.
    void chooseGameText();

    /// Recent files, then games that were replaced or left unsaved.
    void fillRecentMenu(QMenu& menu);

signals:
    void gameTextChosen(const QString& path);
    void statusMessage(const QString& text);

private:
    void openNow(const QString& path);
    using Next = std::function<void()>;

    /// Runs `next` once the open game is saved, or the player lets it go.
    void whenSettled(const Next& next);
    void saveThen(const Next& next);
    void saveAsThen(const Next& next);
    void saveTo(const QString& path, const Next& next);
    void openFrom(const QString& folder);
    void recover(const QString& slot);
    void offerLockedGame(const QStringList& problems);
    /// Puts the session's file at the head of the recent ones.
    void rememberFile();
    [[nodiscard]] QStringList recentFiles() const;
    [[nodiscard]] QString usualFolder() const;

    Session& m_session;
    QSettings& m_settings;
    QWidget* m_window;
};

} // namespace yendor::ui
