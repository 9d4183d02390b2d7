#include "ui/shell/session.h"
#include "core/game/recordingreader.h"
#include "core/storage/gamejson.h"
#include "tests/support/filetesting.h"

namespace yendor::ui {

/// One run of the program, less the window, on games that are each one number.
struct RunningCopy {
    explicit RunningCopy(const QTemporaryDir& folder, const QString& file = {})
        : session(document, folder.filePath("list"))
    {
        QObject::connect(&session, &Session::warned, [this](const QString& problem) { problems += problem; });
        session.restore(file);
    }

    ~RunningCopy() { session.store().flush(); }

    Q_DISABLE_COPY_MOVE(RunningCopy)

    void play(int turn)
    {
        document.edit("play", [=](Game& game) { game.staff.start.turn = turn; });
        session.store().flush();
    }

    [[nodiscard]] int turn() const { return document.game().staff.start.turn; }

    /// The id of each listed game, by its number.
    [[nodiscard]] QMap<int, QString> listed()
    {
        QMap<int, QString> ids;
        session.store().finishScan();
        for (const GameSummary& each : session.store().summaries()) {
            ids.insert(session.store().find(each.id).game.staff.start.turn, each.id);
        }
        return ids;
    }

    GameDocument document;
    Session session;
    QString problems;
};

class SessionTest : public QObject
{
    Q_OBJECT

    using Turns = QList<int>;

    /// Returns the game's id.
    [[nodiscard]] QString playOnce(const Turns& turns) const
    {
        RunningCopy copy(*m_folder);
        std::ranges::for_each(turns, [&](int turn) { copy.play(turn); });
        return copy.session.openId();
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_file = SavedFile::resolved(m_folder->filePath("game.json"));
    }

    void unsavedEditsComeBack()
    {
        {
            RunningCopy first(*m_folder);
            first.play(100);
            first.session.saveAs(m_file, first.session.openId());
            QVERIFY(!first.session.isModified());
            first.play(200);
        }
        for (const QString& argument : {QString(), m_file}) {
            RunningCopy next(*m_folder, argument);
            QCOMPARE(next.problems, "");
            QCOMPARE(next.turn(), 200);
            QCOMPARE(next.session.path(), m_file);
            QVERIFY(next.session.isModified());
            QCOMPARE(next.listed().keys(), Turns{200});
        }
        QCOMPARE(readFile(m_file), gameText(test::gameAtTurn(100)));
    }

    void everyGameStaysUntilItIsDeleted()
    {
        Turns played;
        {
            RunningCopy first(*m_folder);
            for (int turn = 2; turn <= 15; ++turn) {
                first.session.startNew();
                first.session.startNew(); // an empty one is not kept
                first.play(played.emplaceBack(turn));
            }
            first.session.open(first.listed()[7]);
        }
        RunningCopy next(*m_folder);
        QCOMPARE(next.turn(), 7);
        QCOMPARE(next.listed().keys(), played);
        QCOMPARE(next.session.store().list().ids().size(), played.size());

        for (const int turn : {7, 9}) {
            next.session.remove(next.listed()[turn]);
            played.removeOne(turn);
        }
        QVERIFY(holdsNoWork(next.document.game()));
        QCOMPARE(RunningCopy(*m_folder).listed().keys(), played);
    }

