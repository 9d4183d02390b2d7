#include "ui/shell/follower.h"

#include "core/common/inputerror.h"
#include "core/game/merge.h"
#include "ui/shell/gamedocument.h"
#include "ui/shell/session.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QtConcurrentRun>

namespace yendor::ui {
namespace {

using read::hasRecorder;

/// Nothing has been added for so long that it must not be called live, until something is.
bool isAbandoned(const QString& path)
{
    constexpr qint64 seconds = 600;
    return QFileInfo(path).lastModified().secsTo(QDateTime::currentDateTime()) > seconds && !hasRecorder(path);
}

} // namespace

Follower::Follower(GameDocument& document, Session& session, QObject* parent)
    : QObject(parent), m_document(document), m_session(session)
{
    connect(&document, &GameDocument::replaced, this, [this] {
        if (!m_isApplying && m_state != State::Idle) {
            stop();
            emit statusMessage(tr("Stopped following, because another game was opened."));
        }
    });
}

Follower::~Follower()
{
    if (m_job) {
        m_job->cancel();
    }
}

void Follower::follow(const QString& path)
{
    start(path, true);
}

void Follower::resume(const QString& path)
{
    if (m_document.game().bookmark.bytes > 0) {
        follow(path);
    }
}

void Follower::readOnce(const QString& path)
{
    start(path, false);
}

void Follower::stop()
{
    if (m_job) {
        m_job->cancel();
        m_job.reset();
    }
    m_reader.reset();
    m_watcher.reset();
    m_isFollowing = false;
    setState(State::Idle);
}

void Follower::start(const QString& path, bool isFollowing)
{
    stop();
    m_path = QFileInfo(path).absoluteFilePath();
    m_isFollowing = isFollowing;
    m_problem.clear();
    m_hadRecorder = hasRecorder(m_path);
    m_reader = std::make_shared<read::RecordingReader>(m_path);
    if (isFollowing) {
        connect(&m_watcher.emplace(m_path), &read::RecordingWatcher::changed, this, &Follower::poll,
                Qt::QueuedConnection);
    }
    setState(State::Reading);
    read();
}

void Follower::poll()
{
    if (m_job || !m_watcher) {
        return;
    }
    m_watcher->renew(m_reader->file());
    const bool isRecorded = hasRecorder(m_reader->file()); // asked first, so that its last words are not missed
    if (m_reader->hasNews()) {
        read();
    } else if (std::exchange(m_hadRecorder, isRecorded) && !isRecorded) {
        setState(State::Ended);
    }
}

void Follower::read()
{
    constexpr int whole = 100;
    m_gameAtStart = m_document.game();
    m_job = std::make_unique<QFutureWatcher<Update>>();
    connect(m_job.get(), &QFutureWatcherBase::progressValueChanged, this, &Follower::progressed);
    connect(m_job.get(), &QFutureWatcherBase::finished, this, &Follower::finishReading);
    m_job->setFuture(QtConcurrent::run([tail = m_reader, game = m_gameAtStart](QPromise<Update>& promise) {
        promise.setProgressRange(0, whole);
        promise.addResult(tail->read(game, [&](double done) {
            promise.setProgressValue(static_cast<int>(done * whole));
            return !promise.isCanceled();
        }));
    }));
}

void Follower::finishReading()
{
    Update update = m_job->result();
    m_job.release()->deleteLater();
    const QString name = QFileInfo(m_reader->file()).fileName();
    try {
        apply(update);
    } catch (const InputError& error) { // the old game could not be kept, so the new one must not replace it
        update.problem = error.message();
        m_isFollowing = false;
    }
    if (!m_isFollowing && !update.showsGame && update.problem.isEmpty()) {
        update.problem = read::RecordingReader::noGameFound();
    }

    if (m_isFollowing) {
        QMetaObject::invokeMethod(this, &Follower::poll, Qt::QueuedConnection);
        const bool hasEnded = !update.problem.isEmpty() || (m_state == State::Reading && isAbandoned(m_reader->file()));
        setState(hasEnded ? State::Ended : update.showsGame ? State::Live : State::Waiting);
    } else {
        stop();
    }
    if (std::exchange(m_problem, update.problem) != update.problem && !update.problem.isEmpty()) {
        emit failed(
            (update.showsGame ? tr("Only part of %1 was read. That part is kept.") : tr("%1 was not read.")).arg(name),
            update.problem);
    }
}

void Follower::apply(Update update)
{
    const QScopedValueRollback applying(m_isApplying, true);
    QList<Game> games = std::move(update.setAside) << update.game;
    const Game open = withChange(games.takeFirst(), m_gameAtStart, m_document.game()); // the player may have edited
    if (m_isFollowing || !games.isEmpty()) {
        m_document.absorb(open);
    } else {
        m_document.edit(tr("read the recording"), [&](Game& game) { game = open; });
    }
    for (const Game& next : std::as_const(games)) {
        emit statusMessage((tr("A new game has started.") + u' ' + m_session.replace(next)).trimmed());
    }
}

void Follower::setState(State state)
{
    m_state = state;
    if (Game game = m_document.game(); state != State::Live && !game.bookmark.question.isEmpty()) {
        game.bookmark.question.clear(); // its answer will not be seen
        game.reader.prompt.reset();
        m_document.absorb(game);
    }
    emit changed();
}

} // namespace yendor::ui
