#include "core/staff/replay.h"
#include "tests/support/pagetesting.h"
#include "ui/charts/chartview.h"
#include "ui/staff/planpage.h"
#include "ui/tables/tableview.h"
#include "ui/widgets/banner.h"

namespace yendor::ui::staffpage {

class StaffPlanPagesTest : public QObject
{
    Q_OBJECT

    /// Only a guard against hanging, long enough for a build with sanitizers.
    static constexpr int patience = 30'000;

    using Shown = test::ShownPage<PlanPage>;

    /// With the Eye and these wits, 1 energy comes back on every turn. That leaves no odds to work out.
    static constexpr staff::Hero steady{.intelligence = 3, .wisdom = 3, .eye = true, .maxEnergy = 20};

    static bool comesToSay(const Shown& shown, const QString& text, const char* banner = "answer")
    {
        const bool said = QTest::qWaitFor([&] { return shown.says(banner).contains(text); }, patience);
        if (!said) {
            qWarning() << shown.says(banner);
        }
        return said;
    }

    static void unfold(const Shown& shown, const char* fold) { test::click(shown.find(fold)->focusProxy()); }

private slots:
    void recommendsARuleAndTriesOthers()
    {
        // A -1 staff takes all the energy there is, so 40 takes 40 turns after the first.
        const Shown shown({.staff = {.hero = steady, .start = {.enchantment = -1, .energy = 0}, .plan = {.goal = 40}}});
        QVERIFY(comesToSay(shown, "Apply at 20 energy\nCharging from 0 to 40 takes about 41 turns and two applies."));
        QCOMPARE(shown.find<Banner>("answer")->tone(), Tone::Good);

        test::typeInto(shown.find("applyAt"), "15");
        QVERIFY(comesToSay(shown, "Apply at 15 energy\nCharging from 0 to 40 takes about 46 turns and three applies."));
        QVERIFY_HAS(shown.says(), "The best rule is to apply at 20");
        QCOMPARE(shown.find<ChartView>("storedChart")->chartData().series.last().points.last().y(), 45.0);
        QCOMPARE(shown.find<ChartView>("sweepChart")->chartData().verticalLines.size(), 2);

        unfold(shown, "odds");
        auto* rules = shown.find<TableView>("rules");
        test::clickCell(rules, 4);
        QTest::keyClick(rules, Qt::Key_Return);
        QVERIFY(comesToSay(shown, "Apply at 5 energy\nCharging from 0 to 40 takes about 41 turns and eight applies."));
    }

    void startsFromTheChargeHeldAndGoesToTheTimeline()
    {
        const Shown shown({.staff = {.hero = steady,
                                     .start = {.enchantment = -1, .stored = {60, 60}, .energy = 0},
                                     .plan = {.goal = 100}}});
        QVERIFY(comesToSay(shown, "from 60 to 100 takes about 41 turns"));
        shown.pick("origin", "from empty");
        QVERIFY(comesToSay(shown, "from 0 to 100 takes about 101 turns"));
        QVERIFY(!shown.find("send")->isEnabled());

        shown.pick("origin", "from its");
        QVERIFY(comesToSay(shown, "from 60"));
        test::click(shown.find("send"));
        QCOMPARE(endOf(shown.game().staff).stored, Range::exactly(100));
        QCOMPARE(endOf(shown.game().staff).turn, Range::exactly(42));
        QCOMPARE(shown.game().status, Status());
        QVERIFY(comesToSay(shown, "Nothing to charge"));
        QVERIFY(!shown.find("storedChart")->isVisible());
    }

    void saysWhyAGoalIsOutOfReach()
    {
        const Shown shown({.staff = {.hero = {.maxEnergy = 200}, .start = {.enchantment = 6}}});
        test::typeInto(shown.find("goal"), "100");
        QVERIFY(comesToSay(shown, "It stops at 58\nAt +6 every apply first leaks 70%"));
    }

    void aNewerEditReplacesALongComputation()
    {
        const Shown shown(
            {.staff = {.hero = {.eye = true, .maxEnergy = 500}, .start = {.enchantment = -4}, .plan = {500, 46}}});
        test::typeInto(shown.find("goal"), "5");
        QVERIFY(comesToSay(shown, "from 0 to 5 takes about 1 turn and one apply."));
        QVERIFY(shown.find("progress")->isHidden());
    }

    void aDeadlyOverflowLeadsEvenFromEmpty()
    {
        const Shown shown(
            {.staff = {.hero = steady, .start = {.stored = {490, 490}, .energy = 20, .hp = 8}, .plan = {.goal = 18}}});
        QVERIFY(comesToSay(shown, "Do not apply\nThe overflow would kill you."));
        shown.pick("origin", "from empty");
        QVERIFY(comesToSay(shown, "from 0 to 18"));
        QCOMPARE(shown.find<Banner>("answer")->headline(), "Do not apply");
    }

    void aPlanThatEndsNearTheTopIsNotGreen()
    {
        const Shown shown(
            {.staff = {.hero = steady, .start = {.stored = {470, 470}, .energy = 0}, .plan = {.goal = 490}}});
        QVERIFY(comesToSay(shown, "The last applies could overflow"));
        QCOMPARE(shown.find<Banner>("answer")->tone(), Tone::Warning);
    }

    void comparesEnchantmentsAndMarksTheReadings()
    {
        // Of 20 energy, +6 takes 6 and leaks 70%, and +7 takes 4 and leaks 80%.
        const Shown shown({.staff = {.hero = steady, .start = {.energy = 20}, .plan = {.goal = 12}}});
        auto* table = shown.find<TableView>("enchantments");
        QVERIFY(table->isVisible());
        QTRY_COMPARE_WITH_TIMEOUT(table->model()->rowCount(), 15, patience);
        QCOMPARE(table->grid()[1].last(), "Stores only 5");
        QCOMPARE(table->grid()[2].last(), "Stores only 9");
        QCOMPARE(table->grid()[5].first(4), (QStringList{"+3", "150", "40%", "+4"}));
        QCOMPARE(table->grid()[8].last(), "Keeps longest");
        QCOMPARE(shown.page.findChildren<Working*>().size(), 1);

        test::clickCell(table, 4);
        QTest::keyClick(table, Qt::Key_Return);
        QCOMPARE(shown.game().staff.start.enchantment, 3);
        test::click(shown.find("showDetails"));
        test::typeInto(shown.find("recharges"), "7");
        QTRY_VERIFY_WITH_TIMEOUT(shown.working().contains("By the notes' formula the cap is 35."), patience);
        QVERIFY(table->grid()[5][4].startsWith("– ["));
    }
};

YENDOR_TEST(StaffPlanPagesTest)

} // namespace yendor::ui::staffpage

#include "staffplanpagestest.moc"
