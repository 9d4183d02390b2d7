#pragma once

#include "core/game/recordingreader.h"
#include "core/read/terminal/recordingwatcher.h"

#include <QFutureWatcher>

#include <map>

namespace yendor::ui {

class GameDocument;
class Session;

/// Reads recordings into the games of their heroes, off the interface thread. Of several that grow at once, the one
/// that last asked the player something has the window.
class Follower : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Idle,
        /// No game has shown itself yet.
        Waiting,
        /// Its recorder has stopped, or the rest cannot be read.
        Ended,
        /// A game is live, but not the open one.
        Elsewhere,
        /// Through what a file held at first.
        Reading,
        Live,
    };

    Follower(GameDocument& document, Session& session, QObject* parent = nullptr);
    ~Follower() override;

    /// A growing recording, or those in a folder, as well as any that are followed already. Its game is opened.
    void follow(const QString& path) { addPath(path, true); }
    /// The same, but the open game stays unless the recording is live.
    void resume(const QString& path) { addPath(path, false); }
    /// A finished one. If it is of the open game, that is one undo step.
    void readOnce(const QString& path);
    /// Drops whatever is being read.
    void stop();

    /// Of the recording that matters most, which is the last in the order of State.
    [[nodiscard]] State state() const;
    /// Of a followed recording whose game is not covered, unless a game is live.
    [[nodiscard]] std::optional<read::Variant> variant() const;
    [[nodiscard]] QStringList followedPaths() const;
    [[nodiscard]] const GameDocument& document() const { return m_document; }

signals:
    /// The state has changed, or a game has gone on.
    void changed();
    void progressed(int percent);
    void failed(const QString& problem);

private:
    using Update = read::RecordingReader::Update;

    enum class Purpose {
        Follow,
        Open,
        FinishReading,
        /// It shows a game that another is recording, as when players watch themselves. It is read no more.
        Mirror,
    };

    /// One recording. A job has its reader for as long as the job runs.
    struct Source {
        QString file{};
        Purpose purpose = Purpose::Follow;
        /// The player asked for it, so the first game that it shows is opened.
        bool isWanted = false;
        std::shared_ptr<read::RecordingReader> reader = std::make_shared<read::RecordingReader>(file);
        State state = State::Reading;
        bool hadRecorder = false;
        QString problem{};
        std::optional<read::Variant> variant{};
        /// The game that it is at. Until that has anything in it, it is only here and has no id.
        QString gameId{};
        std::optional<Game> unlistedGame{};
        /// How many recordings were playing that game when this one came to it, as a rotated log does, or a mirror.
        qsizetype rank = 0;
    };

    struct FollowedPath {
        explicit FollowedPath(const QString& path)
            : watcher(path)
        {
        }

        read::RecordingWatcher watcher;
        bool isWanted = false;
        /// In a folder, files that were last changed before this are not read.
        std::optional<QDateTime> since;
    };

    /// What a job began from. If the player changes any of it meanwhile, the job is done again.
    struct Start {
        std::shared_ptr<Source> source{};
        QString gameId{};
        Game game{};
        QString openId{};
        Game openGame{};
    };

    void addPath(const QString& path, bool isWanted);
    Source& sourceFor(const QString& file);
    void addUnreadEnds();
    void addFiles(const QString& path, FollowedPath& followed);
    void forgetGame(const QString& id);
    void poll();
    void read(const std::shared_ptr<Source>& source);
    void finishReading();
    void apply(Source& source, const Update& update);
    void end(Source& source);
    void moveToGame(Source& source, const QString& gameId);
    /// Whether a recording that had its game first has more to tell.
    [[nodiscard]] bool waitsForAnother(const Source& source) const;
    [[nodiscard]] bool isPlaying(const QString& gameId, const Source* except = nullptr) const;
    void announce();

    GameDocument& m_document;
    Session& m_session;
    std::map<QString, FollowedPath> m_paths;
    /// In the order in which they are looked at.
    QList<std::shared_ptr<Source>> m_sources;
    bool m_seeksUnreadEnds = false;
    std::unique_ptr<QFutureWatcher<Update>> m_job;
    Start m_start;
};

} // namespace yendor::ui
