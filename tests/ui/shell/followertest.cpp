#include "ui/shell/follower.h"
#include "core/common/files.h"
#include "tests/support/recordingtesting.h"
#include "tests/support/testing.h"
#include "ui/shell/followbar.h"
#include "ui/shell/gamedocument.h"
#include "ui/shell/session.h"

#include <QLabel>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThreadPool>
#include <QUndoStack>

#ifdef Q_OS_UNIX
#include <sys/file.h>
#endif

namespace yendor::ui {

/// The recording is of a game of FIQHack. The counts at each cut are those of its cases.
class FollowerTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;
    static constexpr qsizetype afterFive = 83'270;
    static constexpr qsizetype afterTen = 113'156;

    QByteArray m_bytes;
    /// Another hero, in NetHack. She prays once.
    QByteArray m_edna;
    std::optional<QTemporaryDir> m_folder;
    std::optional<GameDocument> m_document;
    std::optional<Session> m_session;
    std::optional<Follower> m_follower;

    [[nodiscard]] QString path(const QString& name = "game.ttyrec") const { return m_folder->filePath(name); }
    [[nodiscard]] QList<GameSummary> games() { return m_session->store().summaries(); }
    [[nodiscard]] QString hero() const { return m_document->game().reader.name; }

    /// Waits until some game holds that much of a recording.
    void awaitBookmark(qsizetype bytes)
    {
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::any_of(games(), [=](const GameSummary& each) { return each.bookmark.bytes == bytes; }),
            patience);
    }

    void append(const QByteArray& bytes, const QString& name = "game.ttyrec") const
    {
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::Append));
        file.write(bytes);
    }

    void playUpTo(qsizetype size) const
    {
        append(m_bytes.first(size).sliced(QFileInfo(path()).size()));
        QTRY_COMPARE_WITH_TIMEOUT(m_document->game().bookmark.bytes, size, patience);
    }

    [[nodiscard]] qsizetype offerings() const
    {
        return std::ranges::count_if(m_document->game().piety.rows, [](const piety::Row& row) {
            return std::holds_alternative<piety::Offer>(row.event);
        });
    }

    void open()
    {
        m_document.emplace();
        m_session.emplace(*m_document, m_folder->filePath("autosaves"));
        m_follower.emplace(*m_document, *m_session);
    }

