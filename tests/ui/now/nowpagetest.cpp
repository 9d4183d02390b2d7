#include "ui/now/nowpage.h"
#include "tests/support/dialogtesting.h"
#include "ui/now/alertbar.h"
#include "ui/now/playdialog.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/noticebar.h"
#include "ui/shell/pastedialog.h"
#include "ui/shell/searchdialog.h"
#include "ui/shell/workspace.h"
#include "ui/tools.h"
#include "ui/widgets/card.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/entrylist.h"
#include "ui/widgets/meter.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

namespace yendor::ui {
namespace {

struct FirstStart {
    FirstStart()
        : window(almanacTools(), {home.filePath("settings.ini"), home.path()})
    {
        window.resize(1200, 800);
        test::activate(window);
    }

    template <typename Child = QWidget>
    [[nodiscard]] Child* find(const char* name) const
    {
        return test::child<Child>(*window.workspace().currentPage(), name);
    }

    void press(const QKeySequence& keys)
    {
        QWidget* dialog = test::shownDialog<QDialog>(window);
        test::activate(dialog ? *dialog : window);
        QTest::keySequence(QApplication::focusWidget() ? QApplication::focusWidget() : &window, keys);
    }

    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        press(QKeySequence::Paste);
    }

    void take(const char* offer) const { test::click(test::child(window.workspace().notice(), offer)); }
    [[nodiscard]] QString page() const { return window.workspace().currentPageId(); }
    [[nodiscard]] QString said() const { return window.workspace().notice().text(); }
    [[nodiscard]] const QList<amulet::Specimen>& amulets() { return window.document().game().amulets.amulets; }

    QTemporaryDir home;
    MainWindow window;
};

} // namespace

class NowPageTest : public QObject
{
    Q_OBJECT

private slots:
    void firstStartOffersTheWaysIn()
    {
        FirstStart app;
        QCOMPARE(app.page(), "now");
        QTest::keyClick(app.find<ChipRow>("games")->button(2), Qt::Key_Space);
        QCOMPARE(app.window.document().game().knownVersion(), GameVersion::NetHack367);
        QVERIFY(app.find("welcome")->isVisible() && app.find<ChipRow>("games")->button(2)->isChecked());

        for (const auto& [card, page] : {std::pair{"amuletsIntro", "amulet.encyclopedia"},
                                         {"pietyIntro", "piety.planner"},
                                         {"staffIntro", "staff.plan"}}) {
            test::click(test::child(*app.find(card), "cardLink"));
            QCOMPARE(app.page(), page);
            app.press(Qt::CTRL | Qt::Key_1);
        }
    }

    void exampleFillsEachCardAndEachLinksToItsPage()
    {
        FirstStart app;
        test::click(app.find("example"));
        QCOMPARE(app.find<QLabel>("title")->text(), "Lawful Valkyrie of Tyr");
        QCOMPARE(app.find<Banner>("prayer")->tone(), Tone::Good);
        QCOMPARE(app.find<Meter>("piety")->gauge().value, 5250);
        QVERIFY(app.find<Banner>("gift")->headline().contains("4,750"));
        QCOMPARE(app.find<EntryList>("amulets")->entries().first().tone, Tone::Danger);
        QCOMPARE(app.find<EntryList>("events")->entries().first().figure, "+5,250 piety");

        for (const auto& [card, page] : {std::pair{"prayerCard", "piety.planner"},
                                         {"giftCard", "piety.planner"},
                                         {"eventsCard", "piety.ledger"}}) {
            QTest::keyClick(test::child(*app.find(card), "cardLink"), Qt::Key_Space);
            QCOMPARE(app.page(), page);
            app.press(Qt::CTRL | Qt::Key_1);
        }
        test::clickCell(app.find<EntryList>("amulets"), 1);
        QCOMPARE(app.page(), "amulet.identify");
    }

    void followIsOnOfferFromTheStart()
    {
        const FirstStart app;
        test::click(app.find("follow"));
        QVERIFY(test::shownDialog<QFileDialog>(app.window));
    }

    void anExampleNamesItsGame_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<int>("chosen");
        QTest::addColumn<QString>("game");

