#include "core/common/limits.h"
#include "tests/support/dialogtesting.h"
#include "ui/staff/entrydialog.h"
#include "ui/staff/simulatorpage.h"
#include "ui/widgets/meter.h"

#include <QApplication>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace yendor::ui::staffpage {

class StaffSimulatorPageTest : public QObject
{
    Q_OBJECT

    using Shown = test::ShownPage<SimulatorPage>;
    using Type = staff::ActionType;
    using Actions = QList<staff::Action>;

    static void press(const QString& keys) { QTest::keyClicks(QApplication::focusWidget(), keys); }
    static QString label(const Shown& shown, const char* name)
    {
        return shown.find(name)->property("text").toString().simplified();
    }
    static exporting::Grid lines(const Shown& shown) { return shown.find<TableView>("lines")->grid().mid(1); }
    static const ChartData& chart(const Shown& shown) { return shown.find<ChartView>()->chartData(); }

    static ChartSeries series(const Shown& shown, const QString& name)
    {
        return *std::ranges::find(chart(shown).series, name, &ChartSeries::name);
    }

    /// Types mnemonics into a button's menu.
    static void chooseFrom(const Shown& shown, const char* button, const QString& keys)
    {
        shown.find<QToolButton>(button)->menu()->popup({});
        for (const QChar key : keys) {
            QTest::keyClick(QApplication::activePopupWidget(), key.toLatin1());
        }
    }

    static void fillIn(const Shown& shown, const QList<std::pair<const char*, QString>>& fields)
    {
        auto* dialog = test::shownDialog<EntryDialog>(shown.page);
        QVERIFY(dialog);
        for (const auto& [name, text] : fields) {
            test::typeInto(test::child(*dialog, name), text);
        }
    }

