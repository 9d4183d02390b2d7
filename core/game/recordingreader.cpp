#include "core/game/recordingreader.h"

#include "core/common/inputerror.h"
#include "core/game/gamereader.h"
#include "core/game/write/prompts.h"
#include "core/read/terminal/screens.h"
#include "core/read/terminal/unpack.h"

#include <QDir>
#include <QRegularExpression>

namespace yendor::read {
namespace {

constexpr qsizetype comparedBytes = 4096;

QByteArray bytesAt(const QString& path, qint64 start, qint64 size)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.seek(start) ? file.read(size)
                                                                                          : QByteArray();
}

/// Reads no further than the bookmark.
void readUpTo(const Bookmark& bookmark, const QString& file, const std::function<bool(QByteArrayView, double)>& sink)
{
    qint64 left = bookmark.bytes;
    readUnpacked(file, [&](QByteArrayView piece, double done) {
        piece.truncate(std::min<qint64>(piece.size(), left));
        left -= piece.size();
        return sink(piece, done) && left > 0;
    });
}

} // namespace

bool isRecording(const QString& path)
{
    static const QRegularExpression cursorMove(R"((?:\x1b|\\u001b)\[\d++;\d++H)");
    constexpr qint64 sample = qint64{256} * 1024;
    const QByteArray start = bytesAt(path, 0, sample);
    return isPacked(start) || path.endsWith(u".ttyrec") || QString::fromLatin1(start).contains(cursorMove);
}

RecordingReader::RecordingReader(QString path)
    : m_path(std::move(path))
{
}

QString RecordingReader::noGameFound()
{
    return tr("It is not a recording of NetHack or FIQHack: no game's screen is in it.");
}

bool RecordingReader::hasNews() const
{
    return stamp() != m_seen;
}

RecordingReader::Update RecordingReader::read(const Game& game, const Progress& progress, const Moments& moments)
{
    const Stamp before = std::exchange(m_seen, stamp());
    if (m_seen.file.isEmpty()) {
        return {.game = game};
    }
    const Progress goesOn = progress ? progress : [](double) { return true; };
    const bool continues =
        before.file == m_seen.file && game.bookmark.digest == m_shown.bookmark.digest && continuesIn(m_seen.file);
    if (continues && !m_problem.isEmpty()) {
        return {.game = game, .showsGame = m_recording->showsGame(), .problem = m_problem};
    }
    // The open pass is read afresh, unless the player has built on it.
    const bool takesBack = continues && game == m_shown;
    GameReader reader(takesBack ? m_settled : game, std::move(m_replayer));
    m_problem.clear();
    try {
        if (!continues) {
            restart(game.bookmark, goesOn);
        } else if (!takesBack) {
            m_recording->settle();
        }
        readOn(reader, goesOn, moments);
    } catch (const InputError& error) {
        m_problem = error.message();
    }

    m_settled = reader.game();
    const qsizetype gamesBefore = reader.setAside().size();
    const Update update = withOpenPass(reader);
    m_problem = update.problem;
    m_replayer = reader.takeReplayer();
    if (update.setAside.size() > gamesBefore) { // a new game cannot be taken back
        m_recording->settle();
        m_settled = reader.game();
    }
    m_shown = update.game;
    return update;
}

RecordingReader::Update RecordingReader::withOpenPass(GameReader& reader) const
{
    QString problem = m_problem;
    try {
        for (const ScreenUpdate& update : m_recording->latest()) {
            reader.read(screenOf(update));
        }
    } catch (const InputError& error) {
        problem = error.message();
    }
    Update update{reader.game(), reader.setAside(), m_recording->showsGame(), problem};
    if (update.showsGame) {
        const QString question = m_recording->question();
        update.game.reader.prompt = promptOf(question);
        update.game.bookmark = {static_cast<int>(m_recording->size()), m_digest.result().toHex(), question};
    }
    return update;
}

void RecordingReader::readOn(GameReader& reader, const Progress& progress, const Moments& moments)
{
    const Recording::Sink sink = [&reader](const ScreenUpdate& update) { reader.read(screenOf(update)); };
    auto next = std::ranges::lower_bound(moments.offsets, m_recording->size());
    const auto report = [&] {
        GameReader copy = reader;
        const Update update = withOpenPass(copy);
        moments.take(update, copy.takeReplayer());
    };
    const auto take = [&](QByteArrayView piece, double done) {
        for (; next != moments.offsets.end() && *next - m_recording->size() <= piece.size(); ++next) {
            const QByteArrayView before = piece.first(*next - m_recording->size());
            feed(before, sink);
            piece = piece.sliced(before.size());
            report();
        }
        feed(piece, sink);
        reader.forgetDetails();
        return progress(done);
    };
    readUnpacked(m_seen.file, take, m_recording->size());
}

RecordingReader::Stamp RecordingReader::stamp() const
{
    QFileInfo file(m_path);
    if (file.isDir()) {
        file = QDir(m_path).entryInfoList(QDir::Files | QDir::Readable, QDir::Time).value(0);
    }
    return {file.filePath(), file.size(), file.lastModified()};
}

bool RecordingReader::continuesIn(const QString& file) const
{
    return m_recording && !m_lastBytes.isEmpty()
           && bytesAt(file, m_recording->size() - m_lastBytes.size(), m_lastBytes.size()) == m_lastBytes;
}

/// If the game holds the start of this recording, that part is drawn but not read.
void RecordingReader::restart(const Bookmark& bookmark, const Progress& progress)
{
    m_recording = std::make_unique<Recording>();
    m_digest.reset();
    m_lastBytes.clear();
    if (bookmark.bytes == 0) {
        return;
    }
    QCryptographicHash digest(QCryptographicHash::Sha1);
    readUpTo(bookmark, m_seen.file, [&](QByteArrayView piece, double) {
        digest.addData(piece);
        return progress(0);
    });
    if (digest.result().toHex() != bookmark.digest.toLatin1()) {
        return;
    }
    const auto settle = qScopeGuard([this] { m_recording->settle(); });
    readUpTo(bookmark, m_seen.file, [&](QByteArrayView piece, double done) {
        feed(piece, [](const ScreenUpdate&) {});
        return progress(done);
    });
}

void RecordingReader::feed(QByteArrayView bytes, const Recording::Sink& sink)
{
    m_digest.addData(bytes);
    m_lastBytes = m_lastBytes.append(bytes).right(comparedBytes);
    m_recording->feed(bytes, sink);
}

} // namespace yendor::read