private slots:
    void initTestCase()
    {
        m_bytes = test::unpacked(test::dataPath("recordings/fiq-cp437-angry-god.ttyrec.xz"));
        m_edna = test::unpacked(test::dataPath("recordings/own-history.ttyrec.xz"));
    }

    void init()
    {
        m_folder.emplace();
        append({});
        open();
    }

    void cleanup()
    {
        m_follower.reset();
        m_session.reset();
    }

    void followedRowsNeitherFloodUndoNorVanishWithIt()
    {
        m_follower->follow(path());
        playUpTo(afterFive);
        QCOMPARE(m_follower->state(), Follower::State::Live);
        QCOMPARE(m_document->undoStack().count(), 0);

        const piety::Row typed{.event = piety::Wish{}};
        m_document->edit("wish", [&](Game& game) {
            game.piety.pack.goldToKeep = 77;
            game.piety.append(typed);
        });
        playUpTo(afterTen);
        const piety::Rows rows = m_document->game().piety.rows;

        m_document->undoStack().undo();
        QCOMPARE(m_document->game().piety.pack.goldToKeep, 0);
        QCOMPARE(m_document->game().piety.rows.size(), rows.size() - 1);
        QCOMPARE(offerings(), 10);

        m_document->undoStack().redo();
        QCOMPARE(m_document->game().piety.pack.goldToKeep, 77);
        QVERIFY(m_document->game().piety.rows == rows);
    }

    void aRestartGoesOnFromTheAutosave()
    {
        m_follower->follow(path());
        playUpTo(afterFive);
        m_session->store().flush();
        cleanup();

        open();
        m_session->restore();
        m_follower->resume(path());
        playUpTo(afterTen);
        QCOMPARE(offerings(), 10);
        QCOMPARE(games().size(), 1);
    }

    void aPassingTurnStartsNoAutosave()
    {
        const QDir autosaves(m_folder->filePath("autosaves/games"));
        Game game = m_document->game();
        game.status.turn = game.piety.now = 9;
        m_document->absorb(game, {}, {});
        QTest::qWait(600); // longer than the autosave waits
        QCOMPARE(autosaves.entryList({"*.json"}), QStringList());
        game.piety.append({.event = piety::Wish{}});
        m_document->absorb(game, {}, {});
        QTRY_COMPARE_WITH_TIMEOUT(QDir(autosaves.path()).entryList({"*.json"}).size(), 1, patience);
    }

    void aNewGameKeepsTheOldWithinReach()
    {
        append(m_bytes.first(afterFive));
        m_follower->readOnce(path());
        QTRY_COMPARE_WITH_TIMEOUT(m_follower->state(), Follower::State::Idle, patience);
        QCOMPARE(m_document->undoStack().count(), 1);

        m_follower->readOnce(test::dataPath("recordings/367-tty-tmux.ttyrec.bz2"));
        QTRY_COMPARE_WITH_TIMEOUT(m_follower->state(), Follower::State::Idle, patience);
        QCOMPARE(m_document->game().version, GameVersion::NetHack367);
        QCOMPARE(games().size(), 2);
    }

    void cancellingChangesNothing()
    {
        append(m_bytes);
        m_follower->readOnce(path());
        QCOMPARE(m_follower->state(), Follower::State::Reading);
        m_follower->stop();
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(m_document->game() == Game());
    }

    void aFileWithNoGameIsRefused()
    {
        append("Dear diary, today I met a soldier ant.");
        QSignalSpy failures(&*m_follower, &Follower::failed);
        m_follower->readOnce(path());
        QVERIFY(failures.wait(patience));
        QVERIFY_HAS(failures.first().at(0).toString(), "not a recording");
        QVERIFY(m_document->game() == Game());
    }

    void aFileThatIsReplacedIsStillWatched()
    {
        m_follower->follow(path());
        playUpTo(afterFive);
        QVERIFY(QFile::remove(path()));
        append(m_bytes.first(afterFive));
        playUpTo(afterFive + 20'000);
        playUpTo(afterTen);
        QCOMPARE(offerings(), 10);
    }

    void aFolderTellsOfAFileThatGrows()
    {
        m_follower->follow(m_folder->path());
        QTRY_COMPARE_WITH_TIMEOUT(m_follower->state(), Follower::State::Waiting, patience);
        playUpTo(afterFive);
        QCOMPARE(offerings(), 5);
    }

    void theEndOfItsRecorderIsNoticed()
    {
#ifdef Q_OS_UNIX
        QFile recorder(path());
        QVERIFY(recorder.open(QIODevice::Append) && flock(recorder.handle(), LOCK_EX) == 0);
        m_follower->follow(path());
        playUpTo(afterFive);
        QCOMPARE(m_follower->state(), Follower::State::Live);
        recorder.close();
        QTRY_COMPARE_WITH_TIMEOUT(m_follower->state(), Follower::State::Ended, patience);
        QVERIFY(m_document->game().piety.unwatchedSince()); // it was not saved, so play may have gone on
#else
        QSKIP("There is no play here");
#endif
    }

    void aLiveGameTakesTheWindowBackWhenItGoesOn()
    {
        m_follower->follow(path());
        playUpTo(afterFive);
        m_session->startNew();
        QCOMPARE(m_follower->state(), Follower::State::Elsewhere);
        playUpTo(afterTen);
        QCOMPARE(offerings(), 10);
    }

    void aSaveIsCalmNews()
    {
#ifdef Q_OS_UNIX
        const FollowBar bar(*m_follower);
        QFile recorder(path("log"));
        QVERIFY(recorder.open(QIODevice::Append) && flock(recorder.handle(), LOCK_EX) == 0);
        const QByteArray log = "\x1b[H\x1b[2J\x1b[23;1HAda the Stripling  St:18 Dx:12 Co:18 In:7 Wi:9 Ch:8  Lawful"
                               "\x1b[24;1HDlvl:2 $:0 HP:16(16) Pw:1(1) AC:6 Xp:1/0 T:412\x1b[HYou hear a door open."
                               "\x1b[H\x1b[KSaving...\x1b[H\x1b[2JBe seeing you...\r\n";
        append(log, "log");
        m_follower->follow(path("log"));
        awaitBookmark(log.size());
        recorder.close();
        QTRY_COMPARE_WITH_TIMEOUT(m_follower->state(), Follower::State::Ended, patience);
        QCOMPARE(bar.findChild<QLabel*>()->text(), "Saved on turn 412");
#else
        QSKIP("There is no play here");
#endif
    }

    void theStatusLineSaysWhenTheMessagesCannotBeSeen()
    {
        const FollowBar bar(*m_follower);
        m_follower->follow(path());
        playUpTo(afterFive);
        QCOMPARE(bar.findChild<QLabel*>()->text(), "● Live");
        m_document->edit("hide", [](Game& game) { game.piety.messagesHidden = true; });
        emit m_follower->changed();
        QVERIFY_HAS(bar.findChild<QLabel*>()->text(), "Cannot see");
    }

    void aRecordingWithNoGameLeavesTheLiveOneAlone()
    {
        m_follower->follow(path());
        playUpTo(afterFive);
        append("hello\r\n", "echo");
        m_follower->follow(path("echo"));
        playUpTo(afterTen);
        QTRY_COMPARE_WITH_TIMEOUT(m_follower->state(), Follower::State::Live, patience);
        QCOMPARE(offerings(), 10);
    }

    void ofTwoGamesTheOneThatAsksHasTheWindow()
    {
        m_follower->follow(m_folder->path());
        playUpTo(afterFive);
        const QString first = hero();
        const qsizetype beforeQuestion = m_edna.indexOf("Are you sure");
        const qsizetype atQuestion = m_edna.indexOf("(n) ", beforeQuestion) + 4;
        append(m_edna.first(beforeQuestion / 2), "edna.ttyrec");
        awaitBookmark(beforeQuestion / 2);
        QCOMPARE(hero(), first);

        append(m_edna.first(atQuestion + 12).sliced(beforeQuestion / 2), "edna.ttyrec");
        QTRY_COMPARE_WITH_TIMEOUT(hero(), "Edna", patience);
        QCOMPARE(std::ranges::count(games(), true, &GameSummary::playing), 2);
    }

    void anOldRecordingInTheFolderLeavesTheLiveGameAlone()
    {
        m_follower->follow(m_folder->path());
        playUpTo(afterFive);
        const QString live = m_session->openId();
        append(m_edna, "old.ttyrec");
        awaitBookmark(m_edna.size());
        append(m_bytes.first(afterFive / 2), "start-of-the-same-game.ttyrec");
        awaitBookmark(afterFive / 2);
        playUpTo(afterTen);
        QCOMPARE(m_session->openId(), live);
        QCOMPARE(offerings(), 10);
    }

    void watchingOnesOwnGameCountsNothingTwice_data()
    {
        QTest::addColumn<QStringList>("order");

        QTest::newRow("the game's file grows first") << QStringList{"game.log", "watched.log"};
        QTest::newRow("the watcher's does") << QStringList{"watched.log", "game.log"};
    }

    void watchingOnesOwnGameCountsNothingTwice()
    {
        QFETCH(const QStringList, order);
        const auto screen = [](int turn, const QByteArray& message) {
            return "\x1b[H" + message
                   + "\x1b[K\x1b[23;1HAda the Stripling  St:18 Dx:12 Co:18 In:8 Wi:9 Ch:8 Lawful"
                     "\x1b[24;1HDlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1 T:"
                   + QByteArray::number(turn) + "\x1b[9;9H";
        };
        m_follower->follow(m_folder->path());
        append(screen(1, "Hello Ada, welcome to NetHack!  You are a lawful human Valkyrie.") + screen(500, {}),
               "game.log");
        QTRY_COMPARE_WITH_TIMEOUT(m_document->game().status.turn, 500, patience);
        const QString live = m_session->openId();
        append(screen(500, {}), "watched.log");
        awaitBookmark(screen(500, {}).size());

        for (const int turn : {501, 502}) {
            for (const QString& file : order) {
                append(screen(turn - 1, "What do you want to sacrifice? [f or ?*] ")
                           + screen(turn - 1, "Your sacrifice is consumed in a flash of light!") + screen(turn, {}),
                       file);
            }
            QTRY_COMPARE_WITH_TIMEOUT(m_document->game().status.turn, turn, patience);
        }
        QCOMPARE(m_session->openId(), live);
        QCOMPARE(offerings(), 2);
        QCOMPARE(games().size(), 1);
    }

    void whatWasPlayedWithNoWindowIsReadFirst()
    {
        m_follower->follow(path());
        playUpTo(afterFive);
        m_session->store().flush();
        cleanup();
        append(m_bytes.first(afterTen).sliced(afterFive));

        open();
        m_session->restore();
        append({}, "next.ttyrec");
        m_follower->follow(path("next.ttyrec"));
        QTRY_COMPARE_WITH_TIMEOUT(offerings(), 10, patience);
    }

    void anEditDuringAReadIsKept()
    {
        append(m_bytes.first(afterFive));
        m_session->store().finishScan();
        m_follower->follow(path());
        QCoreApplication::sendPostedEvents(&*m_follower); // the read starts
        m_document->edit("keep gold", [](Game& game) { game.piety.pack.goldToKeep = 77; });
        playUpTo(afterFive);
        QCOMPARE(m_document->game().piety.pack.goldToKeep, 77);
        QCOMPARE(offerings(), 5);
    }

    void anUndoThatWouldLoseWhatWasFollowedIsRefusedAloud()
    {
        m_follower->follow(path());
        playUpTo(afterFive);
        m_document->edit("keep gold", [](Game& game) { game.piety.pack.goldToKeep = 77; });
        playUpTo(afterTen);
        writeFile(path(), m_bytes.first(afterFive));
        const QSignalSpy refusals(&*m_document, &GameDocument::refused);
        m_document->undoStack().undo();
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(offerings(), 10);
    }
};

YENDOR_TEST(FollowerTest)

} // namespace yendor::ui

#include "followertest.moc"
