#include "core/storage/gamejson.h"
#include "tests/support/dialogtesting.h"
#include "tests/support/filetesting.h"
#include "ui/shell/filecommands.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/noticebar.h"
#include "ui/shell/workspace.h"

#include <QDropEvent>
#include <QMimeData>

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

    MainWindow window;
};

} // namespace

/// Ways to lose a game, tried on the whole window.
class RecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home = std::make_unique<QTemporaryDir>();
        m_file = SavedFile::resolved(m_home->filePath("game.json"));
    }

    void theExampleIsAGameOfItsOwn()
    {
        writeFile(m_file, gameText(test::gameAtTurn(100)));
        {
            WindowRun first(*m_home, m_file);
            const QString own = first.window.session().openId();
            first.choose("loadExample");
            QCOMPARE(first.window.session().path(), "");
            first.window.session().open(own);
            QCOMPARE(first.turn(), 100);
            first.choose("loadExample");
        }
        WindowRun next(*m_home);
        QCOMPARE(next.turn(), 6108);
        QVERIFY(test::child(next.window, "exampleState")->isVisible());
        QCOMPARE(next.window.session().store().list().summaries().size(), 2);
    }

    void aProblemAtStartStaysInViewAndIsNoDialog()
    {
        writeFile(m_file, "{");
        WindowRun run(*m_home, m_file);
        run.play(100);
        QCOMPARE(run.says(), "");
        QVERIFY_HAS(run.window.workspace().notice().text(), "Not valid JSON");
    }

    void quittingAsksIfAGameCouldNotBeWritten()
    {
        writeFile(m_home->filePath("autosaves"), "a file where the folder should be");
        WindowRun run(*m_home);
        run.play(100);
        run.choose("newGame");
        QString said;
        QTimer::singleShot(0, this,
                           [&said, &window = run.window] { said = test::answerMessage(window, QMessageBox::Cancel); });
        QVERIFY(!run.window.close());
        QVERIFY_HAS(said, "could not be autosaved");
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
        for (const QString& path : {m_file, QString(m_file + ".bak"), run.window.session().openId()}) {
            QCOMPARE(QFile::permissions(path), own);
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
};

YENDOR_TEST(RecoveryTest)

} // namespace yendor::ui

#include "recoverytest.moc"
