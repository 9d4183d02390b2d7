#include "ui/shell/gamestore.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"

#include <QtConcurrentRun>

namespace yendor::ui {

GameStore::GameStore(const QString& folder)
    : m_list(folder)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(400));
    connect(&m_delay, &QTimer::timeout, this, &GameStore::startWriting);
    connect(&m_writing, &QFutureWatcherBase::finished, this, &GameStore::finishWriting);
    connect(&m_scan, &QFutureWatcherBase::finished, this, &GameStore::takeScan);
}

void GameStore::scan()
{
    m_wantsScan = m_putsOffScans;
    if (!m_putsOffScans && !std::exchange(m_isScanning, true)) {
        m_scan.setFuture(QtConcurrent::run([list = m_list, known = m_scanned] { return list.summaries(known); }));
    }
}

void GameStore::setScansPutOff(bool putOff)
{
    m_putsOffScans = putOff;
    if (m_wantsScan) {
        scan();
    }
}

void GameStore::finishScan()
{
    if (!m_isScanned) {
        m_putsOffScans = false;
        scan();
        takeScan();
    }
}

void GameStore::takeScan()
{
    if (!std::exchange(m_isScanning, false)) {
        return;
    }
    m_scanned.clear();
    for (const GameSummary& summary : m_scan.result()) {
        m_scanned.insert(summary.id, summary);
    }
    m_isScanned = true;
    emit scanned();
    emit changed();
}

QList<GameSummary> GameStore::summaries() const
{
    QList<GameSummary> all;
    std::ranges::copy_if(m_scanned, std::back_inserter(all),
                         [this](const GameSummary& each) { return !m_used.contains(each.id); });
    for (const ListedGame& listed : m_used) {
        if (!listed.isEmpty()) {
            all.emplaceBack(listed.summary()).playing = m_playing.contains(listed.id);
        }
    }
    std::ranges::sort(all, std::greater(), &GameSummary::time);
    return all;
}

OtherGames GameStore::otherGames(const QString& currentId)
{
    finishScan();
    const auto load = [used = m_used](const QString& id) {
        return used.contains(id) ? used.value(id).game : GameList::tryToRead(id);
    };
    return {summaries(), load, currentId};
}

void GameStore::setPlaying(const QSet<QString>& ids)
{
    if (std::exchange(m_playing, ids) != ids) {
        emit changed();
    }
}

ListedGame GameStore::find(const QString& id)
{
    if (!m_used.contains(id) && fileExists(id)) {
        remember(GameList::read(id));
    }
    return m_used.value(id, {.id = id});
}

void GameStore::remember(const ListedGame& listed)
{
    m_used.insert(listed.id, listed);
}

void GameStore::put(ListedGame listed, Write when)
{
    // No two have the same time, since it orders the list.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    m_lastChange = listed.time = m_lastChange.isValid() ? std::max(now, m_lastChange.addMSecs(1)) : now;
    remember(listed);
    m_unwritten.removeOne(listed.id);
    m_unwritten << listed.id;
    if (when == Write::Soon && !m_delay.isActive()) { // not restarted, or steady typing would put it off for ever
        m_delay.start();
    }
    emit changed();
}

void GameStore::remove(const QString& id)
{
    finishWriting();
    if (m_isScanning) { // it may have seen the file
        takeScan();
    }
    GameList::remove(id);
    m_used.remove(id);
    m_scanned.remove(id);
    m_unwritten.removeOne(id);
    emit changed();
}

void GameStore::flush()
{
    finishWriting();
    startWriting();
    finishWriting();
}

bool GameStore::hasUnwrittenWork() const
{
    return std::ranges::any_of(m_unwritten, [this](const QString& id) {
        const ListedGame listed = m_used.value(id);
        return listed.file.isEmpty() ? !listed.isEmpty() : listed.modified;
    });
}

void GameStore::startWriting()
{
    if (m_isWriting) {
        m_delay.start();
        return;
    }
    m_delay.stop();
    QList<ListedGame> games;
    for (const QString& id : std::exchange(m_unwritten, {})) {
        games << m_used.value(id);
    }
    m_isWriting = !games.isEmpty();
    if (!m_isWriting) {
        return;
    }
    m_writing.setFuture(QtConcurrent::run(&m_writer, [list = m_list, games] {
        Written written;
        for (const ListedGame& listed : games) {
            try {
                // After a failure the rest wait, or a bookmark could be saved that lies past a game that was not.
                if (written.failed.isEmpty()) {
                    written.games.insert(listed.id, list.write(listed));
                    continue;
                }
            } catch (const InputError& error) {
                written.problem = error.message();
            }
            written.failed << listed.id;
        }
        return written;
    }));
}

void GameStore::finishWriting()
{
    if (!std::exchange(m_isWriting, false)) {
        return;
    }
    const Written written = m_writing.result();
    m_unwritten = written.failed + m_unwritten;
    m_unwritten.removeDuplicates();
    for (const auto& [id, result] : written.games.asKeyValueRange()) {
        ListedGame listed = m_used.take(id);
        listed.id = result.id;
        listed.revision = result.revision;
        remember(listed);
        if (result.id != id) {
            std::ranges::replace(m_unwritten, id, result.id);
            emit renamed(id, result.id);
        }
    }
    if (std::exchange(m_problem, written.problem) != written.problem) {
        emit problemChanged();
    }
}

} // namespace yendor::ui
