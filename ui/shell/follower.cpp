#include "ui/shell/follower.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "ui/shell/session.h"

#include <QDir>
#include <QtConcurrentRun>

namespace yendor::ui {
namespace {

using read::hasRecorder;
using read::isAbandoned;

/// Whether the game has come to a question of ours, or into danger.
bool asksSomething(const Game& before, const Game& after)
{
    return (after.reader.prompt && after.reader.prompt != before.reader.prompt)
           || (after.piety.trouble == piety::Trouble::Major && before.piety.trouble != piety::Trouble::Major);
}

/// The recording has stopped, so the answer to its question will not be seen, and nor will any more play.
void stopWatching(Game& game)
{
    game.bookmark.question.clear();
    game.reader.prompt.reset();
    if (!game.ending && !holdsNoWork(game) && game.piety.rows.size() < limits::events) {
        game.piety.interrupt();
    }
}

} // namespace

Follower::Follower(GameDocument& document, Session& session, QObject* parent)
    : QObject(parent), m_document(document), m_session(session)
{
    connect(&document, &GameDocument::replaced, this, &Follower::changed, Qt::QueuedConnection);
    connect(&session, &Session::removed, this, &Follower::forgetGame);
    connect(&session.store(), &GameStore::scanned, this, &Follower::poll, Qt::QueuedConnection);
    connect(&session.store(), &GameStore::renamed, this, [this](const QString& id, const QString& newId) {
        for (const auto& source : std::as_const(m_sources)) {
            source->gameId = source->gameId == id ? newId : source->gameId;
        }
    });
}

Follower::~Follower()
{
    if (m_job) {
        m_job->cancel();
    }
}

void Follower::readOnce(const QString& path)
{
    m_sources << std::make_shared<Source>(Source{QFileInfo(path).absoluteFilePath(), Purpose::Open, true});
    m_session.store().scan();
    announce();
}

void Follower::stop()
{
    if (m_job) {
        m_job->cancel();
        m_job.reset();
    }
    for (const auto& source : std::as_const(m_sources)) {
        end(*source);
    }
    m_sources.clear();
    m_paths.clear();
    announce();
}

Follower::State Follower::state() const
{
    State state = m_paths.empty() ? State::Idle : m_seeksUnreadEnds ? State::Reading : State::Waiting;
    for (const auto& source : m_sources) {
        const bool isOpen = source->gameId == m_session.openId();
        if (source->state != State::Ended || isOpen || !source->problem.isEmpty()) {
            state = std::max(state, source->state == State::Live && !isOpen ? State::Elsewhere : source->state);
        }
    }
    return state;
}

std::optional<read::Variant> Follower::variant() const
{
    const auto found = std::ranges::find_if(m_sources, [](const auto& each) { return each->variant.has_value(); });
    const bool isShown = found != m_sources.end() && ((*found)->gameId == m_session.openId() || state() != State::Live);
    return isShown ? (*found)->variant : std::nullopt;
}

QStringList Follower::followedPaths() const
{
    QStringList paths;
    std::ranges::transform(m_paths, std::back_inserter(paths), [](const auto& each) { return each.first; });
    return paths;
}

void Follower::addPath(const QString& path, bool isWanted)
{
    m_sources.removeIf(
        [this](const auto& source) { return source->state == State::Ended && m_paths.erase(source->file) > 0; });
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const auto [followed, isNew] = m_paths.try_emplace(absolute, absolute);
    followed->second.isWanted = isWanted;
    if (isNew) {
        connect(&followed->second.watcher, &read::RecordingWatcher::changed, this, &Follower::poll,
                Qt::QueuedConnection);
    }
    m_seeksUnreadEnds = true;
    m_session.store().scan();
    announce();
}

Follower::Source& Follower::sourceFor(const QString& file)
{
    const auto found = std::ranges::find_if(
        m_sources, [&](const auto& each) { return each->file == file && each->purpose != Purpose::Open; });
    return found == m_sources.end() ? *m_sources.emplaceBack(std::make_shared<Source>(Source{file})) : **found;
}

/// What was played while no window followed it comes before anything newer.
void Follower::addUnreadEnds()
{
    for (const GameSummary& game : m_session.store().summaries()) {
        const bool goesOn =
            game.bookmark.bytes > 0 && !game.recording.isEmpty() && !(game.ending && game.ending->isFinal());
        if (goesOn && QFileInfo(game.recording).size() > game.bookmark.bytes
            && std::ranges::count(m_sources, game.recording, &Source::file) == 0) {
            m_sources.prepend(std::make_shared<Source>(Source{game.recording, Purpose::FinishReading}));
        }
    }
}

void Follower::addFiles(const QString& path, FollowedPath& followed)
{
    const QFileInfoList files = followed.watcher.renew();
    if (!followed.since) {
        // From the last file that any game was read from; failing that, only the newest.
        const QList<GameSummary> games = m_session.store().summaries();
        const auto known = std::ranges::find_if(files.crbegin(), files.crend(), [&](const QFileInfo& file) {
            return std::ranges::count(games, file.filePath(), &GameSummary::recording) > 0;
        });
        followed.since = (known == files.crend() ? files.value(files.size() - 1) : *known).lastModified();
    }
    for (const QFileInfo& file : files) {
        if (file.filePath() == path || !followed.since->isValid() || file.lastModified() >= followed.since) {
            Source& source = sourceFor(file.filePath());
            source.purpose = source.purpose == Purpose::Mirror ? Purpose::Mirror : Purpose::Follow;
            if (&file == &files.last() && std::exchange(followed.isWanted, false)) {
                source.isWanted = true;
                source.state = State::Reading;
            }
        }
    }
}

/// Its recording is followed no more, or the game would come back.
void Follower::forgetGame(const QString& id)
{
    m_sources.removeIf([&](const auto& source) {
        if (source->gameId == id) {
            m_paths.erase(source->file);
            m_paths.erase(QFileInfo(source->file).path());
        }
        return source->gameId == id;
    });
    announce();
}

void Follower::poll()
{
    if (m_job || !m_session.store().isScanned()) {
        return;
    }
    const State before = state();
    if (std::exchange(m_seeksUnreadEnds, false)) {
        addUnreadEnds();
    }
    for (auto& [path, followed] : m_paths) {
        addFiles(path, followed);
    }
    m_sources.removeIf([this](const auto& each) { // gone from a folder
        return each->purpose == Purpose::Follow && !m_paths.contains(each->file) && !QFileInfo::exists(each->file);
    });
    for (const auto& source : std::as_const(m_sources)) {
        if (source->purpose == Purpose::Mirror || waitsForAnother(*source)) {
            continue;
        }
        const bool isRecorded = hasRecorder(source->file); // asked first, so that its last words are not missed
        if (source->state == State::Reading || source->reader->hasNews()) {
            source->hadRecorder = source->hadRecorder || isRecorded;
            read(source);
            break;
        }
        if (std::exchange(source->hadRecorder, isRecorded) && !isRecorded) {
            end(*source);
            announce();
        }
    }
    if (state() != before) {
        announce();
    }
}

void Follower::read(const std::shared_ptr<Source>& source)
{
    constexpr int whole = 100;
    GameStore& store = m_session.store();
    m_start = {.source = source, .gameId = source->gameId, .openId = m_session.openId(), .openGame = m_document.game()};
    if (source->gameId.isEmpty() && !source->unlistedGame && !isPlaying(m_start.openId)) {
        m_start.gameId = m_start.openId;
    }
    m_start.game = m_start.gameId == m_start.openId ? m_start.openGame
                   : m_start.gameId.isEmpty()       ? source->unlistedGame.value_or(emptyGameAfter(m_start.openGame))
                                                    : store.find(m_start.gameId).game;
    source->reader->setOthers(store.otherGames(m_start.gameId));

    m_job = std::make_unique<QFutureWatcher<Update>>();
    connect(m_job.get(), &QFutureWatcherBase::progressValueChanged, this, &Follower::progressed);
    connect(m_job.get(), &QFutureWatcherBase::finished, this, &Follower::finishReading);
    m_job->setFuture(QtConcurrent::run([reader = source->reader, game = m_start.game](QPromise<Update>& promise) {
        promise.setProgressRange(0, whole);
        promise.addResult(reader->read(game, [&](double done) {
            promise.setProgressValue(static_cast<int>(done * whole));
            return !promise.isCanceled();
        }));
    }));
}

void Follower::finishReading()
{
    Update update = m_job->result();
    m_job.release()->deleteLater();
    QMetaObject::invokeMethod(this, &Follower::poll, Qt::QueuedConnection);
    const std::shared_ptr<Source> source = std::move(m_start.source);
    const bool involvesOpenGame =
        update.others.currentId() == m_start.openId
        || std::ranges::count(update.others.setAside(), m_start.openId, &SetAsideGame::id) > 0;
    if (m_start.openId != m_session.openId() || (involvesOpenGame && m_start.openGame != m_document.game())) {
        source->reader = std::make_shared<read::RecordingReader>(source->file);
        return;
    }
    if (!m_sources.removeOne(source)) {
        return;
    }
    if (source->purpose == Purpose::Follow) {
        m_sources << source; // the others' turn
    }
    try {
        apply(*source, update);
    } catch (const InputError& error) {
        update.problem = error.message();
    }
    if (source->purpose == Purpose::Open && !update.showsGame && update.problem.isEmpty()) {
        update.problem = read::RecordingReader::noGameFound();
    }
    if (std::exchange(source->problem, update.problem) != update.problem && !update.problem.isEmpty()) {
        const QString summary =
            update.showsGame ? tr("Only part of %1 was read. That part is kept.") : tr("%1 was not read.");
        emit failed(summary.arg(QFileInfo(source->file).fileName()) + u' ' + update.problem);
    }
    announce();
}

void Follower::apply(Source& source, const Update& update)
{
    const bool isFirst = source.state == State::Reading;
    const bool wasOpen = source.gameId == m_session.openId();
    const bool isLive =
        source.purpose == Purpose::Follow && update.problem.isEmpty() && !(isFirst && isAbandoned(source.file));
    source.variant = update.variant;
    source.state = !isLive ? State::Ended : update.showsGame ? State::Live : State::Waiting;
    if (!update.showsGame) {
        return;
    }
    if (update.others.currentId().isEmpty() && update.others.setAside().isEmpty() && holdsNoWork(update.game)) {
        source.unlistedGame = update.game;
        source.state = isLive ? State::Waiting : State::Ended;
        return;
    }

    Game game = update.game;
    if (!isLive) { // its question was answered long ago
        game.bookmark.question.clear();
        game.reader.prompt.reset();
    }
    const QString gameId = m_session.keep(update.others, game, [&](const Game& open) {
        if (source.purpose == Purpose::Open) {
            m_document.edit(tr("read the recording"), [&](Game& edited) { edited = open; });
        } else {
            m_document.absorb(open, source.file, [file = source.file, bytes = update.bytes](Game& earlier) {
                earlier = read::readAgain(earlier, file, bytes);
            });
        }
    });
    // A log that was rotated never plays on, so any that took this game over only mirrors it.
    const bool playsOn = gameId == source.gameId && game.status.turn != m_start.game.status.turn;
    for (const auto& other : std::as_const(m_sources)) {
        if (playsOn && other->gameId == gameId && other->rank > source.rank) {
            *other = {.file = other->file, .purpose = Purpose::Mirror, .state = State::Ended};
        }
    }
    moveToGame(source, gameId);
    if (ListedGame listed = m_session.store().find(source.gameId);
        listed.recording != source.file && game.bookmark.bytes == update.bytes) {
        listed.recording = source.file;
        m_session.store().put(listed);
    }
    if (source.purpose == Purpose::Follow && !update.problem.isEmpty()) {
        end(source);
    }

    const bool mayBeMirror = game.reader.opening.isEmpty() && game.reader.name == m_document.game().reader.name;
    const bool asks = !isFirst && !mayBeMirror && asksSomething(m_start.game, game);
    if (std::exchange(source.isWanted, false) || wasOpen
        || (isLive && !game.ending && (asks || !isPlaying(m_session.openId(), &source)))) {
        m_session.open(source.gameId);
    }
}

void Follower::end(Source& source)
{
    const bool wasWatched = source.state == State::Live || !source.problem.isEmpty();
    source.state = State::Ended;
    if (source.gameId.isEmpty() || !wasWatched || isPlaying(source.gameId)) {
        return;
    }
    const bool isOpen = source.gameId == m_session.openId();
    Game game = isOpen ? m_document.game() : m_session.store().find(source.gameId).game;
    stopWatching(game);
    m_session.keep({{}, {}, source.gameId}, game,
                   [this](const Game& open) { m_document.absorb(open, {}, stopWatching); });
}

void Follower::moveToGame(Source& source, const QString& gameId)
{
    if (source.gameId != gameId) {
        source.rank = std::ranges::count_if(std::as_const(m_sources), [&](const auto& each) {
            return each->gameId == gameId && each->state == State::Live;
        });
        source.gameId = gameId;
    }
}

bool Follower::waitsForAnother(const Source& source) const
{
    return std::ranges::any_of(m_sources, [&](const auto& each) {
        return each->gameId == source.gameId && each->rank < source.rank && each->reader->hasNews();
    });
}

bool Follower::isPlaying(const QString& gameId, const Source* except) const
{
    return std::ranges::any_of(m_sources, [&](const auto& each) {
        return each.get() != except && each->gameId == gameId && each->state == State::Live && !isAbandoned(each->file)
               && !m_session.store().find(gameId).game.ending;
    });
}

void Follower::announce()
{
    QSet<QString> playing;
    for (const auto& source : std::as_const(m_sources)) {
        if (isPlaying(source->gameId)) {
            playing << source->gameId;
        }
    }
    m_session.store().setPlaying(playing);
    emit changed();
}

} // namespace yendor::ui
