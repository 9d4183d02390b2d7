#include "core/game/recordingreader.h"

#include "core/common/inputerror.h"
#include "core/game/gamereader.h"
#include "core/game/write/ledger/prompts.h"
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

/// Makes its bookmark one of the earlier ones.
void closeBookmark(Game& game)
{
    constexpr qsizetype mostKept = 200;
    if (const Bookmark last = std::exchange(game.bookmark, {}); last.bytes > 0) {
        game.earlierBookmarks.append({last.bytes, last.digest});
        game.earlierBookmarks.remove(0, std::max<qsizetype>(0, game.earlierBookmarks.size() - mostKept));
    }
}

/// A game at a limit takes no more, and `refusal` says why; but the next game in the recording is read.
void readScreen(GameReader& reader, const Frame& frame, QString& refusal)
{
    const int changes = reader.others().changes();
    try {
        reader.read(frame);
        if (reader.others().changes() != changes) {
            refusal.clear();
        }
    } catch (const InputError& error) {
        refusal = error.message();
    }
}

} // namespace

bool isRecording(const QString& path)
{
    static const QRegularExpression cursorMove(R"((?:\x1b|\\u001b)\[\d++;\d++H)");
    constexpr qint64 sample = qint64{256} * 1024;
    const QByteArray start = bytesAt(path, 0, sample);
    return isPacked(start) || path.endsWith(u".ttyrec") || QString::fromLatin1(start).contains(cursorMove);
}

RecordingReader::RecordingReader(QString path, OtherGames others)
    : m_path(std::move(path)), m_others(std::move(others))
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
        return {.game = game, .others = m_others};
    }
    const Progress goesOn = progress ? progress : [](double) { return true; };
    const bool continues =
        before.file == m_seen.file && game.bookmark.digest == m_shown.bookmark.digest && continuesIn(m_seen.file);
    if (continues && !m_problem.isEmpty()) {
        return {.game = game, .others = m_others, .showsGame = m_recording->showsGame(), .problem = m_problem};
    }
    const OtherGames othersBefore = m_others;
    Game start = game;
    if (!continues) {
        restart(start, goesOn);
    } else if (game == m_shown) {
        start = m_settled; // the open pass is read afresh
    } else {
        m_recording->settle(); // unless the player has built on it
    }
    GameReader reader(start, std::move(m_replayer), m_others);
    if (m_startDigest.isEmpty()) {
        reader.noteBreak();
    }
    try {
        if (m_problem.isEmpty()) {
            readOn(reader, goesOn, moments);
        }
    } catch (const InputError& error) {
        m_problem = error.message();
    }

    m_settled = reader.game();
    const int changes = reader.others().changes();
    Update update = withOpenPass(reader);
    m_replayer = reader.takeReplayer();
    m_variant = update.variant;
    if (!update.showsGame) {
        update.game = m_settled = game;
        update.others = othersBefore;
    } else if (update.others.changes() != changes) { // a change of game cannot be taken back
        m_recording->settle();
        m_settled = update.game;
    } else {
        m_settled.bookmark = update.game.bookmark;
        m_settled.earlierBookmarks = update.game.earlierBookmarks;
    }
    m_startDigest = update.showsGame ? QString::fromLatin1(m_digest.result().toHex()) : QString();
    m_others = update.others;
    m_shown = update.game;
    return update;
}

RecordingReader::Update RecordingReader::withOpenPass(GameReader& reader) const
{
    QString refusal = m_refusal;
    std::optional<Question> question;
    for (const Frame& frame : m_recording->latest()) {
        readScreen(reader, frame, refusal);
        question = frame.question;
    }
    Update update{.game = reader.game(),
                  .others = reader.others(),
                  .variant = reader.findings().variant ? reader.findings().variant : m_variant,
                  .showsGame = m_recording->showsGame(),
                  .bytes = m_recording->size(),
                  .problem = m_problem.isEmpty() ? refusal : m_problem};
    if (!update.showsGame) {
        return update;
    }
    Bookmark bookmark{static_cast<int>(m_recording->size()), m_digest.result().toHex()};
    if (bookmark.digest == m_startDigest && update.game.bookmark.digest != m_startDigest) {
        return update; // the game has all of it, and has gone on since in another recording
    }
    // Only the last game gets the new bookmark, and it is saved last: a kill must not leave one that skips a game.
    update.others.forEachSetAside([this](Game& game) {
        if (game.bookmark.digest == m_startDigest) {
            closeBookmark(game);
        }
    });
    if (update.game.bookmark.digest != m_startDigest) {
        closeBookmark(update.game);
    }
    bookmark.question = question ? question->echo() : QString();
    update.game.reader.prompt = promptAmong(factsOfQuestion(bookmark.question));
    update.game.bookmark = bookmark;
    return update;
}

