#include "ui/shell/session.h"

#include "core/common/inputerror.h"
#include "core/words/unsaved.h"
#include "ui/shell/gamedocument.h"

#include <QtConcurrentRun>

namespace yendor::ui {

Session::Session(GameDocument& document, const QString& folder, bool looksAhead)
    : m_document(document), m_folder(folder), m_autosave(folder)
{
    if (looksAhead) {
        m_isLong = m_autosave.newestSize() > SavedFile::largeSize;
        m_lookingAhead = QtConcurrent::run(&m_writer, [this] { return findLastGame({}); });
    }
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(400));
    connect(&m_delay, &QTimer::timeout, this, &Session::startWriting);
    connect(&m_writing, &QFutureWatcherBase::finished, this, &Session::finishWriting);
    connect(&document, &GameDocument::changed, this, &Session::noteChange);
}

QStringList Session::restore(const QString& file, const QString& lastFile)
{
    finishWriting();
    QStringList problems;
    try {
        if (!file.isEmpty()) {
            open(file);
        }
    } catch (const InputError& error) {
        problems << error.message();
    }
    const QString opened = path();
    auto [found, met, analysis] = m_lookingAhead.isValid() ? m_lookingAhead.takeResult() : findLastGame(opened);
    problems += met;
    if (found) {
        adopt(*found, Prefer::File, problems, std::move(analysis));
        mentionNewerFile(opened.isEmpty() ? lastFile : QString(), *found, problems);
    }
    findLockedGame(opened, found ? found->time : QDateTime());
    problems.removeDuplicates();
    return problems;
}

std::optional<QFuture<void>> Session::longLookAhead() const
{
    return m_isLong ? std::optional(QFuture<void>(m_lookingAhead)) : std::nullopt;
}

QStringList Session::recover(const QString& slot)
{
    QStringList problems;
    auto found = autosave().resume([&](const QString& each, const Snapshot&) { return each == slot; }, problems);
    if (!found) {
        for (const Autosave::Unsaved& game : autosave().lockedGames()) {
            found = game.slot == slot ? game.snapshot : found;
        }
    }
    if (found) {
        adopt(*found, Prefer::Autosave, problems);
        noteChange(); // makes it the newest, and so the one that the next start brings back
        flush();
    } else if (problems.isEmpty()) {
        problems << tr("Another running copy has taken up that game.");
    }
    return problems;
}

QString Session::replace(Game game)
{
    const bool hadWork = !holdsNoWork(m_document.game());
    if (isOnlyCopy()) {
        keepCopy();
    }
    startUnnamed(std::move(game));
    flush();
    return hadWork ? tr("The game that was open is under File, Open Recent.") : QString();
}

void Session::keepCopy() const
{
    try {
        if (!holdsNoWork(m_document.game())) {
            autosave().keep(snapshot());
        }
    } catch (const InputError& error) {
        throw InputError(tr("No copy of the open game could be kept, so it was not replaced. %1").arg(error.message()));
    }
}

void Session::startNew()
{
    Game next;
    if (const auto version = m_document.game().knownVersion()) {
        next.chooseVersion(*version);
    }
    startUnnamed(next);
}

void Session::open(const QString& path)
{
    auto file = hold(path);
    m_gameInFile = file->read();
    m_file = std::move(file);
    m_document.reset(*m_gameInFile);
}

void Session::checkOpens(const QString& path) const
{
    std::ignore = SavedFile::peek(hold(path)->path());
}

void Session::saveAs(const QString& path)
{
    auto file = hold(path);
    file->write(m_document.game());
    m_file = std::move(file);
    m_gameInFile = m_document.game();
    noteChange();
    flush();
}

bool Session::isModified() const
{
    const Game& game = m_document.game();
    return m_file ? game != m_gameInFile : !holdsNoWork(game);
}

void Session::flush()
{
    finishWriting();
    startWriting();
    finishWriting();
}

Session::Found Session::findLastGame(const QString& file) const
{
    const auto isWanted = [&](const QString&, const Snapshot& each) {
        return !each.replaced && (file.isEmpty() || each.file == file);
    };
    Found found;
    found.snapshot = m_autosave.resume(isWanted, found.problems);
    found.analysis.follow(found.snapshot.value_or(Snapshot()).game);
    if (found.analysis.advance(QDeadlineTimer(0)) == 1) {
        std::ignore = found.analysis.prayer();
    }
    return found;
}

