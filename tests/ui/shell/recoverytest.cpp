#include "core/storage/gamejson.h"
#include "tests/support/dialogtesting.h"
#include "tests/support/filetesting.h"
#include "ui/shell/filecommands.h"
#include "ui/shell/mainwindow.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QSysInfo>

#include <filesystem>
#include <fstream>

namespace yendor::ui {
namespace {

class BlankPage : public Page
{
public:
    using Page::Page;

protected:
    void refresh() override {}
};

/// One run of the window, on a game that is one number.
struct WindowRun {
    explicit WindowRun(const QTemporaryDir& home, const QString& file = {})
        : window({{.title = "Turns",
                   .pages = {{"blank", "Blank", makePage<BlankPage>}},
                   .fillExample = [](Game& game) { game.staff.start.turn = 6108; }}},
                 {home.filePath("settings.ini"), home.filePath("autosaves")}, file)
    {
        test::activate(window);
    }

    void play(int turn)
    {
        window.document().edit("play", [=](Game& game) { game.staff.start.turn = turn; });
    }

    void choose(const char* command) const { test::child<QAction>(window, command)->trigger(); }
    [[nodiscard]] int turn() { return window.document().game().staff.start.turn; }
    [[nodiscard]] QString says() const { return test::answerMessage(window); }

    /// The entries of Open Recent whose text holds `part`.
    [[nodiscard]] QList<QAction*> recent(const QString& part) const
    {
        auto* menu = test::child<QMenu>(window, "recentMenu");
        emit menu->aboutToShow();
        QList<QAction*> entries = menu->actions();
        entries.removeIf([&](const QAction* entry) { return !entry->text().contains(part); });
        return entries;
    }

    MainWindow window;
};

} // namespace

/// Ways to lose a game, tried on the whole window.
class RecoveryTest : public QObject
{
    Q_OBJECT

    static QByteArray lockOf(qint64 process, const QString& host)
    {
        const QString program = QFileInfo(QCoreApplication::applicationFilePath()).fileName();
        return QString("%1\n%2\n%3\n").arg(process).arg(program, host).toUtf8();
    }

    void age(const QString& name) const
    {
        QFile file(m_home->filePath(name));
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime));
    }