    static void confirm(const Shown& shown)
    {
        QTest::keyClick(test::shownDialog<EntryDialog>(shown.page), Qt::Key_Return);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void startsWithAChartAndAnEmptyGauge()
    {
        const Shown shown;
        QVERIFY(shown.find<ChartView>()->isVisible());
        QCOMPARE(series(shown, "yours").points.first(), QPointF(1, 80));
        QCOMPARE(shown.find<Meter>()->gauge().value, 0.0);
        QCOMPARE(shown.find<Meter>()->gauge().upTo, 0.0);
        QCOMPARE(label(shown, "apply"), "Apply +72");
        QVERIFY(!shown.find("rest")->isEnabled());
    }

    void chargesDrainsLeaksAndOverflowsByKey()
    {
        // A +3 staff takes 60% up to 70, adds 4 to a blow, and leaks 40% after 150 turns.
        const Shown shown;
        for (int step = 0; step < 3; ++step) {
            QTest::keyClick(shown.find("enchantment"), Qt::Key_Right);
        }
        test::typeInto(shown.find("maxEnergy"), "900");
        press("ahwwh"); // from within the number field
        QCOMPARE(lines(shown), (exporting::Grid{{"1", "Applied", "+70", "70"},
                                                {"2", "Hit", "-4", "66"},
                                                {"3", "Waited 100 turns", "", "66"},
                                                {"103", "Waited 100 turns", "", "66"},
                                                {"203", "Leaked", "-26", "40"},
                                                {"203", "Hit", "-4", "36"}}));
        press("aaaaaa");
        QVERIFY(shown.says().startsWith("It would overflow\nAn apply now costs you 26 HP."));
        QCOMPARE(label(shown, "apply"), "Apply -26 HP");
        press("a");
        QCOMPARE(lines(shown).last(), (QStringList{"210", "Overflowed", "-26 HP", "500"}));
        QCOMPARE(chart(shown).marks, (QList<ChartMark>{{{210, 500}, "Overflowed for 26 HP", Tone::Danger},
                                                       {{203, 40}, "Leaked 26", Tone::Warning}}));
        QCOMPARE(shown.game().status, Status()); // none of it happened in the game
    }

    void buttonsSayWhatTheyDoAndKeepStill()
    {
        const Shown shown({.staff = {.start = {.enchantment = 3}}});
        const QRect more = shown.find("more")->geometry();
        test::click(shown.find("apply"));
        QCOMPARE(label(shown, "apply"), "Apply +19");
        QCOMPARE(label(shown, "hit"), "Hit -4");
        // The 48 that is lacking takes 24 ticks of 2, one every 14 turns.
        QCOMPARE(shown.find("rest")->accessibleDescription(),
                 "Your energy is full in about 334 turns. The next use then leaks 19.");
        test::click(shown.find("rest"));
        QCOMPARE(label(shown, "heroLine"), "Turn 336 · 80 of 80 energy · 50 HP");
        QCoreApplication::processEvents();
        QCOMPARE(shown.find("more")->geometry(), more);

        test::click(shown.find("undo"));
        QCOMPARE(lines(shown).size(), 1);
        test::click(shown.find("restart"));
        QCOMPARE(shown.game().staff, (staff::Timeline{.start = {.enchantment = 3}}));
    }

    void aChangeOfStaffOrHeroRedrawsTheWholeRun()
    {
        const Shown shown;
        test::click(shown.find("apply"));
        test::click(shown.find("rest"));
        QCOMPARE(lines(shown), (exporting::Grid{{"1", "Applied", "+72", "72"}, {"2", "Rested 502 turns", "", "72"}}));
        shown.find<QSlider>("enchantment")->setValue(4);
        test::typeInto(shown.find("level"), "30");
        QCOMPARE(lines(shown), (exporting::Grid{{"1", "Applied", "+40", "40"}, {"2", "Rested 78 turns", "", "40"}}));
        QCOMPARE(series(shown, "if left idle").points.first(2), (QList<QPointF>{{80, 40}, {102, 20}}));
    }

    void everyControlIsInViewInANarrowWindow()
    {
        Shown shown;
        shown.page.resize(340, 1200);
        for (const char* name : {"stored", "more", "restart"}) {
            const QWidget* control = shown.find(name);
            QTRY_VERIFY2(control->visibleRegion().boundingRect() == control->rect(), name);
        }
    }

    void menusChooseTheSpellAndTheWait()
    {
        const Shown shown({.staff = {.start = {.stored = {100, 100}, .energy = 0}}});
        QCOMPARE(label(shown, "cast"), "Cast force bolt -5");
        QCOMPARE(label(shown, "casts"), "You can pay for 20 casts of force bolt. Your own energy pays for 0.");
        chooseFrom(shown, "cast", "7\r");
        QCOMPARE(lines(shown).last(), (QStringList{"1", "Cast cancellation", "-35", "65"}));
        QCOMPARE(label(shown, "cast"), "Cast cancellation -35");
        chooseFrom(shown, "wait", "s");
        QVERIFY_HAS(shown.says(), "Use it by turn 301");
        QVERIFY(label(shown, "heroLine").startsWith("Turn 301"));
        chooseFrom(shown, "more", "w");
        QVERIFY(!shown.find("apply")->isEnabled());
        QVERIFY_HAS(shown.says(), "Wield it first.");
    }

    void logsAnApplyFromAGame()
    {
        // A +2 staff takes 70% of 80 energy, and leaks 30% after 200 turns.
        const Shown shown({.staff = {.start = {.enchantment = 2, .stored = {315, 315}, .turn = 5000, .energy = 20}}});
        chooseFrom(shown, "more", "l");
        fillIn(shown, {{"turn", "5126"}});
        QCOMPARE(label(shown, "energyThen"), "unknown");
        fillIn(shown, {{"energyThen", "80"}});
        QCOMPARE(label(shown, "preview"), "The staff takes 56 energy, and then holds 371.");
        confirm(shown);
        QCOMPARE(lines(shown), (exporting::Grid{{"5,126", "Applied", "+56", "371"}}));
        QVERIFY(shown.says().startsWith("Two safe applies left\nUse it by turn 5,326, or it leaks 111."));
        QCOMPARE(shown.game().status, (Status{.turn = 5126, .energy = 24}));
        QCOMPARE(shown.document.undoStack().count(), 1);
    }

    void aLoggedApplyWithUnknownEnergyMakesARange()
    {
        // Two ticks of 1 to 3 bring 10 energy to 12 to 16, of which the staff takes 90%.
        const Shown shown({.staff = {.start = {.turn = 15, .energy = 10}}});
        chooseFrom(shown, "more", "l");
        fillIn(shown, {{"turn", "42"}});
        confirm(shown);
        QCOMPARE(label(shown, "charge"), "10 to 14");
    }

    void aDeathByTheOtherReadingLeads()
    {
        // Seven recharges leave a cap of 30 by the examples, but of 65 by the formula; there is room for 45.
        const Shown shown({.staff = {.start = {.stored = Range::exactly(455), .recharges = 7, .hp = 15}}});
        QVERIFY(shown.says().startsWith(
            "Do not apply\nIf each overflow lowers the cap by 5, the overflow would kill you."));
        QCOMPARE(label(shown, "apply"), "Apply may kill");
    }

    void warnsOfTheTopOfAnUnsureCharge()
    {
        const Shown shown;
        test::click(shown.find("showDetails"));
        test::typeInto(shown.find("stored"), "300");
        test::typeInto(shown.find("idle"), "88");
        QCOMPARE(shown.says(), "Two safe applies left\nUse it by turn 213, or it leaks 30.");
        test::typeInto(shown.find("storedMost"), "450");
        QVERIFY_HAS(shown.says(),
                    "It may overflow\nAn apply now could cost you 22 HP. It is safe at 56 energy or less.");
        test::typeInto(shown.find("hp"), "22");
        QCOMPARE(shown.find<Banner>("answer")->tone(), Tone::Danger);
    }

    void theBandBendsWhereEnergyIsFull()
    {
        const Shown shown({.staff = {.hero = {.eye = true}, .start = {.energy = 20}, .actions = {{Type::Wait, 999}}}});
        const ChartSeries band = *std::ranges::find_if(chart(shown).series, &ChartSeries::isBand);
        QCOMPARE(band.upper.first(4), (QList<QPointF>{{1, 20}, {21, 80}, {61, 80}, {1000, 80}}));
        QCOMPARE(band.points.first(4), (QList<QPointF>{{1, 20}, {21, 40}, {61, 80}, {1000, 80}}));
    }

    void rowsAreEditedExplainedAndDeleted()
    {
        const Shown shown({.staff = {.actions = {{Type::Apply}, {Type::Wait, 10}, {Type::SetEnergy, 9}, {Type::Hit}}}});
        auto* table = shown.find<TableView>("lines");
        test::clickCell(table, 1);
        QTest::keyClick(table, Qt::Key_Return);
        fillIn(shown, {{"turn", "402"}});
        confirm(shown);
        QCOMPARE(shown.game().staff.actions,
                 (Actions{{Type::Apply}, {Type::Wait, 400}, {Type::SetEnergy, 9}, {Type::Hit}}));
        test::click(shown.find<Working>()->focusProxy());
        QVERIFY_HAS(shown.working(), "10% of 72 = 7. You sense it.");

        test::activate(*table->window());
        test::clickCell(table, 0);
        QTest::keyClick(table, Qt::Key_Delete);
        QCOMPARE(lines(shown), (exporting::Grid{{"402", "Hit", "", "0"}}));
    }

    void aRowThatHasGoneIsNotEdited()
    {
        Shown shown({.staff = {.actions = Actions(3)}});
        const QSignalSpy refusals(&shown.document, &GameDocument::refused);
        test::clickCell(shown.find<TableView>("lines"), 2);
        QTest::keyClick(shown.find("lines"), Qt::Key_Return);
        shown.document.reset({});
        confirm(shown);
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(shown.game(), Game());
    }

    void badInputIsExplainedAndLosesNothing()
    {
        const Shown shown({.staff = {.start = {.energy = 70}}});
        test::typeInto(shown.find("stored"), "501");
        QCOMPARE(shown.game().staff.start.stored, Range::exactly(0));
        test::typeInto(shown.find("maxEnergy"), "120"); // passes through 1 and 12
        QCOMPARE(label(shown, "heroLine"), "Turn 1 · 70 of 120 energy · 50 HP");
        chooseFrom(shown, "more", "c");
        fillIn(shown, {{"spell", "firebsll"}});
        confirm(shown);
        QVERIFY_HAS(label(shown, "preview"), "fireball");
        QVERIFY(shown.game().staff.actions.isEmpty());
    }

    void refusesPastTheLimit()
    {
        const Shown shown({.staff = {.actions = Actions(limits::events, {Type::Hit})}});
        const QSignalSpy refusals(&shown.document, &GameDocument::refused);
        test::click(shown.find("hit"));
        QCOMPARE(refusals.value(0).value(0), "A timeline holds at most 10,000 actions.");
        QCOMPARE(shown.document.undoStack().count(), 0);
    }
};

YENDOR_TEST(StaffSimulatorPageTest)

} // namespace yendor::ui::staffpage

#include "staffsimulatorpagetest.moc"