    void theAutosavesAndReplacedGamesOfBothReleasesAreListed()
    {
        QVERIFY(QDir(m_folder->path()).mkpath("list/older"));
        const QByteArray first = test::dataFile("games/format-1.json");
        const QMap<QString, QByteArray> files{
            {"autosave-1.json", test::dataFile("games/format-2-autosaves/autosave-1.json")},
            {"autosave-2.json", R"({"autosave": {"file": "", "fingerprint": "", "modified": true},)" + first.sliced(1)},
            {"autosave-3.json", test::dataFile("games/format-2-autosaves/autosave-3.json")},
            {"older/2026-12-25-150400-000-autosave-4.json", test::dataFile("games/format-2-nethack.json")}};
        int age = 100;
        for (const char* name :
             {"older/2026-12-25-150400-000-autosave-4.json", "autosave-2.json", "autosave-1.json", "autosave-3.json"}) {
            QFile file(m_folder->filePath("list/") + name);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(files[name]) > 0 && file.flush());
            file.setFileTime(QDateTime::currentDateTime().addSecs(-age--), QFile::FileModificationTime);
        }
        for (int run = 0; run < 2; ++run) { // the second finds them in today's format
            RunningCopy copy(*m_folder);
            QVERIFY(run > 0 || copy.document.game().status.role == piety::Role::Priest); // the newest was replaced
            QCOMPARE(copy.listed().size(), files.size());
            for (const auto& [name, text] : files.asKeyValueRange()) {
                copy.session.open(m_folder->filePath("list/" + name));
                QVERIFY2(copy.document.game() == readGame(parseGameText(text)), qPrintable(name));
            }
            QCOMPARE(copy.problems, "");
        }
    }

    /// The last game has the bookmark, and is written last.
    void aKillWhileARecordingIsListedLeavesEachGameOnce()
    {
        const auto listAll = [](RunningCopy& copy) {
            const QString path = test::dataPath("recordings/100-games.ttyrec.xz");
            const auto update = read::RecordingReader(path, copy.session.store().otherGames({})).read({});
            const QString last = copy.session.keep(update.others, update.game, [](const Game&) {});
            copy.session.store().flush();
            return last;
        };
        {
            RunningCopy killed(*m_folder);
            GameList::remove(listAll(killed));
        }
        RunningCopy next(*m_folder);
        listAll(next);
        QCOMPARE(next.session.store().summaries().size(), 100);
    }

    void aChangedFileWinsAndBothAreKept()
    {
        writeFile(m_file, gameText(test::gameAtTurn(100)));
        RunningCopy(*m_folder, m_file).play(200);
        writeFile(m_file, gameText(test::gameAtTurn(555)));
        {
            const RunningCopy next(*m_folder);
            QCOMPARE(next.turn(), 555);
            QVERIFY_HAS(next.problems, "has changed");
        }
        RunningCopy last(*m_folder);
        QCOMPARE(last.problems, "");
        last.session.open(last.listed()[200]);
        QCOMPARE(last.turn(), 200);
        QCOMPARE(last.session.path(), "");
        QCOMPARE(readFile(m_file), gameText(test::gameAtTurn(555)));
    }

    void aDamagedFileComesBackFromTheList()
    {
        writeFile(m_file, gameText({}));
        RunningCopy(*m_folder, m_file).play(100);
        writeFile(m_file, "{");
        const RunningCopy next(*m_folder, m_file);
        QVERIFY_HAS(next.problems, "Not valid JSON");
        QCOMPARE(next.turn(), 100);
        QCOMPARE(next.session.path(), "");
        QCOMPARE(readFile(m_file), "{");
    }

    void openingAFileKeepsTheOpenGame()
    {
        std::ignore = playOnce({100});
        writeFile(m_file, gameText(test::gameAtTurn(555)));
        RunningCopy next(*m_folder, m_file);
        next.session.openFile(m_file);
        QCOMPARE(next.turn(), 555);
        QCOMPARE(next.listed().keys(), (Turns{100, 555}));
        QCOMPARE(next.session.store().summaries().size(), 2);
    }

    void twoCopiesKeepTheirOwnWork()
    {
        {
            RunningCopy first(*m_folder);
            first.play(100);
            first.session.saveAs(m_file, first.session.openId());
            RunningCopy second(*m_folder, m_file);
            QVERIFY_HAS(second.problems, "another running copy");
            for (int turn = 1; turn <= 3; ++turn) {
                first.play(100 + turn);
                second.play(200 + turn);
            }
            const QString refusal = test::refusalOf([&] { second.session.saveAs(m_file, second.session.openId()); });
            QVERIFY_HAS(refusal, "another running copy");
        }
        QCOMPARE(RunningCopy(*m_folder).listed().keys(), (Turns{103, 203}));
    }

