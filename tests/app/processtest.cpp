#include "tests/support/testing.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspace.h"
#include "ui/tools.h"

#include <QProcess>
#include <QTemporaryDir>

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
        QTRY_VERIFY_WITH_TIMEOUT(
            QFile::exists(folder.filePath("autosave-1.json")) && QFile::exists(places.settingsFile), patience);

        QStringList problems;
        const auto any = [](const QString&, const Snapshot&) { return true; };
        QVERIFY2(!Autosave(folder.path()).resume(any, problems), "A second copy must not take a live one's game");

        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

        ui::MainWindow window(ui::almanacTools(), places);
        QCOMPARE(window.document().game().staff.start.turn, 4200);
        QCOMPARE(window.workspace().currentPageId(), "errata");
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
};

YENDOR_TEST(ProcessTest)

} // namespace yendor::app

#include "processtest.moc"