Autosave& Session::autosave() const
{
    m_writing.future().waitForFinished();
    return m_autosave;
}

void Session::startWriting()
{
    if (m_isWriting) {
        m_delay.start();
        return;
    }
    m_delay.stop();
    if (!std::exchange(m_behind, false)) {
        return;
    }
    m_isWriting = true;
    m_writing.setFuture(QtConcurrent::run(&m_writer, [this, written = snapshot()] {
        try {
            m_autosave.write(written);
            return QString();
        } catch (const InputError& error) {
            return error.message();
        }
    }));
}

void Session::finishWriting()
{
    if (!std::exchange(m_isWriting, false)) {
        return;
    }
    const QString problem = m_writing.result();
    m_behind = m_behind || !problem.isEmpty();
    if (std::exchange(m_autosaveProblem, problem) != problem) {
        emit autosaveProblemChanged();
    }
}

Snapshot Session::snapshot() const
{
    return {.game = m_document.game(),
            .file = path(),
            .fingerprint = m_file ? m_file->fingerprint() : QString(),
            .modified = isModified()};
}

void Session::adopt(const Snapshot& found, Prefer prefer, QStringList& problems, GameAnalysis known)
{
    m_file.reset();
    m_gameInFile.reset();
    bool fileWins = false;
    try {
        if (!found.file.isEmpty()) {
            auto file = std::make_shared<SavedFile>(found.file, m_folder);
            Game inFile = file->read();
            fileWins = file->fingerprint() != found.fingerprint && inFile != found.game;
            if (fileWins && prefer == Prefer::Autosave) {
                fileWins = false;
                throw InputError(
                    tr("%1 has changed since, and is left as it is.").arg(QDir::toNativeSeparators(found.file)));
            }
            m_file = std::move(file);
            m_gameInFile = std::move(inFile);
        }
    } catch (const InputError& error) {
        problems << error.message() << tr("The game has come back from the autosave, without a name.");
    }

    if (fileWins && !holdsNoWork(found.game)) {
        autosave().leave(found);
        problems
            << tr("%1 has changed since the autosave, so the file was opened. The autosave is under File, Open Recent.")
                   .arg(QDir::toNativeSeparators(found.file));
    } else if (found.outdated && !fileWins) {
        problems << tr("Autosaving failed after %1, so this game may lack your last changes. If you saved them, open "
                       "that file.")
                        .arg(autosaveTime(found.time));
    }
    m_document.reset(fileWins ? m_gameInFile.value() : found.game, std::move(known));
    if (!found.outdated && snapshot().fingerprint == found.fingerprint) {
        m_behind = false;
        m_delay.stop();
    }
}

/// A game that was saved under a new name, once autosaving had failed, is in a file that the autosave never heard of.
void Session::mentionNewerFile(const QString& file, const Snapshot& found, QStringList& problems)
{
    if (!file.isEmpty() && file != found.file && QFileInfo(file).lastModified() > found.time) {
        problems << tr("%1 is newer than the autosave that has come back. It is under File, Open Recent.")
                        .arg(QDir::toNativeSeparators(file));
        noteChange(); // so that it is said once
    }
}

void Session::findLockedGame(const QString& file, const QDateTime& after)
{
    const QList<Autosave::Unsaved> games = autosave().lockedGames();
    const auto found = std::ranges::find_if(games, [&](const Autosave::Unsaved& game) {
        const Snapshot& each = game.snapshot;
        return !each.replaced && each.game != m_document.game() && (file.isEmpty() || each.file == file)
               && (!after.isValid() || each.time > after);
    });
    m_lockedGame = found == games.end() ? std::nullopt : std::optional(*found);
}

void Session::startUnnamed(Game game)
{
    m_file.reset();
    m_gameInFile.reset();
    m_document.reset(std::move(game));
}

void Session::noteChange()
{
    m_behind = true;
    // Not restarted, or steady typing would put it off for ever. Passing turns can be read from the recording again.
    if (!m_delay.isActive() && !m_document.hasOnlyTimePassed()) {
        m_delay.start();
    }
    emit stateChanged();
}

std::shared_ptr<SavedFile> Session::hold(const QString& path) const
{
    return m_file && m_file->path() == SavedFile::resolved(path) ? m_file : std::make_shared<SavedFile>(path, m_folder);
}

} // namespace yendor::ui