    void aLockThatAKillLeftLosesNothing_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::addColumn<Turns>("turns");
        QTest::newRow("empty") << QByteArray() << Turns{200};
        QTest::newRow("garbled") << QByteArray(40, '\0') << Turns{200};
        QTest::newRow("another computer's") << QByteArray("1\nyendor-almanac\nelsewhere\n") << Turns{100, 200};
    }

    void aLockThatAKillLeftLosesNothing()
    {
        QFETCH(const QByteArray, lock);
        const QString id = playOnce({100});
        writeFile(id + ".lock", lock);
        QCOMPARE(RunningCopy(*m_folder).turn(), 100);
        std::ignore = playOnce({200});
        QTEST(RunningCopy(*m_folder).listed().keys(), "turns");
    }

    void whatAKillLeftHalfWrittenIsSweptUp()
    {
        const QString id = playOnce({100});
        writeFile(m_file, gameText({}));
        const QStringList leftovers{id + ".yendor-part.AAAAAA", id + ".bak.yendor-part", m_file + ".bak.xYzAbC"};
        const QStringList players{m_file + ".backup", m_file + ".bak.Monday"};
        for (const QString& path : leftovers + players) {
            writeFile(path, "{");
        }
        std::ignore = playOnce({200});
        const RunningCopy next(*m_folder, m_file);
        for (const QString& path : leftovers + players) {
            QVERIFY2(QFile::exists(path) == players.contains(path), qPrintable(path));
        }
    }

    void anUnreadableGameIsKeptAndItsPreviousCopyUsed_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("damaged") << QByteArray(R"({"format": 1, "staff": {"turn")");
        QTest::newRow("newer") << QByteArray(R"({"format": 7})");
    }

    void anUnreadableGameIsKeptAndItsPreviousCopyUsed()
    {
        QFETCH(const QByteArray, contents);
        const QString id = playOnce({100, 200});
        writeFile(id, contents);
        RunningCopy next(*m_folder);
        QCOMPARE(next.turn(), 100);
        next.play(300);

        const QFileInfoList kept = QFileInfo(id).dir().entryInfoList({"*.unread-*"});
        QCOMPARE(kept.size(), 1);
        QCOMPARE(readFile(kept[0].filePath()), contents);
        QVERIFY_HAS(next.problems, kept[0].fileName());
    }

    void failedOpenChangesNothing()
    {
        RunningCopy copy(*m_folder);
        copy.play(100);
        writeFile(m_file, R"({"format": 1, "version": "3.2.3"})");
        QVERIFY(test::refusalOf([&] { copy.session.openFile(m_file); }).contains(R"(version is "3.2.3")"));
        QCOMPARE(copy.turn(), 100);
        QCOMPARE(copy.session.path(), "");
    }

    void aFullDiskIsReportedAndThenMadeUpFor()
    {
#ifdef Q_OS_UNIX
        {
            RunningCopy copy(*m_folder);
            copy.play(100);
            const QString id = copy.session.openId();
            const test::FullDisk full;
            copy.play(200);
            copy.session.startNew();
            copy.play(300);
            QVERIFY(copy.session.store().problem().startsWith("Could not write"));
            QVERIFY(copy.session.store().hasUnwrittenWork());
            QCOMPARE(copy.listed().keys(), (Turns{200, 300}));
            QCOMPARE(GameList::read(id).game.staff.start.turn, 100);
        }
        QCOMPARE(RunningCopy(*m_folder).listed().keys(), (Turns{200, 300}));
#else
        QSKIP("No way to fill the disk here");
#endif
    }

    void aGameThatFellBehindSaysSoOnce()
    {
#ifdef Q_OS_UNIX
        std::ignore = playOnce({100});
        {
            const test::FullDisk full;
            std::ignore = playOnce({200});
        }
        {
            const RunningCopy next(*m_folder);
            QVERIFY_HAS(next.problems, "may lack your last changes");
            QCOMPARE(next.turn(), 100);
        }
        QCOMPARE(RunningCopy(*m_folder).problems, "");
#else
        QSKIP("No way to fill the disk here");
#endif
    }

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_file;
};

YENDOR_TEST(SessionTest)

} // namespace yendor::ui

#include "sessiontest.moc"
