#include "ui/shell/session.h"

#include "core/common/inputerror.h"
#include "core/words/gamesummary.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QtConcurrentRun>

namespace yendor::ui {

Session::Session(GameDocument& document, const QString& folder, bool looksAhead)
    : m_document(document), m_store(folder), m_id(m_store.list().newId())
{
    QDir().mkpath(folder); // for the locks
    if (looksAhead) {
        m_idsAtStart = QtConcurrent::run([list = m_store.list()] { return list.ids(); });
        m_lookingAhead = QtConcurrent::run([ids = m_idsAtStart] { return findLastGame(ids.result()); });
    }
    connect(&document, &GameDocument::changed, this, &Session::noteChange);
    connect(&m_store, &GameStore::renamed, this,
            [this](const QString& id, const QString& newId) { m_id = m_id == id ? newId : m_id; });
}

void Session::restore(const QString& file)
{
    QStringList problems;
    try {
        if (!file.isEmpty()) {
            openFile(file, Edits::BringBack);
            return;
        }
    } catch (const InputError& error) {
        problems << error.message();
    }
    restoreLastGame(problems);
    problems.removeDuplicates();
    if (!problems.isEmpty()) {
        emit warned(problems.join(u' '));
    }
}

std::optional<QFuture<void>> Session::longLookAhead() const
{
    const bool isLong = m_idsAtStart.isValid() && !m_idsAtStart.result().isEmpty()
                        && QFileInfo(m_idsAtStart.result().constFirst()).size() > SavedFile::largeSize;
    return isLong ? std::optional(QFuture<void>(m_lookingAhead)) : std::nullopt;
}

void Session::open(const QString& id)
{
    if (id != m_id) {
        show(m_store.find(id));
    }
}

void Session::startNew()
{
    Game next;
    if (const auto version = m_document.game().knownVersion()) {
        next.chooseVersion(*version);
    }
    show({.id = m_store.list().newId(), .game = next});
}

void Session::editExample(const GameDocument::Change& fill)
{
    if (!m_document.game().example) {
        m_store.finishScan();
        const auto version = m_document.game().knownVersion();
        const QList<GameSummary> games = m_store.summaries();
        const auto found = std::ranges::find_if(
            games, [&](const GameSummary& each) { return each.example && (!version || each.version == version); });
        found == games.end() ? startNew() : open(found->id);
    }
    m_document.edit(tr("load the example"), [&](Game& game) {
        fill(game);
        game.example = true;
    });
}

void Session::remove(const QString& id)
{
    m_store.remove(id);
    emit removed(id);
    if (id == m_id) {
        startNew();
    }
}

QString Session::keep(const OtherGames& others, const Game& current, const std::function<void(const Game&)>& takeOpen)
{
    const auto keepAs = [&](const QString& id, const Game& game) {
        if (id == m_id) {
            takeOpen(game);
        } else if (ListedGame listed = m_store.find(id); listed.game != game) {
            const bool isQuiet = !listed.isEmpty() && onlyTimePassed(listed.game, game);
            listed.game = game;
            listed.modified = true;
            m_store.put(listed, isQuiet ? GameStore::Write::WithTheNext : GameStore::Write::Soon);
        }
    };
    for (qsizetype place = 0; const auto& [id, game] : others.setAside()) {
        if (!id.isEmpty()) {
            keepAs(id, game);
        } else if (const QString own = m_store.list().idFor(game, place++); m_store.find(own).isEmpty()) {
            keepAs(own, game); // else it was listed by a reading that a kill cut short
        }
    }
    const QString id = others.currentId().isEmpty() ? m_store.list().newId() : others.currentId();
    keepAs(id, current);
    return id;
}

void Session::saveAs(const QString& path, const QString& id)
{
    if (id != m_id) {
        SavedFile(path, m_store.list().folder()).write(m_store.find(id).game);
        return;
    }
    auto file = hold(path);
    file->write(m_document.game());
    m_file = std::move(file);
    m_gameInFile = m_document.game();
    noteChange();
    m_store.flush();
}

Session::LastGame Session::findLastGame(const QStringList& ids)
{
    LastGame last;
    for (const QString& id : ids) {
        last.listed = GameList::readOrRepair(id, last.problems);
        if (last.listed && !last.listed->replaced) {
            last.analysis.follow(last.listed->game);
            if (last.analysis.advance(QDeadlineTimer(0)) == 1) {
                std::ignore = last.analysis.prayer();
            }
            return last;
        }
    }
    return {.problems = last.problems};
}

void Session::restoreLastGame(QStringList& problems)
{
    LastGame last = m_lookingAhead.isValid() ? m_lookingAhead.takeResult() : findLastGame(m_store.list().ids());
    problems += last.problems;
    if (!last.listed) {
        return;
    }
    const ListedGame& listed = *last.listed;
    m_store.remember(listed);
    try {
        if (!listed.file.isEmpty() && SavedFile::fingerprintOf(listed.file) != listed.fingerprint
            && SavedFile::peek(listed.file) != listed.game) {
            openFile(listed.file, Edits::Leave);
            problems << tr("%1 has changed, so the file was opened. The game as it was is under Games.")
                            .arg(QDir::toNativeSeparators(listed.file));
            return;
        }
    } catch (const InputError& error) {
        problems << error.message();
    }
    {
        const QScopedValueRollback restoring(m_isRestoring, true);
        show(listed, problems, std::move(last.analysis));
    }
    if (!problems.isEmpty()) {
        noteChange(); // so that it is said once
    }
}

void Session::openFile(const QString& path, Edits edits)
{
    const auto file = hold(path);
    ListedGame opened{.id = m_store.list().newId(), .game = file->read()};
    opened.file = file->path();
    opened.fingerprint = file->fingerprint();
    m_store.finishScan();
    for (const GameSummary& each : m_store.summaries()) {
        const ListedGame listed = each.file == opened.file ? m_store.find(each.id) : ListedGame();
        if (listed.fingerprint == opened.fingerprint && (edits == Edits::BringBack || listed.game == opened.game)) {
            opened = listed;
            break;
        }
    }
    m_file = file;
    show(opened);
}

void Session::show(const ListedGame& listed)
{
    QStringList problems;
    show(listed, problems);
    if (!problems.isEmpty()) {
        emit warned(problems.join(u' '));
    }
}

void Session::show(const ListedGame& listed, QStringList& problems, GameAnalysis known)
{
    std::shared_ptr<SavedFile> file;
    try {
        if (const QString left = m_id; left != listed.id && m_store.find(left).isEmpty()) {
            m_store.remove(left);
        }
    } catch (const InputError& error) {
        problems << error.message();
    }
    try {
        if (!listed.file.isEmpty()) {
            file = hold(listed.file);
            m_gameInFile = file->read();
            if (file->fingerprint() != listed.fingerprint && m_gameInFile != listed.game) {
                throw InputError(
                    tr("%1 has changed since, and is left as it is.").arg(QDir::toNativeSeparators(listed.file)));
            }
        }
    } catch (const InputError& error) {
        file.reset();
        problems << error.message() << tr("The game is open without that file.");
    }
    if (listed.outdated) {
        problems << tr("Autosaving failed after %1, so this game may lack your last changes. If you saved them, open "
                       "that file.")
                        .arg(words::dayAndTime(listed.time));
    }
    m_id = listed.id;
    m_file = std::move(file);
    m_document.reset(listed.game, std::move(known));
}

void Session::noteChange()
{
    if (!m_isRestoring) {
        ListedGame listed = m_store.find(m_id);
        listed.game = m_document.game();
        listed.file = path();
        listed.fingerprint = m_file ? m_file->fingerprint() : QString();
        listed.modified = isModified();
        listed.outdated = false;
        m_store.put(listed, m_document.hasOnlyTimePassed() ? GameStore::Write::WithTheNext : GameStore::Write::Soon);
    }
    emit stateChanged();
}

std::shared_ptr<SavedFile> Session::hold(const QString& path) const
{
    return m_file && m_file->path() == SavedFile::resolved(path)
               ? m_file
               : std::make_shared<SavedFile>(path, m_store.list().folder());
}

} // namespace yendor::ui
