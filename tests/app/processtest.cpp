#include "core/storage/gamejson.h"
#include "tests/support/filetesting.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspace.h"
#include "ui/tools.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <cstdio>

namespace yendor::app {
namespace {

void startWithNoDisplay(QProcess& process, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.start(YENDOR_PROGRAM, arguments);
}

} // namespace

/// What only a real process can show.
class ProcessTest : public QObject
{
    Q_OBJECT

private slots:
    void gameAndLayoutSurviveAKill()
    {
        constexpr int patience = 60'000;
        const QTemporaryDir folder;
        const ui::Places places{folder.filePath("settings.ini"), folder.path()};
        QProcess victim;
        victim.start(YENDOR_VICTIM, {folder.path()});
        QTRY_VERIFY_WITH_TIMEOUT(!GameList(folder.path()).ids().isEmpty() && QFile::exists(places.settingsFile),
                                 patience);

        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

        ui::MainWindow window(ui::almanacTools(), places);
        QCOMPARE(window.document().game().staff.start.turn, 4200);
        QCOMPARE(window.workspace().currentPageId(), "errata");
    }

    void aSignalJustAfterAnEditDoesNotLoseIt()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        QProcess victim;
        victim.start(YENDOR_VICTIM, {folder.path(), "terminate"});
        QVERIFY(victim.waitForFinished(60'000));
        ui::MainWindow window(ui::almanacTools(), {folder.filePath("settings.ini"), folder.path()});
        QCOMPARE(window.document().game().staff.start.turn, 4200);
        QCOMPARE(window.workspace().currentPageId(), "errata");
#else
        QSKIP("No signals here");
#endif
    }

    void opensANameThatIsNotUtf8AndEndsCleanlyOnASignal()
    {
#ifdef Q_OS_LINUX
        const QTemporaryDir folder;
        writeFile(folder.filePath("game"), gameText(test::gameAtTurn(4200)));
        const GameList list(folder.filePath("yendor-almanac"));
        QProcess program;
        program.setWorkingDirectory(folder.path());
        // QProcess cannot pass such a name.
        program.start("sh", {"-c", R"(n=$(printf 'jou\351.json'); mv game "$n"; XDG_DATA_HOME=$PWD exec "$0" "$n")",
                             YENDOR_PROGRAM});
        const auto removal = qScopeGuard([&] { std::remove((folder.path().toStdString() + "/jou\351.json").c_str()); });
        QTRY_VERIFY_WITH_TIMEOUT(!list.ids().isEmpty() || program.state() == QProcess::NotRunning, 60'000);
        QVERIFY2(!list.ids().isEmpty(), program.readAllStandardError().constData());
        QCOMPARE(GameList::read(list.ids().first()).game.staff.start.turn, 4200);
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
#else
        QSKIP("Every name is Unicode here");
#endif
    }

    void queryAnswersEachLineBeforeTheNext()
    {
        QProcess program;
        startWithNoDisplay(program, {"query"});
        program.write("{\"id\":1}\n");
        QVERIFY(program.waitForReadyRead());
        QVERIFY(program.readLine().contains("\"id\":1"));
        program.closeWriteChannel();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
    }

    void windowWithNoDisplayGivesOneLine()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
        QSKIP("There is always a display here");
#endif
        QProcess program;
        startWithNoDisplay(program, {});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
        const QByteArray complaint = program.readAllStandardError();
        QVERIFY(complaint.contains("no display"));
        QCOMPARE(complaint.count('\n'), 1);
    }

    void aMissingPluginIsNotCalledAMissingDisplay()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "absent-plugin");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(YENDOR_PROGRAM, QStringList());
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
        const QString complaint = QString::fromUtf8(program.readAllStandardError());
        QVERIFY_HAS(complaint, "absent-plugin");
        QVERIFY(!complaint.contains("no display"));
    }
};

YENDOR_TEST(ProcessTest)

} // namespace yendor::app

#include "processtest.moc"
