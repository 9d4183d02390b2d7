#include "core/storage/gamelist.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/storage/filelock.h"
#include "core/storage/gamejson.h"
#include "core/storage/savedfile.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QStandardPaths>
#include <QUuid>

#include <filesystem>

namespace yendor {
namespace {

/// Marks a game whose last write failed. The file is empty, so that it can be made on a full disk.
constexpr auto outdatedSuffix = ".outdated";

/// It is only compared within one run, so any quick hash will do.
QString revisionOf(const QByteArray& bytes)
{
    return QString::number(qHash(bytes));
}

bool hasRevision(const QString& id, const QString& revision)
{
    try {
        return revisionOf(readFile(id)) == revision;
    } catch (const InputError&) {
        return false;
    }
}

ListedGame listedGameIn(const QJsonValue& json, const QString& id)
{
    const JsonField file(json); // we wrote it, so letter case needs no allowance
    const JsonField state = file["autosave"];
    return {.id = id,
            .game = readGame(file),
            .file = state["file"].text({}),
            .fingerprint = state["fingerprint"].text({}),
            .modified = state["modified"].flag(true),
            .recording = state["recording"].text({}),
            .time = QFileInfo(id).lastModified(),
            .replaced = state["replaced"].flag(false)};
}

/// Nullopt for an empty game. The rows take nearly all the time of reading, and one is enough to show that it has any.
std::optional<GameSummary> readSummary(const QString& id)
{
    try {
        QJsonObject json = parseGameText(readFile(id)).value().toObject();
        QJsonObject ledger = json["piety"].toObject();
        if (const QJsonArray rows = ledger["rows"].toArray(); rows.size() > 1) {
            ledger["rows"] = QJsonArray{rows.first()};
            json["piety"] = ledger;
        }
        const ListedGame listed = listedGameIn(json, id);
        return listed.isEmpty() ? std::nullopt : std::optional(listed.summary());
    } catch (const InputError&) {
        return GameSummary{.id = id, .time = QFileInfo(id).lastModified(), .unreadable = true};
    }
}

/// Renames a file so that nothing reads or replaces it again. Returns the name that it then has.
QString renameUnread(const QString& path)
{
    const QString unread = path + QDateTime::currentDateTime().toString("'.unread-'yyyyMMdd-hhmmss-zzz");
    return QDir::toNativeSeparators(QFile::rename(path, unread) ? unread : path);
}

} // namespace

GameSummary ListedGame::summary() const
{
    GameSummary summary = summaryOf(game, id);
    summary.time = time;
    summary.file = file;
    summary.recording = recording;
    return summary;
}

GameList::GameList(QString folder)
    : m_folder(std::move(folder))
{
}

QString GameList::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

QStringList GameList::ids() const
{
    // QFileInfo would turn each time into the local one, which is most of the work for a long list.
    QList<std::pair<std::filesystem::file_time_type, QString>> files;
    for (const auto& [folder, pattern] :
         {std::pair("/games", "*.json"), std::pair("", "autosave-*.json"), std::pair("/older", "*.json")}) {
        for (QDirIterator found(m_folder + folder, {pattern}, QDir::Files); found.hasNext();) {
            const QFileInfo file = found.nextFileInfo();
            std::error_code gone;
            files.append({std::filesystem::last_write_time(file.filesystemFilePath(), gone), file.filePath()});
        }
    }
    std::ranges::sort(files, std::greater());
    QStringList ids;
    std::ranges::transform(files, std::back_inserter(ids), [](const auto& file) { return file.second; });
    return ids;
}

QList<GameSummary> GameList::summaries(const QHash<QString, GameSummary>& known) const
{
    QList<GameSummary> summaries;
    for (const QString& id : ids()) {
        const auto found = known.find(id);
        const bool isUnchanged = found != known.end() && found->time == QFileInfo(id).lastModified();
        if (const auto summary = isUnchanged ? std::optional(*found) : readSummary(id)) {
            summaries << *summary;
        }
    }
    return summaries;
}

OtherGames GameList::otherGames() const
{
    return {summaries(), tryToRead};
}

ListedGame GameList::read(const QString& id)
{
    const QByteArray bytes = readFile(id);
    ListedGame listed = listedGameIn(parseGameText(bytes).value(), id);
    listed.revision = revisionOf(bytes);
    listed.outdated = QFileInfo::exists(id + outdatedSuffix);
    return listed;
}

std::optional<Game> GameList::tryToRead(const QString& id)
{
    try {
        return read(id).game;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<ListedGame> GameList::readOrRepair(const QString& id, QStringList& problems)
{
    try {
        return read(id);
    } catch (const InputError& error) {
        problems << tr("A game could not be read, and is kept as %1. %2").arg(renameUnread(id), error.message());
    }
    if (!tryToRead(id + ".bak") || !QFile::rename(id + ".bak", id)) {
        return std::nullopt;
    }
    problems << tr("The copy before it was used instead.");
    return read(id);
}

QString GameList::newId() const
{
    return QDir(m_folder + "/games").filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
}

QString GameList::idFor(const Game& game, qsizetype place) const
{
    // The choice of version and rules is left out, since it comes from whichever game was open.
    const QByteArray content = gameText({.piety = game.piety, .status = game.status, .reader = game.reader});
    return QDir(m_folder + "/games")
        .filePath(QUuid::createUuidV5({}, QByteArray::number(place) + content).toString(QUuid::Id128) + ".json");
}

ListedGame GameList::write(ListedGame listed) const
{
    QDir().mkpath(m_folder + "/games");
    const FileLock lock(listed.id + ".lock");
    const bool isContested = lock.state() == FileLock::State::Busy || lock.state() == FileLock::State::Doubtful;
    if (isContested || (fileExists(listed.id) && !hasRevision(listed.id, listed.revision))) {
        listed.id = newId();
    } else if (!listed.revision.isEmpty()) {
        removeLeftovers(listed.id);
    }
    const QByteArray bytes = gameText(listed.game, {{"file", listed.file},
                                                    {"fingerprint", listed.fingerprint},
                                                    {"modified", listed.modified},
                                                    {"recording", listed.recording}});
    QFile marker(listed.id + outdatedSuffix);
    try {
        writePrivateFile(listed.id, bytes, listed.id + ".bak");
    } catch (const InputError&) {
        std::ignore = fileExists(listed.id) && marker.open(QIODevice::WriteOnly);
        throw;
    }
    marker.remove();
    if (QFile file(listed.id); listed.time.isValid() && file.open(QIODevice::Append)) {
        file.setFileTime(listed.time, QFile::FileModificationTime); // which orders the list
    }
    listed.revision = revisionOf(bytes);
    return listed;
}

void GameList::remove(const QString& id)
{
    if (QFile file(id); file.exists() && !file.remove()) {
        throw InputError(tr("Could not delete %1: %2.").arg(QDir::toNativeSeparators(id), file.errorString()));
    }
    for (const char* suffix : {".bak", outdatedSuffix}) {
        QFile::remove(id + suffix);
    }
}

} // namespace yendor
