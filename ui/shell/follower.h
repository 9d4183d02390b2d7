#pragma once

#include "core/game/recordingreader.h"
#include "core/read/terminal/recordingwatcher.h"

namespace yendor::ui {

class GameDocument;
class Session;

/// Reads recordings into the open game, off the interface thread.
class Follower : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Idle,
        /// Through what the file held at first.
        Reading,
        /// No game has shown itself yet.
        Waiting,
        Live,
        /// Its recorder has stopped, or the rest cannot be read.
        Ended,
    };

    Follower(GameDocument& document, Session& session, QObject* parent = nullptr);
    ~Follower() override;

    /// A growing recording, or the newest in a folder.
    void follow(const QString& path);
    /// The same, but only if the open game was read from a recording: the last run may have ended on another.
    void resume(const QString& path);
    /// A finished one, as one undo step.
    void readOnce(const QString& path);
    /// Drops whatever is being read.
    void stop();

    [[nodiscard]] State state() const { return m_state; }
    /// Empty unless one is followed.
    [[nodiscard]] QString followedPath() const { return m_isFollowing ? m_path : QString(); }
    [[nodiscard]] const GameDocument& document() const { return m_document; }

signals:
    /// The state has changed, or the game has gone on.
    void changed();
    void progressed(int percent);
    void statusMessage(const QString& text);
    void failed(const QString& summary, const QString& reason);

private:
    using Update = read::RecordingReader::Update;

    void start(const QString& path, bool isFollowing);
    void poll();
    void read();
    void finishReading();
    void apply(Update update);
    void setState(State state);

    GameDocument& m_document;
    Session& m_session;
    QString m_path;
    bool m_isFollowing = false;
    State m_state = State::Idle;
    QString m_problem;
    bool m_hadRecorder = false;
    bool m_isApplying = false;

    /// The job has the tail for as long as it exists.
    std::shared_ptr<read::RecordingReader> m_reader;
    std::unique_ptr<QFutureWatcher<Update>> m_job;
    Game m_gameAtStart;
    std::optional<read::RecordingWatcher> m_watcher;
};

} // namespace yendor::ui
