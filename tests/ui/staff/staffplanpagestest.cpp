#include "tests/support/pagetesting.h"
#include "ui/staff/enchantmentpage.h"
#include "ui/staff/planpage.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/chartview.h"
#include "ui/widgets/tableview.h"

#include <QTabWidget>

namespace yendor::ui::staffpage {

class StaffPlanPagesTest : public QObject
{
    Q_OBJECT

    /// Only a guard against hanging, long enough for a build with sanitizers.
    static constexpr int patience = 120'000;

    static bool comesToSay(const QWidget& page, const QString& text)
    {
        const auto* answer = test::child<Banner>(page, "answer");
        return QTest::qWaitFor([&] { return answer->text().contains(text); }, patience);
    }

private slots:
    void recommendsARuleAndTriesOthers()
    {
        const test::ShownPage<PlanPage> shown;
        QVERIFY(comesToSay(shown.page, "Apply whenever you have"));

        test::typeInto(shown.find("applyAt"), "50");
        QVERIFY(comesToSay(shown.page, "Applying at 50 energy stores 400 in about 3,901 turns."));
        QVERIFY(comesToSay(shown.page, "3,808 turns, and nine in ten in 4,816"));
        QVERIFY(shown.find<ChartView>("storedChart")->chartData().series.last().points.last().y() >= 400);
        QCOMPARE(shown.find<ChartView>("sweepChart")->chartData().verticalLines.size(), 2);

        shown.find<QTabWidget>("details")->setCurrentIndex(2);
        auto* rules = shown.find<TableView>("rules");
        test::clickCell(rules, 18); // the first rule is 2
        QTest::keyClick(rules, Qt::Key_Return);
        QVERIFY(comesToSay(shown.page, "Applying at 20 energy stores 400 in about 2,333 turns."));
    }

    void showsOnlyTheFieldsThatCount()
    {
        const test::ShownPage<PlanPage> shown({.staff = {.start = {.stored = {400, 400}}}});
        QVERIFY(!shown.find("stored")->isVisible());
        QTest::keyClick(shown.find("origin"), Qt::Key_Down);
        QVERIFY(shown.find("stored")->isVisible());
        QVERIFY(comesToSay(shown.page, "The staff already holds 400 or more."));
    }

    void saysWhyAGoalIsOutOfReach()
    {
        const test::ShownPage<PlanPage> shown({.staff = {.hero = {.maxEnergy = 200}, .start = {.enchantment = 6}}});
        test::typeInto(shown.find("goal"), "100");
        QVERIFY(comesToSay(shown.page, "100 cannot be stored: the most is 58."));
        QVERIFY(comesToSay(shown.page, "every apply first leaks 70%"));
    }

    void givesTheChanceOfRareLuck()
    {
        const test::ShownPage<PlanPage> shown({.staff = {.start = {.enchantment = 3}, .plan = {.applyAt = 35}}});
        QVERIFY(comesToSay(shown.page, "chance of storing 400 within 50,000 turns"));
        QVERIFY(!shown.find<ChartView>("turnsChart")->chartData().y.most);
    }

    void aNewerEditReplacesALongComputation()
    {
        const test::ShownPage<PlanPage> shown(
            {.staff = {.hero = {.eye = true, .maxEnergy = 500}, .start = {.enchantment = -4}, .plan = {500, 46}}});
        test::typeInto(shown.find("goal"), "5");
        QVERIFY(comesToSay(shown.page, "Applying at 46 energy stores 5 in about 1 turn."));
        QVERIFY(shown.find("progress")->isHidden());
    }

    void aPlanFromNowLeadsWithADeadlyOverflow()
    {
        const test::ShownPage<PlanPage> shown(
            {.staff = {.start = {.stored = {400, 490}, .hp = 20}, .plan = {.goal = 450, .fromNow = true}}});
        QVERIFY(comesToSay(shown.page, "Do not apply: the overflow could kill you."));
    }

    void namesTheEnchantmentsThatMayNotFinish()
    {
        // With energy to spare every apply takes the cap, and only caps of 100 and 50 go into 500.
        const test::ShownPage<EnchantmentPage> shown({.staff = {.hero = {.maxEnergy = 2'000'000'000},
                                                                .start = {.energy = 2'000'000'000},
                                                                .plan = {.goal = 500}}});
        QVERIFY(comesToSay(shown.page, "+1, +2, +3 and +4 it may not finish within 50,000 turns."));
    }

    void comparesEnchantmentsAndMarksTheReadings()
    {
        const test::ShownPage<EnchantmentPage> shown({.staff = {.plan = {.goal = 100}}});
        QVERIFY(comesToSay(shown.page, "Charging stops short, with 35 at +6 and 20 at +7."));
        const auto* table = shown.find<TableView>("table");
        constexpr int plusZero = 7;
        constexpr int capColumn = 7;
        QCOMPARE(test::cellText(table, plusZero, capColumn), "100");

        test::typeInto(shown.find("recharges"), "7");
        QTRY_COMPARE_WITH_TIMEOUT(test::cellText(table, plusZero, capColumn), "30 [65]", patience);
        QCOMPARE(shown.find<ChartView>("absorptionChart")->chartData().series.size(), 3);
    }
};

YENDOR_TEST(StaffPlanPagesTest)

} // namespace yendor::ui::staffpage

#include "staffplanpagestest.moc"
