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

    void startNew();
    void open();
    void openPath(const QString& path);
    void save() { saveThen({}); }
    void saveAs() { saveAsThen({}); }
    /// Asks for a file of text copied from the game.
    void chooseGameText();

    /// Recent files, then unsaved games that other copies left behind.
    void fillRecentMenu(QMenu& menu);
    /// Puts the session's file at the head of the recent ones.
    void rememberFile();

signals:
    void gameTextChosen(const QString& path);
    void statusMessage(const QString& text);

private:
    using Next = std::function<void()>;

    /// Runs `next` once the open game is saved, or the player lets it go.
    void whenSettled(const Next& next);
    void saveThen(const Next& next);
    void saveAsThen(const Next& next);
    void saveTo(const QString& path, const Next& next);
    void recover(const QString& slot);
    [[nodiscard]] QStringList recentFiles() const;
    [[nodiscard]] QString usualFolder() const;

    Session& m_session;
    QSettings& m_settings;
    QWidget* m_window;
};

} // namespace yendor::ui