        QTest::newRow("amulets") << "amulet.identify" << -1 << "NetHack 3.6.7";
        QTest::newRow("piety") << "piety.ledger" << -1 << "FIQHack";
        QTest::newRow("the staff") << "staff.simulator" << -1 << "NetHack 3.4.3";
        QTest::newRow("a tool keeps the choice") << "amulet.identify" << 0 << "NetHack 3.2.2";
        QTest::newRow("Now keeps the choice") << "now" << 2 << "NetHack 3.6.7";
        QTest::newRow("but not one without gods") << "now" << 0 << "FIQHack";
    }

    void anExampleNamesItsGame()
    {
        QFETCH(const QString, page);
        QFETCH(const int, chosen);
        const FirstStart app;
        if (chosen >= 0) {
            test::click(app.find<ChipRow>("games")->button(chosen));
        }
        app.window.workspace().follow({page});
        test::click(app.find("example"));
        QTEST(test::child<QComboBox>(app.window, "version")->currentText(), "game");
    }

    void latelySetsTheStaffAmongTheOfferings()
    {
        FirstStart app;
        test::click(app.find("example")); // its last offering is on turn 5,455
        app.window.document().edit("apply", [](Game& game) {
            game.staff = {.start = {.turn = 5500}, .actions = {{staff::ActionType::Apply}}};
        });
        auto* events = app.find<EntryList>("events");
        QCOMPARE(events->entries()[0].lead, "5,500");
        QVERIFY_HAS(events->entries()[1].title, "7 offerings");

        test::clickCell(events, 0);
        QCOMPARE(app.page(), "staff.simulator");
    }

    void fitsBesideATerminal()
    {
        FirstStart app;
        app.window.resize(360, 640);
        const QScrollBar* sideways = test::child<QScrollArea>(app.window)->horizontalScrollBar();
        QTRY_COMPARE(app.window.width(), 360);
        QTRY_COMPARE(sideways->maximum(), 0);
        test::click(app.find("example"));
        QTRY_VERIFY(app.find("second")->y() > app.find("first")->geometry().bottom());
        QTRY_COMPARE(sideways->maximum(), 0);
    }

    void anEmergencyLeadsEveryPageAndSoundsOnce()
    {
        FirstStart app;
        const auto* alert = test::child<AlertBar>(app.window);
        const QSignalSpy began(alert, &AlertBar::emergencyBegan);
        QVERIFY(!alert->isVisible());
        app.paste(QString::fromUtf8(test::dataFile("pastes/play/nethack-strangled.txt")));
        for (const Qt::Key tool : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
            app.press(Qt::CTRL | tool);
            QVERIFY(alert->isVisible());
        }
        QVERIFY(test::child<Card>(*alert)->title().startsWith("Strangling"));
        app.paste("z - a square amulet");
        QCOMPARE(began.size(), 1);

        test::child<QAction>(app.window, "sound")->trigger();
        QTRY_COMPARE(QSettings(app.home.filePath("settings.ini"), QSettings::IniFormat).value("sound").toString(),
                     "false");
    }

    void cardsWithNothingToSayAreHidden()
    {
        FirstStart app;
        app.paste("e - a cursed oval amulet");
        QVERIFY(app.find("amuletsCard")->isVisible());
        for (const char* card : {"giftCard", "altarsCard", "eventsCard", "forecast"}) {
            QVERIFY2(!app.find(card)->isVisible(), card);
        }
    }

    void theOneQuestionIsAnsweredOnTheSpot()
    {
        FirstStart app;
        app.paste(QString::fromUtf8(test::dataFile("pastes/play/nethack-strangled.txt")));
        QVERIFY(asksLastPrayer(app.window.document().analysis().prayer().doubt));
        test::typeInto(app.find("lastPrayer"), "50");
        QTest::keyClick(app.find("lastPrayer"), Qt::Key_Return);
        QVERIFY(app.window.document().game().piety.lastRoll() == (piety::Since{piety::TimeoutCause::Prayer, 50}));
        QVERIFY(!app.find("lastPrayer")->isVisible());
    }

    void playIsOnTheFirstScreenAndInTheSidebar()
    {
        FirstStart app;
        for (QWidget* button : {app.find("play"), test::child(app.window, "playButton")}) {
            test::click(button);
            QVERIFY(test::shownDialog<PlayDialog>(app.window));
            app.press(Qt::Key_Escape);
        }
    }

    void pasteIsAppliedAtOnceWithReviewAndUndo()
    {
        FirstStart app;
        app.paste("Dear diary\ne - a cursed oval amulet\n");
        QCOMPARE(app.amulets().size(), 1);
        QCOMPARE(app.said(), "Read 1 amulet.");
        app.take("Review");
        const auto* review = test::shownDialog<PasteDialog>(app.window);
        QCOMPARE(test::cellText(test::child<TableView>(*review), 0), "e - cursed oval amulet");
        QCOMPARE(test::child<Working>(*review)->text(), "1: Dear diary");
        app.press(Qt::Key_Escape);
        app.take("Undo");
        QVERIFY(app.amulets().isEmpty() && app.said().isEmpty());
    }

    void asksWhichOfTwoAmuletsAnAltarMeant()
    {
        FirstStart app;
        app.paste("e - an oval amulet\nf - an oval amulet\n");
        app.paste("There is a black flash as an oval amulet hits the altar.");
        QVERIFY2(app.said().endsWith("1 question left."), qPrintable(app.said()));
        app.take("Answer");
        test::pick(test::child<QComboBox>(*test::shownDialog<PasteDialog>(app.window), "question"), "f - ");
        app.press(Qt::Key_Return);
        QCOMPARE(app.amulets()[0].status(), amulet::Buc::Unknown);
        QCOMPARE(app.amulets()[1].status(), amulet::Buc::Cursed);
    }

    void asksWhatALabelHides()
    {
        FirstStart app;
        app.paste("e - an oval amulet\nf - a square amulet\n");
        app.paste("g - an amulet called shiny");
        app.take("Answer");
        auto* question = test::child<QComboBox>(*test::shownDialog<PasteDialog>(app.window), "question");
        QCOMPARE(question->accessibleName(), "What did the amulet called \"shiny\" look like?");
        test::pick(question, "Square");
        app.press(Qt::Key_Return);
        QCOMPARE(app.window.document().game().amulets.labels.value(amulet::Appearance::Square), "shiny");

        app.take("Undo");
        QVERIFY(app.window.document().game().amulets.labels.isEmpty());
    }

    void cancellingTheQuestionsKeepsThePaste()
    {
        FirstStart app;
        app.paste("e - an oval amulet\nf - an oval amulet\n");
        app.paste("There is a black flash as an oval amulet hits the altar.");
        const Game pasted = app.window.document().game();
        app.take("Answer");
        test::pick(test::child<QComboBox>(*test::shownDialog<PasteDialog>(app.window), "question"), "f - ");
        app.press(Qt::Key_Escape);
        QVERIFY(app.window.document().game() == pasted);
    }

    void theSelectionComesBeforeTheClipboard()
    {
        QClipboard* clipboard = QApplication::clipboard();
        if (!clipboard->supportsSelection()) {
            QSKIP("Only X11 and Wayland have a selection");
        }
        FirstStart app;
        const auto tidy = qScopeGuard([=] { clipboard->clear(QClipboard::Selection); });
        clipboard->setText("z - a circular amulet");
        clipboard->setText("e - an oval amulet", QClipboard::Selection);
        QTest::mouseClick(app.find("greeting"), Qt::MiddleButton);
        clipboard->setText("f - a square amulet", QClipboard::Selection);
        app.press(Qt::SHIFT | Qt::Key_Insert);
        app.press(QKeySequence::Paste);

        QString letters;
        for (const amulet::Specimen& specimen : app.amulets()) {
            letters += specimen.letter;
        }
        QCOMPARE(letters, "efz");
    }

    void searchBoxesPassGameTextOn()
    {
        FirstStart app;
        app.press(Qt::CTRL | Qt::Key_K);
        app.paste("strangulation");
        QCOMPARE(test::child<QLineEdit>(*test::shownDialog<SearchDialog>(app.window))->text(), "strangulation");
        app.paste("e - a cursed oval amulet");
        QVERIFY(!test::shownDialog<SearchDialog>(app.window));
        QCOMPARE(app.amulets().size(), 1);

        app.window.workspace().follow({"amulet.encyclopedia"});
        QVERIFY(qobject_cast<QLineEdit*>(app.window.focusWidget()));
        app.paste("f - a square amulet");
        QCOMPARE(app.amulets().size(), 2);
    }

    void middleButtonAndShiftInsertPaste()
    {
        FirstStart app;
        QApplication::clipboard()->setText("e - an oval amulet");
        QTest::mouseClick(app.find("greeting"), Qt::MiddleButton);
        QCOMPARE(app.amulets().size(), 1);
        QApplication::clipboard()->setText("f - a square amulet");
        app.press(Qt::SHIFT | Qt::Key_Insert);
        QCOMPARE(app.amulets().size(), 2);
    }
};

YENDOR_TEST(NowPageTest)

} // namespace yendor::ui

#include "nowpagetest.moc"
