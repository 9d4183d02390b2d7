#include "tests/support/pagetesting.h"
#include "ui/shell/filecommands.h"
#include "ui/shell/follower.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/pastereader.h"
#include "ui/shell/workspace.h"
#include "ui/tools.h"

#include <QPushButton>
#include <QTemporaryDir>
#include <QThreadPool>

namespace yendor::ui {

/// What takes long stays off the interface thread, or behind the curtain.
class LongWorkTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 120'000;
    static constexpr int prayersInHistory = 40;

    std::optional<QTemporaryDir> m_home;
    std::optional<MainWindow> m_window;

    void open(const QString& file = {})
    {
        m_window.emplace(almanacTools(), Places{m_home->filePath("settings.ini"), m_home->path()}, file);
        test::activate(*m_window);
    }

    [[nodiscard]] const Game& game() { return m_window->document().game(); }
    [[nodiscard]] bool showsPages() const { return m_window->workspace().isVisible(); }
    void cancel() const { test::click(test::child<QPushButton>(*m_window, "cancelWork")); }

    void pasteLongHistory() const
    {
        QString text;
        for (int turn = 1000; turn <= 1000 * prayersInHistory; turn += 1000) {
            text += QString("T:%1 You begin praying to Tyr.\n").arg(turn);
            for (int later = 10; later < 40; ++later) {
                text += QString("T:%1 You hear the footsteps of a guard on patrol.\n").arg(turn + later);
            }
        }
        test::child<PasteReader>(*m_window)->readText(text);
    }

    static void fillLedger(Game& game)
    {
        game.chooseVersion(GameVersion::NetHack367);
        game.piety.hero.place = {piety::Altar::Lawful};
        game.piety.rows = QList<piety::Row>(10'000, {5000, piety::Offer{}});
    }

private slots:
    void init()
    {
        m_home.emplace();
        open();
    }

    void cleanup() { m_window.reset(); }

    void aLongPasteIsReadWithProgress()
    {
        pasteLongHistory();
        QVERIFY(!showsPages());
        QTRY_VERIFY_WITH_TIMEOUT(showsPages(), patience);
        QCOMPARE(
            std::ranges::count_if(game().piety.rows,
                                  [](const piety::Row& row) { return std::holds_alternative<piety::Pray>(row.event); }),
            prayersInHistory);
        QCOMPARE(m_window->document().undoStack().count(), 1);
    }

    void aCancelledPasteChangesNothing()
    {
        const Game before = game();
        pasteLongHistory();
        cancel();
        QVERIFY(showsPages());
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(game() == before);
    }

    void noPageIsOnShowWhileTheLedgerIsReplayed()
    {
        m_window->document().setSlice({});
        m_window->document().edit("fill", fillLedger);
        QVERIFY(!showsPages());
        cancel();
        QVERIFY(showsPages());
        QVERIFY(game().piety.rows.isEmpty());
        QVERIFY(m_window->document().undoStack().canRedo());
    }

    void aLargeFileIsReadAhead()
    {
        Game large;
        large.piety.rows = QList<piety::Row>(10'000, {1, piety::Wait{0}});
        SavedFile(m_home->filePath("large.json"), m_home->path()).write(large);
        test::child<FileCommands>(*m_window)->openPath(m_home->filePath("large.json"));
        QVERIFY(game().piety.rows.isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(game().piety.rows.size(), 10'000, patience);
    }

    void aLongGameComesBackWithProgress()
    {
        m_window->document().edit("fill",
                                  [](Game& game) { game.piety.rows = QList<piety::Row>(10'000, {1, piety::Wait{0}}); });
        m_window.reset();
        m_window.emplace(almanacTools(), Places{m_home->filePath("settings.ini"), m_home->path()});
        QVERIFY(!m_window->isEnabled());
        m_window->show();
        QTRY_VERIFY_WITH_TIMEOUT(m_window->isEnabled() && showsPages(), patience);
        QCOMPARE(game().piety.rows.size(), 10'000);
    }

    void aRecordingOpensAsTheStartingFile()
    {
        open(test::dataPath("recordings/367-tty-tmux.ttyrec.bz2"));
        QTRY_COMPARE_WITH_TIMEOUT(game().version, GameVersion::NetHack367, patience);
        QVERIFY(m_window->session().path().isEmpty());
    }
};

YENDOR_TEST(LongWorkTest)

} // namespace yendor::ui

#include "longworktest.moc"
