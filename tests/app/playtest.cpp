#include "app/play/recordings.h"
#include "tests/app/pseudoterminal.h"
#include "tests/support/testing.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>
#include <QtEndian>

#include <csignal>
#include <sys/file.h>

namespace yendor::app {

using test::PseudoTerminal;

class PlayTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }

    [[nodiscard]] QByteArray contents(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void put(const QString& name, const QByteArray& bytes, int ageInDays = 0) const
    {
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(bytes);
        file.setFileTime(QDateTime::currentDateTime().addDays(-ageInDays), QFile::FileModificationTime);
    }

    [[nodiscard]] QByteArray recorded(const QString& name) const
    {
        QByteArray output;
        for (QByteArray left = contents(name); !left.isEmpty();) {
            const qsizetype size = left.size() < 12 ? left.size() : qFromLittleEndian<qint32>(left.constData() + 8);
            if (left.size() < 12 + size) {
                return "a broken record";
            }
            output += left.mid(12, size);
            left.remove(0, 12 + size);
        }
        return output;
    }

    /// Plays the script `game`, between the shell commands `before` and `after`.
    [[nodiscard]] PseudoTerminal playing(const QByteArray& game, const QString& options = "--no-window --record rec",
                                         const QString& before = {}, const QString& after = {}) const
    {
        put("game", game);
        return {before + R"("$ALMANAC" play )" + options + R"( -- sh game; echo "status $?."; )" + after, path({})};
    }

private slots:
    void init() { m_folder.emplace(); }

    void keysAndStatusPassThroughAndOnlyOutputIsKept()
    {
        auto terminal = playing("stty -echo; echo Password:; read word; echo ${#word} letters; exit 7");
        QVERIFY(terminal.shows("Password:"));
        QVERIFY(terminal.isRaw());
        terminal.type("xyzzy\r");
        QVERIFY(terminal.shows("status 7."));
        QVERIFY(!terminal.isRaw());
        QCOMPARE(terminal.shown(), "Password:\r\n5 letters\r\nstatus 7.\r\n");
        QCOMPARE(recorded("rec"), "\x1b[8;24;80tPassword:\r\n5 letters\r\n");
        QCOMPARE(QFile::permissions(path("rec")) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
    }

    void everyByteReachesTheGameAndNoOther()
    {
        QByteArray keys;
        for (int key = 0; key < 256; ++key) {
            keys += char(key);
        }
        auto terminal = playing("stty raw -echo -iexten; echo ready; dd bs=1 count=256 of=keys 2>/dev/null");
        QVERIFY(terminal.shows("ready"));
        terminal.type(keys);
        QVERIFY(terminal.shows("status 0."));
        QCOMPARE(contents("keys"), keys);
    }

    void resizeAndInterruptReachTheGame()
    {
        auto terminal = playing("trap 'stty size' WINCH; trap 'exit 3' INT; stty size; while :; do sleep 0.05; done");
        QVERIFY(terminal.shows("24 80"));
        terminal.resize(52, 168);
        QVERIFY(terminal.shows("52 168"));
        terminal.type("\x03");
        QVERIFY(terminal.shows("status 3."));
    }

    void signalToUsGoesToTheGameWhoseDeathIsOurs()
    {
        put("game", "echo ready; read key");
        PseudoTerminal terminal(R"(exec "$ALMANAC" play --no-window -- sh game)", path({}));
        QVERIFY(terminal.shows("ready"));
        terminal.shell().terminate();
        QVERIFY(terminal.shell().waitForFinished());
        QCOMPARE(terminal.shell().exitStatus(), QProcess::CrashExit);
        QVERIFY(!terminal.isRaw());
    }

    void suspendingGivesTheTerminalBack()
    {
        auto terminal = playing("kill -TSTP 0; echo resumed; read key; exit 5", "--no-window", "set -m; ",
                                R"(read go; fg; echo "then $?.")");
        QVERIFY(terminal.shows("status"));
        QVERIFY(!terminal.isRaw());
        QVERIFY(!terminal.shown().contains("resumed"));
        terminal.type("\r");
        QVERIFY(terminal.shows("resumed"));
        QVERIFY(terminal.isRaw());
        terminal.type("\r");
        QVERIFY(terminal.shows("then 5."));
    }

    void gameCanSaveWhenTheTerminalCloses()
    {
        auto terminal =
            playing("trap 'echo Saving; echo saved >save; exit' HUP; echo ready; while :; do sleep 0.05; done");
        QVERIFY(terminal.shows("ready"));
        terminal.hangUp();
        QTRY_COMPARE_WITH_TIMEOUT(contents("save"), "saved\n", 60'000);
    }

    void playGoesOnWithoutARecording_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("file");

        QTest::newRow("the disk fills part way") << "ulimit -f 2; " << "rec";
        QTest::newRow("no such folder") << "" << "missing/rec";
        QTest::newRow("a pipe with no reader") << "mkfifo pipe; " << "pipe";
        if (QFile::exists("/dev/full")) {
            QTest::newRow("the disk is full") << "" << "/dev/full";
        }
    }

    void playGoesOnWithoutARecording()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, file);
        auto terminal = playing("seq 5000; read key; echo got $key; exit 4", "--no-window --record " + file, before);
        QVERIFY(terminal.shows("5000"));
        terminal.type("y\r");
        QVERIFY(terminal.shows("status 4."));
        QVERIFY(terminal.shown().contains("got y"));
        QVERIFY(terminal.shown().contains("not recorded to its end"));
        QVERIFY(takesMoreRecords(path("rec")));
    }

    void playGoesOnWithNoDisplay()
    {
        auto terminal = playing("echo hello", "", "unset DISPLAY WAYLAND_DISPLAY XDG_SESSION_TYPE QT_QPA_PLATFORM; ");
        QVERIFY(terminal.shows("status 0."));
        QCOMPARE(terminal.shown(), "hello\r\nstatus 0.\r\n");
        const QFileInfo folder(path("yendor-almanac/recordings"));
        QCOMPARE(QDir(folder.filePath()).entryList(QDir::Files).size(), 1);
        QCOMPARE(folder.permissions() & (QFile::ExeGroup | QFile::ExeOther), QFile::Permissions());
    }

    void playGoesOnWhenTheWindowIsKilled()
    {
        auto terminal = playing("echo ready; read key; echo got $key; exit 6", "--record rec");
        QVERIFY(terminal.shows("ready"));
        const QLockFile held(path("yendor-almanac/following/window.lock"));
        qint64 window = 0;
        QTRY_VERIFY_WITH_TIMEOUT(held.getLockInfo(&window, nullptr, nullptr), 60'000);
        QCOMPARE(kill(static_cast<pid_t>(window), SIGKILL), 0);
        terminal.type("y\r");
        QVERIFY(terminal.shows("status 6."));
        QVERIFY(recorded("rec").contains("got y"));
    }

    void recordingIsAddedToButNoOtherFileIs()
    {
        QVERIFY(playing("echo one").shows("status 0."));
        QVERIFY(playing("echo two").shows("status 0."));
        QCOMPARE(recorded("rec"), "\x1b[8;24;80tone\r\n\x1b[8;24;80ttwo\r\n");

        put("notes", "Elbereth, and other things to remember");
        auto terminal = playing("echo three", "--no-window --record notes");
        QVERIFY(terminal.shows("status 2."));
        QVERIFY(terminal.shown().contains("not a whole ttyrec"));
        QCOMPARE(contents("notes"), "Elbereth, and other things to remember");
    }

    void onlyOurOwnOldIdleRecordingsArePruned()
    {
        const auto name = [](int age) { return QString("play-20240101-120000-%1.ttyrec").arg(age); };
        for (int age = 1; age <= 5; ++age) {
            put(name(age), QByteArray(100, 'x'), age);
        }
        put("ascension.ttyrec", QByteArray(1000, 'x'), 9);
        QFile live(path(name(4)));
        QVERIFY(live.open(QIODevice::Append));
        QCOMPARE(flock(live.handle(), LOCK_EX), 0);

        pruneRecordings(path({}), 200);
        QCOMPARE(QDir(path({})).entryList(QDir::Files), QStringList({"ascension.ttyrec", name(1), name(2), name(4)}));
    }
};

YENDOR_TEST(PlayTest)

} // namespace yendor::app

#include "playtest.moc"
