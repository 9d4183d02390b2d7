#include "ui/shell/mainwindow.h"
#include "core/storage/gamejson.h"
#include "tests/support/dialogtesting.h"
#include "tests/support/filetesting.h"
#include "ui/shell/follower.h"
#include "ui/shell/noticebar.h"
#include "ui/shell/searchdialog.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/singleinstance.h"
#include "ui/shell/workspace.h"
#include "ui/tables/tableview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/numberbox.h"
#include "ui/widgets/working.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QStringEncoder>
#include <QTextBrowser>
#include <QThread>
#include <QVBoxLayout>
#include <QWindow>

namespace yendor::ui {
namespace {

/// The shell is tested with a tool of its own, which keeps one number: the turn.
class TurnPage : public Page
{
public:
    explicit TurnPage(GameDocument& document)
        : Page(document), m_turn(new NumberBox(this))
    {
        m_turn->setRange(1, 99'999);
        (new QVBoxLayout(this))->addWidget(m_turn);
        connect(m_turn, &QSpinBox::valueChanged, this, [this](int turn) {
            edit("set turn & <b>", [=](Game& game) { game.staff.start.turn = turn; }, "turn");
        });
    }

    void open(const QString& argument) override { setProperty("opened", argument); }

protected:
    void refresh() override { m_turn->setValue(game().staff.start.turn); }

private:
    NumberBox* m_turn;
};

Tool turnTool()
{
    return {
        .title = "Turns",
        .pages = {{"turn.first", "First", makePage<TurnPage>}, {"turn.second", "Second", makePage<TurnPage>}},
        .search =
            [](const QString& text, const GameAnalysis&) {
                QList<SearchHit> hits;
                if (const auto match = matchOf(text, "You hear a clock.")) {
                    hits << SearchHit{"You hear a clock.", "Time passes.", "Message", {"turn.second", "clock"}, *match};
                }
                return hits;
            },
        .differences = [] { return QList<Difference>{{"Clocks", "a <b> c", "d", "clock.c", true, {"turn.second"}}}; },
        .fillExample = [](Game& game) { game.staff.start.turn = 6108; }};
}

struct ShownWindow {
    explicit ShownWindow(const QTemporaryDir& home)
        : window({turnTool()}, {home.filePath("settings.ini"), home.filePath("autosaves")})
    {
        test::activate(window);
    }

    /// To whatever has the focus.
    void press(const QKeySequence& keys)
    {
        QWidget* dialog = test::shownDialog<QDialog>(window);
        test::activate(dialog ? *dialog : window);
        QTest::keySequence(QApplication::focusWidget(), keys);
    }

    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        press(QKeySequence::Paste);
    }

    void drop(const QString& path)
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QDropEvent release({200, 200}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &release);
    }

    void typeTurn(const QString& turn) const
    {
        test::typeInto(test::child<NumberBox>(*window.workspace().currentPage()), turn);
    }
    [[nodiscard]] int turn() { return window.document().game().staff.start.turn; }
    [[nodiscard]] QString page() const { return window.workspace().currentPageId(); }
    [[nodiscard]] QAction* action(const char* name) const { return test::child<QAction>(window, name); }

    MainWindow window;
};

} // namespace

class MainWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home = std::make_unique<QTemporaryDir>(); }

    void pagesAreMadeWhenFirstShown()
    {
        ShownWindow shown(*m_home);
        QCOMPARE(shown.window.findChildren<Page*>().size(), 1);
        shown.press(Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(shown.page(), "turn.second");
        shown.action("showErrata")->trigger();
        QCOMPARE(shown.page(), "errata");
        shown.press(Qt::CTRL | Qt::Key_1);
        QCOMPARE(shown.page(), "turn.second");
        QCOMPARE(shown.window.findChildren<Page*>().size(), 3);
    }

    void tabKeysStepThroughPages()
    {
        ShownWindow shown(*m_home);
        const QString first = shown.page();
        shown.press(Qt::CTRL | Qt::Key_Tab);
        QCOMPARE(shown.page(), "turn.second");
        shown.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab);
        QCOMPARE(shown.page(), first);
    }

    void undoReachesTheGameFromInsideAField()
    {
        ShownWindow shown(*m_home);
        shown.typeTurn("4200");
        QCOMPARE(shown.action("undo")->text(), "&Undo set turn && <b>");
        shown.press(QKeySequence::Undo);
        QCOMPARE(shown.turn(), 1);
        shown.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(shown.turn(), 4200);
    }

    void pasteIsAppliedAsOneStep()
    {
        ShownWindow shown(*m_home);
        shown.paste("> Hello.\r\n\r\n> Pw:[ 2 / 2 ] $0 S:0 T:77\r\n");
        QCOMPARE(shown.turn(), 77);
        QCOMPARE(shown.window.document().undoStack().count(), 1);
    }

    void aSecondGameLeavesTheFirstWithinReach()
    {
        ShownWindow shown(*m_home);
        shown.paste(QString::fromUtf8(test::dataFile("pastes/play/valk-09-second-prayer.txt")));
        shown.paste(QString::fromUtf8(test::dataFile("pastes/play/cave-1-start.txt")));
        QCOMPARE(shown.window.document().game().piety.hero.god().name(), "Anu");
        QCOMPARE(shown.window.session().store().summaries().size(), 2);
    }

    void shortValueIsPastedIntoTheField()
    {
        ShownWindow shown(*m_home);
        shown.press(QKeySequence::SelectAll);
        shown.paste("4,200\n");
        QCOMPARE(shown.turn(), 4200);
    }

    void pasteThatCannotBeUsedChangesNothing()
    {
        ShownWindow shown(*m_home);
        shown.paste("Dear diary,\nnothing happened.");
        QVERIFY(shown.window.workspace().notice().text().startsWith("Nothing was found"));
        QCOMPARE(shown.window.document().undoStack().count(), 0);
    }

    void droppedFilesAreReadOrOpened()
    {
        ShownWindow shown(*m_home);
        writeFile(m_home->filePath("a.json"), gameText(test::gameAtTurn(555)));
        shown.drop(m_home->filePath("a.json"));
        QCOMPARE(shown.turn(), 555);

        writeFile(m_home->filePath("a.txt"), QStringEncoder(QStringEncoder::Utf16LE)(u"Pw:[ 2 / 2 ] T:888\r\n"));
        shown.drop(m_home->filePath("a.txt"));
        QCOMPARE(shown.turn(), 888);
    }

    void searchExplainsAndFollows()
    {
        ShownWindow shown(*m_home);
        shown.press(Qt::CTRL | Qt::Key_K);
        const auto* search = test::shownDialog<SearchDialog>(shown.window);
        QVERIFY(search);
        QCOMPARE(test::child<TableView>(*search)->model()->rowCount(), 3);
        QTest::keyClicks(test::child<QLineEdit>(*search), "hear a");
        QCOMPARE(test::child<Banner>(*search)->text(), "You hear a clock.\nTime passes.");

        shown.press(Qt::Key_Return);
        QCOMPARE(shown.page(), "turn.second");
        QCOMPARE(shown.window.workspace().currentPage()->property("opened"), "clock");
    }

    void errataListEachDifferenceAndFollowTheSwitch()
    {
        ShownWindow shown(*m_home);
        shown.action("showErrata")->trigger();
        QVERIFY(test::child<QTextBrowser>(shown.window)->toPlainText().contains("a <b> c"));
        const auto* warning = test::child<Banner>(shown.window, "rulesState");
        QVERIFY(!warning->isVisible());
        test::click(test::child(shown.window, "rules"));
        QCOMPARE(shown.window.document().game().rules, Rules::Published);
        QVERIFY(warning->isVisible() && shown.action("spoilersRules")->isChecked());
        shown.action("spoilersRules")->trigger();
        QVERIFY(!warning->isVisible());

        test::child<QTextBrowser>(shown.window)->setFocus();
        shown.press(Qt::Key_Tab);
        shown.press(Qt::Key_Return);
        QCOMPARE(shown.page(), "turn.second");
    }

    void saveNewAndOpenRecent()
    {
        ShownWindow shown(*m_home);
        shown.typeTurn("6108");
        shown.press(QKeySequence::Save);
        test::chooseFile(shown.window, m_home->filePath("R&D"));
        shown.typeTurn("7");
        QVERIFY(shown.window.isWindowModified());
        shown.press(QKeySequence::New);
        QCOMPARE(shown.turn(), 1);

        auto* recent = test::child<QMenu>(shown.window, "recentMenu");
        emit recent->aboutToShow();
        QVERIFY(recent->actions().constFirst()->text().endsWith("R&&D.json"));
        recent->actions().constFirst()->trigger();
        QCOMPARE(shown.turn(), 6108);
        QVERIFY(shown.window.windowTitle().startsWith("R&D.json"));
    }

    void failedSaveLeavesTheWorkOpen()
    {
        ShownWindow shown(*m_home);
        writeFile(m_home->filePath("newer.json"), R"({"format": 4})");
        shown.typeTurn("50");
        shown.press(QKeySequence::Save);
        test::chooseFile(shown.window, m_home->filePath("newer.json"));
        QVERIFY(test::answerMessage(shown.window).contains("from a newer"));
        QCOMPARE(shown.turn(), 50);
    }

    void failedAutosaveIsShownWithNoDialog()
    {
        writeFile(m_home->filePath("autosaves"), "a file where the folder should be");
        const ShownWindow shown(*m_home);
        shown.typeTurn("50");
        QTRY_VERIFY(test::child<Banner>(shown.window, "autosaveState")->isVisible());
        QVERIFY(!test::shownDialog<QDialog>(shown.window));
    }

    void gameLayoutThemeAndVersionAreRemembered()
    {
        {
            ShownWindow first(*m_home);
            first.window.resize(640, 480);
            QTest::keyClick(test::child(first.window, "version"), Qt::Key_End);
            first.press(Qt::CTRL | Qt::Key_PageDown);
            first.typeTurn("900");
            first.action("darkTheme")->trigger();
            QVERIFY(first.window.close());
        }
        ShownWindow next(*m_home);
        QCOMPARE(next.turn(), 900);
        QCOMPARE(next.page(), "turn.second");
        QCOMPARE(next.window.size(), QSize(640, 480));
        QVERIFY(next.action("darkTheme")->isChecked() && isDark(next.window.palette()));
        next.action("systemTheme")->trigger();
        QVERIFY(!isDark(QApplication::palette()));

        next.press(QKeySequence::New);
        QVERIFY(next.window.document().game() == (Game{.version = {GameVersion::FiqHack, true}}));
        QCOMPARE(ShownWindow(*m_home).window.document().game().version, GameVersion::FiqHack);
    }

    void sidebarShrinksAndStillReachesEachPage()
    {
        ShownWindow shown(*m_home);
        const Sidebar& sidebar = shown.window.workspace().sidebar();
        shown.window.resize(900, 600);
        QTRY_COMPARE(sidebar.form(), Sidebar::Form::Full);
        test::click(test::child(sidebar, "turn.second"));
        QCOMPARE(shown.page(), "turn.second");
        test::child(sidebar, "turn.second")->setFocus();
        shown.press(Qt::Key_Up);
        shown.press(Qt::Key_Return);
        QCOMPARE(shown.page(), "turn.first");

        shown.window.resize(640, 800);
        QTRY_COMPARE(sidebar.form(), Sidebar::Form::Rail);
        shown.window.resize(360, 640);
        QTRY_COMPARE(sidebar.form(), Sidebar::Form::Bar);
        QCOMPARE(shown.window.width(), 360);
        QWidget* tab = test::child(shown.window, "turn.second.tab");
        QVERIFY(tab->isVisible() && !test::child(sidebar, "turn.second")->isVisible());
        test::click(tab);
        QCOMPARE(shown.page(), "turn.second");
        test::child<QMenu>(shown.window, "gameMenu")->actions().constLast()->trigger();
        QCOMPARE(shown.window.document().game().version, GameVersion::FiqHack);
    }

    void keepOnTopIsRemembered()
    {
        {
            const ShownWindow first(*m_home);
            first.action("keepOnTop")->trigger();
            QVERIFY(first.window.isVisible()
                    && first.window.windowHandle()->flags().testFlag(Qt::WindowStaysOnTopHint));
        }
        const ShownWindow next(*m_home);
        QVERIFY(next.window.windowHandle()->flags().testFlag(Qt::WindowStaysOnTopHint));
        QTest::keyClick(test::child(next.window, "keepOnTopButton"), Qt::Key_Space);
        QVERIFY(!next.window.windowHandle()->flags().testFlag(Qt::WindowStaysOnTopHint));
    }

    void manualOpensOnF1()
    {
        ShownWindow shown(*m_home);
        shown.press(Qt::Key_F1);
        const auto* manual = test::shownDialog<QDialog>(shown.window);
        auto* text = test::child<QTextBrowser>(*manual);
        QVERIFY(text->toPlainText().startsWith("The window"));
        test::click(test::child<ChipRow>(*manual)->button(1));
        QVERIFY(text->toPlainText().startsWith("Amulets"));
        emit text->anchorClicked(QUrl("saved-games.md"));
        QVERIFY(text->toPlainText().startsWith("Games"));
    }

    void aPathIsHandedToTheFirstWindowByThisUserOnly()
    {
        const QString folder = m_home->filePath("autosaves");
        QVERIFY(!SingleInstance::offer(folder, "game.ttyrec"));
        const ShownWindow shown(*m_home);
        const QString path = m_home->filePath("a game\nof 100%.ttyrec");
        bool isTaken = false;
        const std::unique_ptr<QThread> caller(QThread::create([&] { isTaken = SingleInstance::offer(folder, path); }));
        caller->start();
        QTRY_VERIFY(caller->isFinished());
        QVERIFY(isTaken);
        QCOMPARE(shown.window.follower().followedPaths(), QStringList{path});
        QVERIFY(!QFile::permissions(folder + "/window.socket").testAnyFlags(QFile::WriteGroup | QFile::WriteOther));
    }

    void helpListsShortcutsAndSources()
    {
        ShownWindow shown(*m_home);
        shown.action("showShortcuts")->trigger();
        const auto rows = test::child<TableView>(*test::shownDialog<QDialog>(shown.window))->grid();
        QVERIFY(rows.contains({"Edit", QKeySequence("Ctrl+K").toString(QKeySequence::NativeText), "Search"}));
        shown.press(Qt::Key_Escape);

        shown.action("showAbout")->trigger();
        const QString about = test::answerMessage(shown.window);
        QVERIFY(about.contains("Kevin Hugo") && about.contains("Bertelli") && about.contains(qVersion()));
    }

private:
    std::unique_ptr<QTemporaryDir> m_home;
};

YENDOR_TEST(MainWindowTest)

} // namespace yendor::ui

#include "mainwindowtest.moc"