private slots:
    void init()
    {
        m_home = std::make_unique<QTemporaryDir>();
        m_file = SavedFile::resolved(m_home->filePath("game.json"));
        m_lock = m_home->filePath("autosaves/autosave-1.json.lock");
    }

    void workUnderAnExampleOutlastsAQuit()
    {
        {
            WindowRun first(*m_home);
            first.window.document().edit("play", [](Game& game) {
                game.staff.start.turn = 100;
                game.staff.actions.resize(300);
            });
            first.choose("loadExample");
            first.choose("loadExample");
        }
        WindowRun next(*m_home);
        QCOMPARE(next.turn(), 6108);
        const auto kept = next.recent("Replaced game");
        QCOMPARE(kept.size(), 1);
        QVERIFY_HAS(kept[0]->text(), "300 events");
        kept[0]->trigger();
        test::answerMessage(next.window, QMessageBox::Discard);
        QCOMPARE(next.turn(), 100);
    }

    void anExampleSavedOverAFileDoesNotLoseIt()
    {
        writeFile(m_file, gameText(test::gameAtTurn(100)));
        WindowRun run(*m_home, m_file);
        run.choose("loadExample");
        run.choose("saveGame");
        const auto kept = run.recent("Replaced game");
        QCOMPARE(kept.size(), 1);
        kept[0]->trigger();
        const QString said = run.says();
        QVERIFY_HAS(said, "without a name");
        QCOMPARE(run.turn(), 100);
    }

    void noExampleIsLoadedOverWorkThatCannotBeKept()
    {
        writeFile(m_home->filePath("autosaves"), "a file where the folder should be");
        WindowRun run(*m_home);
        run.play(100);
        run.choose("loadExample");
        QCOMPARE(run.turn(), 100);
    }

    void newAsksIfTheFileHasGone()
    {
        writeFile(m_file, gameText(test::gameAtTurn(100)));
        WindowRun run(*m_home, m_file);
        QFile::remove(m_file);
        run.choose("newGame");
        const QString said = test::answerMessage(run.window, QMessageBox::Cancel);
        QVERIFY_HAS(said, "Save it first?");
        QCOMPARE(run.turn(), 100);
    }

    void aDeadLockIsTakenOver_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("garbled") << QByteArray(40, '\0');
        QTest::newRow("a reused id") << lockOf(QCoreApplication::applicationPid(), QSysInfo::machineHostName());
    }

    void aDeadLockIsTakenOver()
    {
        QFETCH(const QByteArray, lock);
        writeFile(m_file, gameText({}));
        QStringList locks;
        {
            WindowRun first(*m_home, m_file);
            first.play(100);
            first.window.close();
            locks = QDir(m_home->filePath("autosaves")).entryList({"*.lock"});
        }
        QCOMPARE(locks.size(), 2);
        for (const QString& name : std::as_const(locks)) {
            writeFile(m_home->filePath("autosaves/" + name), lock);
        }
        WindowRun next(*m_home);
        QCOMPARE(next.turn(), 100);
        QCOMPARE(next.says(), "");
        QVERIFY_HAS(next.window.windowTitle(), "game.json");
    }

    void anotherComputersGameIsOfferedAsACopy()
    {
        WindowRun(*m_home).play(100);
        age("autosaves/autosave-1.json");
        writeFile(m_lock, lockOf(1, "elsewhere"));
        {
            WindowRun next(*m_home);
            const QString said = test::answerMessage(next.window, QMessageBox::Open);
            QVERIFY_HAS(said, "\"elsewhere\"");
            QCOMPARE(next.turn(), 100);
            next.play(200);
        }
        WindowRun last(*m_home);
        QCOMPARE(last.says(), "");
        QCOMPARE(last.turn(), 200);
        QCOMPARE(last.recent("Locked game").size(), 1);
        QCOMPARE(readFile(m_lock), lockOf(1, "elsewhere"));
        QCOMPARE(readGame(parseGameText(readFile(m_lock.chopped(5)))).staff.start.turn, 100);
    }

    void aGameLockedInAReadOnlyFolderIsOffered()
    {
#ifdef Q_OS_UNIX
        WindowRun(*m_home).play(100);
        writeFile(m_lock, {});
        // Root stands down for the test, and must still be able to read.
        QFile::setPermissions(m_home->path(), QFile::permissions(m_home->path()) | QFile::ExeGroup | QFile::ExeOther);
        QFile::setPermissions(m_lock.chopped(5), QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        const test::ReadOnlyFolder readOnly(m_home->filePath("autosaves"));
        if (!readOnly.holds()) {
            QSKIP("Cannot stand down from root here");
        }
        WindowRun next(*m_home);
        const QString said = test::answerMessage(next.window, QMessageBox::Open);
        QVERIFY_HAS(said, "read-only");
        QCOMPARE(next.turn(), 100);
#else
        QSKIP("No read-only folders here");
#endif
    }

    void aChangedFileWinsAndBothAreKept_data()
    {
        QTest::addColumn<int>("autosaved");
        QTest::addColumn<bool>("named");
        QTest::newRow("unsaved edits") << 200 << false;
        QTest::newRow("unsaved edits, and the file as an argument") << 200 << true;
        QTest::newRow("no edits") << 100 << false;
        QTest::newRow("no edits, and the file as an argument") << 100 << true;
    }

    void aChangedFileWinsAndBothAreKept()
    {
        QFETCH(const int, autosaved);
        QFETCH(const bool, named);
        writeFile(m_file, gameText(test::gameAtTurn(100)));
        WindowRun(*m_home, m_file).play(autosaved);
        writeFile(m_file, gameText(test::gameAtTurn(555)));
        {
            WindowRun next(*m_home, named ? m_file : QString());
            QCOMPARE(next.turn(), 555);
            const QString said = next.says();
            QVERIFY_HAS(said, "has changed since the autosave");
        }
        WindowRun last(*m_home);
        QCOMPARE(last.says(), "");
        const auto kept = last.recent("Replaced game");
        QCOMPARE(kept.size(), 1);
        kept[0]->trigger();
        QCOMPARE(last.turn(), autosaved);
        QVERIFY_HAS(last.window.windowTitle(), "Untitled");
        QCOMPARE(readFile(m_file), gameText(test::gameAtTurn(555)));
    }

    void anAutosaveThatFellBehindSaysSo()
    {
#ifdef Q_OS_UNIX
        WindowRun(*m_home).play(100);
        {
            const test::FullDisk full;
            WindowRun(*m_home).play(200);
        }
        {
            WindowRun next(*m_home);
            const QString said = next.says();
            QVERIFY_HAS(said, "may lack your last changes");
            QCOMPARE(next.turn(), 100);
        }
        QCOMPARE(WindowRun(*m_home).says(), "");
#else
        QSKIP("No way to fill the disk here");
#endif
    }

    void aFileThatTheAutosaveNeverHeardOfIsNamed()
    {
        WindowRun(*m_home).play(100);
        age("autosaves/autosave-1.json");
        writeFile(m_file, gameText(test::gameAtTurn(200)));
        QSettings(m_home->filePath("settings.ini"), QSettings::IniFormat).setValue("recentFiles", QStringList{m_file});
        const QString said = WindowRun(*m_home).says();
        QVERIFY_HAS(said, "game.json is newer than the autosave");
        QCOMPARE(WindowRun(*m_home).says(), "");
    }

    void aDamagedFileIsRefusedWithNoQuestion()
    {
        WindowRun run(*m_home);
        run.play(100);
        writeFile(m_file, "{");
        test::child<FileCommands>(run.window)->openPath(m_file);
        const auto* box = test::shownDialog<QMessageBox>(run.window);
        QVERIFY(box);
        QVERIFY_HAS(box->text(), "Not valid JSON");
    }

    void whatAKillLeftIsSweptUp()
    {
        WindowRun(*m_home).play(100);
        writeFile(m_file, gameText({}));
        const QStringList leftovers{"autosaves/autosave-1.json.bak.aBcDeF", "autosaves/autosave-7.json.qwerty",
                                    "autosaves/autosave-1.json.yendor-part", "game.json.bak.xYzAbC",
                                    "game.json.bak.yendor-part.AAAAAA"};
        const QStringList players{"game.json.backup", "game.json.bak.Monday", "other.json.bak.xYzAbC"};
        for (const QString& name : leftovers + players) {
            writeFile(m_home->filePath(name), "{");
        }
        const WindowRun next(*m_home, m_file);
        for (const QString& name : leftovers + players) {
            QVERIFY2(QFile::exists(m_home->filePath(name)) == players.contains(name), qPrintable(name));
        }
    }

    void aPrivateGameStaysPrivate()
    {
#ifdef Q_OS_UNIX
        writeFile(m_file, gameText({}));
        writeFile(m_file + ".bak", {});
        QFile::setPermissions(m_file, QFile::ReadOwner | QFile::WriteOwner);
        const QFile::Permissions own = QFile::permissions(m_file);
        WindowRun run(*m_home, m_file);
        run.play(100);
        run.choose("saveGame");
        for (const char* name : {"game.json", "game.json.bak", "autosaves/autosave-1.json"}) {
            QCOMPARE(QFile::permissions(m_home->filePath(name)), own);
        }
#else
        QSKIP("No such permissions here");
#endif
    }

    void aNameThatIsNotUtf8OpensSavesAndComesBack()
    {
#ifdef Q_OS_LINUX
        const std::string folder = m_home->path().toStdString() + "/\xE9t\xE9";
        const std::string path = folder + "/jou\xE9.json";
        std::filesystem::create_directory(folder);
        const auto removal = qScopeGuard([&] { std::filesystem::remove_all(folder); });
        std::ofstream(path) << gameText(test::gameAtTurn(100)).toStdString();
        {
            WindowRun first(*m_home);
            QMimeData files;
            files.setUrls({QUrl::fromEncoded("file://" + QByteArray::fromStdString(path).toPercentEncoding("/"))});
            QDragEnterEvent enter({200, 200}, Qt::CopyAction, &files, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&first.window, &enter);
            QDropEvent release({200, 200}, Qt::CopyAction, &files, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&first.window, &release);
            QCOMPARE(first.turn(), 100);
            first.play(200);
        }
        const WindowRun next(*m_home);
        next.choose("saveGame");
        QCOMPARE(next.says(), "");
        std::string saved;
        std::getline(std::ifstream(path), saved, '\0');
        QCOMPARE(QByteArray::fromStdString(saved), gameText(test::gameAtTurn(200)));
        QVERIFY(std::filesystem::exists(path + ".bak"));
#else
        QSKIP("Every name is Unicode here");
#endif
    }

private:
    std::unique_ptr<QTemporaryDir> m_home;
    QString m_file;
    QString m_lock;
};

YENDOR_TEST(RecoveryTest)

} // namespace yendor::ui

#include "recoverytest.moc"
