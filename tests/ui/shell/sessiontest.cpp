#include "ui/shell/session.h"
#include "core/storage/gamejson.h"
#include "tests/support/filetesting.h"
#include "ui/shell/gamedocument.h"

namespace yendor::ui {

/// One run of the program, less the window.
struct RunningCopy {
    explicit RunningCopy(const QTemporaryDir& folder, const QString& file = {})
        : session(document, folder.filePath("autosaves")), problems(session.restore(file).join(u'\n'))
    {
    }

    void play(int turn)
    {
        document.edit("play", [=](Game& game) { game.staff.start.turn = turn; });
        session.flush();
    }

    [[nodiscard]] int turn() const { return document.game().staff.start.turn; }

    GameDocument document;
    Session session;
    QString problems;
};

class SessionTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_file = SavedFile::resolved(m_folder->filePath("game.json"));
        m_slot = m_folder->filePath("autosaves/autosave-1.json");
    }

    void unsavedEditsComeBack()
    {
        {
            RunningCopy first(*m_folder);
            QVERIFY(!first.session.isModified());
            first.play(100);
            first.session.saveAs(m_file);
            QVERIFY(!first.session.isModified());
            first.play(200);
        }
        for (const QString& argument : {QString(), m_file}) {
            const RunningCopy next(*m_folder, argument);
            QCOMPARE(next.problems, "");
            QCOMPARE(next.turn(), 200);
            QCOMPARE(next.session.path(), m_file);
            QVERIFY(next.session.isModified());
        }
        QCOMPARE(readFile(m_file), gameText(test::gameAtTurn(100)));
    }

    void editByHandBetweenRunsIsSeen()
    {
        RunningCopy(*m_folder).session.saveAs(m_file);
        writeFile(m_file, gameText(test::gameAtTurn(555)));
        QCOMPARE(RunningCopy(*m_folder).turn(), 555);
    }

    void aChangedFileWinsEvenOnAFullDisk()
    {
#ifdef Q_OS_UNIX
        {
            RunningCopy first(*m_folder);
            first.session.saveAs(m_file);
            first.play(200);
        }
        writeFile(m_file, gameText(test::gameAtTurn(555)));
        std::optional<RunningCopy> next;
        {
            const test::FullDisk full;
            next.emplace(*m_folder);
        }
        next->play(next->turn() + 1);
        QCOMPARE(next->turn(), 556);
        QCOMPARE(next->session.unsavedGames().value(0).snapshot.game.staff.start.turn, 200);
#else
        QSKIP("No way to fill the disk here");
#endif
    }

    void aReplacedGameIsKeptAndItsFileLetGo()
    {
        {
            RunningCopy first(*m_folder);
            QCOMPARE(first.session.replace(test::gameAtTurn(100)), "");
            first.session.saveAs(m_file);
            first.play(101);
            QVERIFY(first.session.replace(test::gameAtTurn(7)).contains("Open Recent"));
            QCOMPARE(first.session.path(), "");
        }
        RunningCopy next(*m_folder);
        QCOMPARE(next.turn(), 7);
        QCOMPARE(next.session.path(), "");
        QCOMPARE(RunningCopy(*m_folder).turn(), 1); // a second copy does not take it up unasked

        const auto kept = next.session.unsavedGames();
        QCOMPARE(kept.size(), 1);
        QCOMPARE(next.session.recover(kept[0].slot), QStringList());
        QCOMPARE(next.turn(), 101);
        QCOMPARE(next.session.path(), m_file);
        QCOMPARE(readFile(m_file), gameText(test::gameAtTurn(100)));
    }

    void replacedGamesPastTheLimitAreMovedAndNotDeleted()
    {
        RunningCopy copy(*m_folder);
        QSet<int> replaced;
        for (int turn = 2; turn <= 15; ++turn) {
            replaced << copy.turn();
            copy.session.replace(test::gameAtTurn(turn));
        }
        QSet<int> found{1}; // the new game held nothing to keep
        for (const Autosave::Unsaved& game : copy.session.unsavedGames()) {
            found << game.snapshot.game.staff.start.turn;
        }
        QCOMPARE(found.size(), 1 + 10);
        for (const QFileInfo& file : QDir(copy.session.olderGamesFolder()).entryInfoList(QDir::Files)) {
            found << SavedFile::peek(file.filePath()).staff.start.turn;
        }
        QCOMPARE(found, replaced);
    }

    void aGameThatCannotBeKeptIsNotReplaced()
    {
#ifdef Q_OS_UNIX
        RunningCopy copy(*m_folder);
        copy.play(100);
        const QString refusal = test::refusalOf([&] {
            const test::FullDisk full;
            copy.session.replace({});
        });
        QVERIFY_HAS(refusal, "not replaced");
        QCOMPARE(copy.turn(), 100);
#else
        QSKIP("No way to fill the disk here");
#endif
    }

    void lostFileComesBackFromTheAutosave()
    {
        {
            RunningCopy first(*m_folder);
            first.play(100);
            first.session.saveAs(m_file);
        }
        writeFile(m_file, "{");
        const RunningCopy next(*m_folder, m_file);
        QVERIFY(next.problems.contains("Not valid JSON"));
        QCOMPARE(next.turn(), 100);
        QCOMPARE(next.session.path(), "");
        QCOMPARE(readFile(m_file), "{");
    }

    void openingAFileAtStartKeepsTheUnsavedGame()
    {
        RunningCopy(*m_folder).play(100);
        writeFile(m_file, gameText(test::gameAtTurn(555)));
        RunningCopy next(*m_folder, m_file);
        next.session.flush();
        QCOMPARE(next.turn(), 555);

        const auto unsaved = next.session.unsavedGames();
        QCOMPARE(unsaved.size(), 1);
        QCOMPARE(next.session.recover(unsaved[0].slot), QStringList());
        QCOMPARE(next.turn(), 100);
    }

    void twoCopiesKeepTheirOwnWork()
    {
        {
            RunningCopy first(*m_folder);
            first.play(100);
            first.session.saveAs(m_file);
            first.play(101);

            RunningCopy second(*m_folder, m_file);
            QVERIFY(second.problems.contains("another running copy"));
            QCOMPARE(second.turn(), 1);
            second.play(200);
            QVERIFY(test::refusalOf([&] { second.session.saveAs(m_file); }).contains("another running copy"));
        }
        const RunningCopy one(*m_folder);
        const RunningCopy other(*m_folder);
        QCOMPARE(QSet({one.turn(), other.turn()}), QSet({101, 200}));
    }

    void unreadableAutosaveIsKeptAndThePreviousOneUsed_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("damaged") << QByteArray(R"({"format": 1, "staff": {"turn")");
        QTest::newRow("newer") << QByteArray(R"({"format": 7})");
    }

    void unreadableAutosaveIsKeptAndThePreviousOneUsed()
    {
        QFETCH(const QByteArray, contents);
        {
            RunningCopy first(*m_folder);
            first.play(100);
            first.play(200);
        }
        writeFile(m_slot, contents);
        RunningCopy next(*m_folder);
        QCOMPARE(next.turn(), 100);
        next.play(300);

        const QFileInfoList kept = QFileInfo(m_slot).dir().entryInfoList({"*.unread-*"});
        QCOMPARE(kept.size(), 1);
        QCOMPARE(readFile(kept[0].filePath()), contents);
        QVERIFY(next.problems.contains(kept[0].fileName()));
    }

    void failedOpenChangesNothing()
    {
        RunningCopy copy(*m_folder);
        copy.play(100);
        writeFile(m_file, R"({"format": 1, "version": "3.2.3"})");
        QVERIFY(test::refusalOf([&] { copy.session.open(m_file); }).contains(R"(version is "3.2.3")"));
        QCOMPARE(copy.turn(), 100);
        QCOMPARE(copy.session.path(), "");
    }

    void fullDiskIsReportedAndThenMadeUpFor()
    {
#ifdef Q_OS_UNIX
        RunningCopy copy(*m_folder);
        copy.play(100);
        {
            const test::FullDisk full;
            copy.play(200);
        }
        QVERIFY(copy.session.autosaveProblem().startsWith("Could not write"));
        QCOMPARE(copy.turn(), 200);
        QCOMPARE(readGame(parseGameText(readFile(m_slot))).staff.start.turn, 100);

        copy.session.flush();
        QCOMPARE(copy.session.autosaveProblem(), "");
        QCOMPARE(readGame(parseGameText(readFile(m_slot))).staff.start.turn, 200);
#else
        QSKIP("No way to fill the disk here");
#endif
    }

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_file;
    QString m_slot;
};

YENDOR_TEST(SessionTest)

} // namespace yendor::ui

#include "sessiontest.moc"
