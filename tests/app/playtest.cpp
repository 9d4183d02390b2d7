#include "app/play/recorder.h"
#include "app/play/recordings.h"
#include "tests/app/pseudoterminal.h"
#include "tests/support/recordingtesting.h"
#include "tests/support/testing.h"

#include <QDateTime>
#include <QDir>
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

    [[nodiscard]] static QString ourName(int age) { return QString("play-20240101-120000-%1.ttyrec").arg(age); }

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

    /// The window that was started on one of this test's files; 0 if there is none.
    [[nodiscard]] pid_t followerOf(const QString& name) const
    {
        const QByteArray arguments = "follow " + QFile::encodeName(QFileInfo(path(name)).canonicalFilePath()) + ' ';
        for (const QString& process : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
            QFile line("/proc/" + process + "/cmdline");
            if (line.open(QIODevice::ReadOnly) && line.readAll().replace('\0', ' ').endsWith(arguments)) {
                return process.toInt();
            }
        }
        return 0;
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
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path("save")), 60'000); // a second hang-up may be writing it again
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
        QVERIFY(takesMoreRecords(QFile::encodeName(path("rec"))));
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
#ifndef Q_OS_LINUX
        QSKIP("It finds the window in /proc");
#endif
        auto terminal = playing("echo ready; read key; echo got $key; exit 6", "--record rec");
        QVERIFY(terminal.shows("ready"));
        pid_t window = 0;
        QVERIFY(QTest::qWaitFor([&] { return (window = followerOf("rec")) > 0; }, 60'000));
        QCOMPARE(kill(window, SIGKILL), 0);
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

    void fileOfZerosIsNoRecording()
    {
        put("image", QByteArray(1200, '\0'));
        QVERIFY(playing("echo one", "--no-window --record image").shows("status 2."));
        QCOMPARE(contents("image"), QByteArray(1200, '\0'));
    }

    void existingFileKeepsItsMode()
    {
        put("rec", {});
        QVERIFY(QFile::setPermissions(path("rec"), QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        QVERIFY(playing("echo one").shows("status 0."));
        QVERIFY(QFile::permissions(path("rec")).testFlag(QFile::ReadGroup));
    }

    void recordNeedsAName()
    {
        auto terminal = playing("echo one", "--no-window --record");
        QVERIFY(terminal.shows("status 2."));
        QVERIFY(terminal.shown().contains("--record needs a file's name"));
        QVERIFY(!QFile::exists(path("--")));
    }

    void argumentsReachTheGameUnaltered()
    {
        put("game", R"(printf '%s|' "$@" >words)");
        PseudoTerminal terminal(R"sh("$ALMANAC" play --no-window -- sh game "$(printf 'J\366rg')" '' )sh"
                                R"sh("$(printf '\357\273\277x')" --record; echo "status $?.")sh",
                                path({}));
        QVERIFY(terminal.shows("status 0."));
        QCOMPARE(contents("words"), "J\366rg||\357\273\277x|--record|");
    }

    void escapeCodesInANameAreNotPrinted()
    {
        auto terminal = playing("echo one", R"sh(--no-window --record "$(printf 'missing/\033[2J')")sh");
        QVERIFY(terminal.shows("status 0."));
        QVERIFY(terminal.shown().contains("[2J"));
        QVERIFY(!terminal.shown().contains('\033'));
    }

    void stoppedGameCanBeKilled()
    {
        auto terminal = playing("trap 'echo ended >end; exit' TERM; kill -TSTP 0; while :; do sleep 0.05; done",
                                "--no-window", "set -m; ", "kill %1; bg; read key");
        QVERIFY(terminal.shows("status"));
        QTRY_COMPARE_WITH_TIMEOUT(contents("end"), "ended\n", 60'000);
        QVERIFY(!terminal.isRaw());
    }

    void closedStreamsDoNotSpoilTheRecording()
    {
        QVERIFY(playing("echo one", "--no-window --record rec <&- >&- 2>&-").shows("status 0."));
        QCOMPARE(recorded("rec"), "one\r\n");
    }

    void gameEndsWhenItsOutputIsNoLongerRead()
    {
        PseudoTerminal terminal(R"("$ALMANAC" play --no-window -- yes | head -1; echo over)", path({}));
        QVERIFY(terminal.shows("over"));
    }

    void oneRecordingHasALimit()
    {
        Recorder recorder(QFile::encodeName(path("rec")), 1 << 20);
        recorder.start();
        for (int record = 0; record < 5; ++record) {
            recorder.add(QByteArray(300'000, 'y'));
        }
        recorder.finish();
        QCOMPARE(recorder.problem(), "It reached the limit of 1 MB");
        QCOMPARE(recorded("rec").size(), 900'000);
    }

    void onlyOurOwnOldIdleRecordingsArePruned()
    {
        for (int age = 1; age <= 7; ++age) {
            put(ourName(age), QByteArray(100, 'x'), age);
        }
        put("ascension.ttyrec", QByteArray(1000, 'x'), 9);
        QFile live(path(ourName(6)));
        QVERIFY(live.open(QIODevice::Append));
        QCOMPARE(flock(live.handle(), LOCK_EX), 0);

        pruneRecordings(path({}), 400);
        QCOMPARE(QDir(path({})).entryList(QDir::Files),
                 QStringList({"ascension.ttyrec", ourName(1), ourName(2), ourName(3), ourName(4), ourName(6)}));
    }

    void largeRecordingDoesNotCostTheOthers()
    {
        for (int age = 1; age <= 4; ++age) {
            put(ourName(age), QByteArray(age <= 2 ? 900 : 50, 'x'), age);
        }
        pruneRecordings(path({}), 400);
        QCOMPARE(QDir(path({})).entryList(QDir::Files), QStringList({ourName(1), ourName(3), ourName(4)}));
    }

    void statusFollowsTheNewestRecording()
    {
        const QByteArray game = test::unpacked(test::dataPath("recordings/emergencies.ttyrec.xz"));
        const QString recording = "yendor-almanac/recordings/game.ttyrec";
        QVERIFY(QDir(path({})).mkpath("yendor-almanac/recordings"));
        put(recording, game.first(22083));
        PseudoTerminal terminal(R"("$ALMANAC" status; echo "status $?."; "$ALMANAC" status --watch)", path({}));
        QVERIFY(terminal.shows("status 0.\r\n\x1b[H\x1b[JPray? No"));
        QVERIFY(terminal.shown().startsWith("Pray? No"));

        QFile file(path(recording));
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        file.write(game.first(24967).sliced(22083));
        QVERIFY(terminal.shows("Turning to stone: 2 actions left. Eat the lizard corpse [e] [w]."));
    }

    void timeIsTurnedOn_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QByteArray>("options");

        const QString wrapped = "echo '# /etc/nethack/nethackrc\nHACKSTYLE=console' >>nethack; ";
        const auto holding = [](const QString& file, const QString& lines) {
            return QString("echo '%1' >%2; cp %2 before; ln -s %2 theirs; ").arg(lines, file);
        };
        const QString named = "export NETHACKOPTIONS=@$PWD/rc; ";
        QTest::newRow("no options") << "" << QByteArray("time\n");
        QTest::newRow("a list") << "export NETHACKOPTIONS=color; " << QByteArray("time,color\n");
        QTest::newRow("the older variable") << "export HACKOPTIONS=color; " << QByteArray("time,color\n");
        QTest::newRow("a named file") << named + holding("rc", "OPTIONS=color\n#OPTIONS=time")
                                      << QByteArray("OPTIONS=time\nOPTIONS=color\n#OPTIONS=time\n");
        QTest::newRow("a file that turns it off") << named + holding("rc", "OPTIONS=color, !time,timed_delay")
                                                  << QByteArray("OPTIONS=color, time,timed_delay\n");
        QTest::newRow("Debian's wrapper, the usual file")
            << wrapped + holding(".nethackrc", "OPTIONS=color") << QByteArray("time\n");
        QTest::newRow("Debian's wrapper, a file of its own")
            << wrapped + holding(".nethackrc.tty", "OPTIONS=color") << QByteArray("OPTIONS=time\nOPTIONS=color\n");
    }

    void timeIsTurnedOn()
    {
        QFETCH(const QString, before);
        put("nethack", "#!/bin/sh\ncat \"${NETHACKOPTIONS#@}\" >options || echo \"$NETHACKOPTIONS\" >options\n");
        PseudoTerminal terminal("unset NETHACKOPTIONS HACKOPTIONS; export HOME=$PWD; chmod +x nethack; " + before
                                    + R"("$ALMANAC" play --no-window -- ./nethack; echo "status $?.")",
                                path({}));
        QVERIFY(terminal.shows("status 0."));
        QTEST(contents("options"), "options");
        QCOMPARE(contents("theirs"), contents("before"));
    }
};

YENDOR_TEST(PlayTest)

} // namespace yendor::app

#include "playtest.moc"
