#include "core/game/recordingreader.h"
#include "core/read/terminal/unpack.h"
#include "core/storage/gamejson.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace yendor::read {

/// The recording is of a game of FIQHack. The counts at each cut are those of its cases.
class RecordingReaderTest : public QObject
{
    Q_OBJECT

    static constexpr qsizetype midway = 83'270;
    static constexpr qsizetype later = 113'156;
    static constexpr qsizetype offeredMidway = 5;
    static constexpr qsizetype offeredLater = 10;

    QByteArray m_bytes;
    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString& name = "game.ttyrec") const { return m_folder->filePath(name); }

    static void write(const QString& path, const QByteArray& bytes, QIODevice::OpenMode mode = QIODevice::WriteOnly)
    {
        QFile file(path);
        QVERIFY(file.open(mode));
        file.write(bytes);
    }

    static qsizetype offerings(const Game& game)
    {
        return std::ranges::count_if(
            game.piety.rows, [](const piety::Row& row) { return std::holds_alternative<piety::Offer>(row.event); });
    }

private slots:
    void initTestCase()
    {
        readUnpacked(test::dataPath("recordings/fiq-cp437-angry-god.ttyrec.xz"), [&](QByteArrayView piece, double) {
            m_bytes += piece;
            return true;
        });
    }

    void init()
    {
        m_folder.emplace();
        write(path(), m_bytes.first(midway));
    }

    void growingInAnyStepsGivesTheSameGame()
    {
        const Game whole = RecordingReader(path()).read({}).game;
        QCOMPARE(offerings(whole), offeredMidway);

        QRandomGenerator random(13);
        RecordingReader reader(path("growing"));
        Game game;
        for (qsizetype size = 0; size < midway;) {
            const QByteArray piece = m_bytes.first(midway).mid(size, 1 + random.bounded(1500));
            size += piece.size();
            write(path("growing"), piece, QIODevice::Append);
            QVERIFY(reader.hasNews());
            game = reader.read(game).game;
            QVERIFY(!reader.hasNews());
        }
        QCOMPARE(gameText(game).split('\n'), gameText(whole).split('\n'));
    }

    void aRestartCountsNothingTwice()
    {
        const Game saved = readGame(parseGameText(gameText(RecordingReader(path()).read({}).game)));
        write(path("renamed"), m_bytes.first(later));
        const RecordingReader::Update update = RecordingReader(path("renamed")).read(saved);
        QCOMPARE(offerings(update.game), offeredLater);
        QVERIFY(update.others.setAside().isEmpty());
    }

    void anEditIsKept()
    {
        RecordingReader reader(path());
        Game game = reader.read({}).game;
        game.piety.pack.goldToKeep = 77;
        write(path(), m_bytes.first(later));
        game = reader.read(game).game;
        QCOMPARE(game.piety.pack.goldToKeep, 77);
        QCOMPARE(offerings(game), offeredLater);
    }

    void aFileThatStartsAgainIsANewGame()
    {
        write(path(), m_bytes.first(later));
        RecordingReader reader(path());
        Game game = reader.read({}).game;
        write(path(), {});
        game = reader.read(game).game;
        QCOMPARE(offerings(game), offeredLater);

        write(path(), m_bytes.first(midway));
        const RecordingReader::Update update = reader.read(game);
        QCOMPARE(offerings(update.game), offeredMidway);
        QCOMPARE(update.others.setAside().size(), 1);
        QCOMPARE(offerings(update.others.setAside().first().game), offeredLater);
    }

    void aFolderGivesItsNewest()
    {
        QFile old(path("old.ttyrec"));
        QVERIFY(old.open(QIODevice::WriteOnly));
        old.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
        RecordingReader reader(m_folder->path());
        QCOMPARE(offerings(reader.read({}).game), offeredMidway);
        QCOMPARE(reader.file(), path());
    }

    void whatCameBeforeDamageIsKept()
    {
        write(path(), QByteArray(40, '\xff'), QIODevice::Append);
        const RecordingReader::Update update = RecordingReader(path()).read({});
        QVERIFY_HAS(update.problem, "damaged");
        QCOMPARE(offerings(update.game), offeredMidway);
    }

    void textIsNoRecording()
    {
        write(path("notes"), "You have a hopeful feeling.\nYou glimpse a four-leaf clover at your feet.\n");
        QVERIFY(!isRecording(path("notes")));
        const RecordingReader::Update update = RecordingReader(path("notes")).read({});
        QVERIFY(!update.showsGame);
        QVERIFY(update.game == Game());
    }
};

YENDOR_TEST(RecordingReaderTest)

} // namespace yendor::read

#include "recordingreadertest.moc"
