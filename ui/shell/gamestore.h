#pragma once

#include "core/storage/gamelist.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace yendor::ui {

/// The list of games as this window has it. It reads the list and writes changes off the interface thread. A game that
/// cannot be written stays here, and is tried again with the next change.
class GameStore : public QObject
{
    Q_OBJECT

public:
    /// A change that can be read from a recording again need not start a write.
    enum class Write { Soon, WithTheNext };

    explicit GameStore(const QString& folder);

    [[nodiscard]] const GameList& list() const { return m_list; }

    /// Starts to read what is new in the folder; scanned() follows.
    void scan();
    /// While the window is being made, a scan would slow it. One that is asked for meanwhile starts afterwards.
    void setScansPutOff(bool putOff);
    [[nodiscard]] bool isScanned() const { return m_isScanned; }
    /// Waits for the first scan, and starts it if need be.
    void finishScan();
    /// The last used first. Until isScanned(), only the games that this window has used.
    [[nodiscard]] QList<GameSummary> summaries() const;
    /// For a reader that starts with the game `currentId`. It may be used on any thread.
    [[nodiscard]] OtherGames otherGames(const QString& currentId);
    void setPlaying(const QSet<QString>& ids);

    /// An id that is not in the list gives an empty game. Throws InputError if its file cannot be read.
    [[nodiscard]] ListedGame find(const QString& id);
    /// Takes a game that has just been read from the list.
    void remember(const ListedGame& listed);
    void put(ListedGame listed, Write when = Write::Soon);
    /// Throws InputError.
    void remove(const QString& id);

    /// Writes all that is behind, now.
    void flush();
    /// Why the last write failed; empty if it did not.
    [[nodiscard]] const QString& problem() const { return m_problem; }
    [[nodiscard]] bool hasUnwrittenWork() const;

signals:
    void changed();
    void scanned();
    void problemChanged();
    /// Another running copy had changed the game too, so this window's has become a game of its own.
    void renamed(const QString& id, const QString& newId);

private:
    struct Written {
        QHash<QString, ListedGame> games{};
        QStringList failed{};
        QString problem{};
    };

    void takeScan();
    void startWriting();
    void finishWriting();

    GameList m_list;
    /// The games that this window has used, and the summaries of those in the folder.
    QHash<QString, ListedGame> m_used;
    QHash<QString, GameSummary> m_scanned;
    QSet<QString> m_playing;
    QFutureWatcher<QList<GameSummary>> m_scan;
    bool m_putsOffScans = false;
    bool m_wantsScan = false;
    bool m_isScanning = false;
    bool m_isScanned = false;

    QStringList m_unwritten;
    QDateTime m_lastChange;
    QString m_problem;
    QTimer m_delay;
    /// Its own, so that no long job can hold a write up.
    QThreadPool m_writer;
    QFutureWatcher<Written> m_writing;
    bool m_isWriting = false;
};

} // namespace yendor::ui