void RecordingReader::readOn(GameReader& reader, const Progress& progress, const Moments& moments)
{
    const Recording::Sink sink = [&](const Frame& frame) { readScreen(reader, frame, m_refusal); };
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

/// The furthest of them that is in this recording; an empty one if none is.
Bookmark RecordingReader::furthestOf(QList<Bookmark> bookmarks, const Progress& progress) const
{
    bookmarks.removeIf([](const Bookmark& each) { return each.bytes == 0; });
    if (bookmarks.isEmpty()) {
        return {};
    }
    std::ranges::sort(bookmarks, {}, &Bookmark::bytes);
    Bookmark furthest;
    QCryptographicHash digest(QCryptographicHash::Sha1);
    qint64 size = 0;
    auto next = bookmarks.cbegin();
    const auto take = [&](QByteArrayView piece, double) {
        for (; next != bookmarks.cend() && next->bytes - size <= piece.size(); ++next) {
            digest.addData(piece.first(next->bytes - size));
            piece = piece.sliced(next->bytes - size);
            size = next->bytes;
            furthest = digest.result().toHex() == next->digest.toLatin1() ? *next : furthest;
        }
        digest.addData(piece);
        size += piece.size();
        return progress(0) && next != bookmarks.cend();
    };
    try {
        readUnpacked(m_seen.file, take);
    } catch (const InputError&) {
        return furthest; // reading will meet the damage again, after all that comes before it
    }
    return furthest;
}

/// If some game holds the start of this recording, reading goes on with that game, and that part is only drawn.
void RecordingReader::restart(Game& game, const Progress& progress)
{
    m_recording = std::make_unique<Recording>();
    m_digest.reset();
    m_lastBytes.clear();
    m_startDigest.clear();
    m_problem.clear();
    m_refusal.clear();
    m_variant.reset();
    const Bookmark held = furthestOf(m_others.bookmarks() << game.bookmark << game.earlierBookmarks, progress);
    if (held.bytes == 0 || !m_others.chooseFor(game, held)) {
        return;
    }
    m_startDigest = held.digest;
    try {
        readUnpacked(m_seen.file, [&](QByteArrayView piece, double done) {
            feed(piece.first(std::min<qint64>(piece.size(), held.bytes - m_recording->size())), [](const Frame&) {});
            return progress(done) && m_recording->size() < held.bytes;
        });
    } catch (const InputError& error) {
        m_problem = error.message();
    }
    m_recording->settle();
}

void RecordingReader::feed(QByteArrayView bytes, const Recording::Sink& sink)
{
    m_digest.addData(bytes);
    m_lastBytes = m_lastBytes.append(bytes.last(std::min(bytes.size(), comparedBytes))).right(comparedBytes);
    m_recording->feed(bytes, sink);
}

Game readAgain(const Game& earlier, const QString& file, qint64 bytes)
{
    const QString id = QStringLiteral("earlier");
    const RecordingReader::Update update = RecordingReader(file, {{}, {}, id}).read(earlier);
    if (!update.showsGame || update.bytes < bytes) {
        throw InputError(RecordingReader::tr("What was played since would be lost: it is no longer in %1.")
                             .arg(QDir::toNativeSeparators(file)));
    }
    const QList<SetAsideGame>& others = update.others.setAside();
    const auto found = std::ranges::find(others, id, &SetAsideGame::id);
    return found == others.end() ? update.game : found->game;
}

} // namespace yendor::read
