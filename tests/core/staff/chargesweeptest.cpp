#include "core/staff/chargesweep.h"
#include "core/staff/chargeplan.h"
#include "tests/core/staff/plainmodel.h"
#include "tests/support/testing.h"

namespace yendor::staff {

class ChargeSweepTest : public QObject
{
    Q_OBJECT

    static RuleScore ruleAt(const Sweep& sweep, int applyAt)
    {
        return sweep.rules.at(applyAt - sweep.rules.first().applyAt);
    }

private slots:
    void findsTheKnownMeans()
    {
        const Sweep sweep = *sweepOf(plain::apprentice);
        QCOMPARE(sweep.rules.last().applyAt, 80);
        QVERIFY(std::abs(ruleAt(sweep, 20).turns - 2333.0260) < 1e-3);
        QVERIFY(std::abs(ruleAt(sweep, 20).applies - 19.6478) < 1e-3);
        QVERIFY(std::abs(ruleAt(sweep, 50).turns - 3900.5516) < 1e-3);
        QVERIFY(std::abs(ruleAt(sweep, 50).leaked - 214.3768) < 1e-3);
    }

    void recommendsTheFewestAppliesAmongTheNearlyFastest()
    {
        const Sweep sweep = *sweepOf(plain::apprentice);
        const double limit = 1.05 * sweep.fastest->turns;
        QVERIFY(sweep.recommended->turns <= limit);
        QCOMPARE(sweepOf(plain::apprentice, {}, SweepDepth::Brief)->recommended->applyAt, sweep.recommended->applyAt);
        for (int applyAt = 1; applyAt <= 55; ++applyAt) {
            const Forecast::Means means = *forecastOf(plain::apprentice, applyAt)->means;
            QVERIFY(means.turns > sweep.fastest->turns - 1e-3);
            QVERIFY(means.turns > limit || means.applies > sweep.recommended->applies - 1e-3);
        }
    }

    void givesUpOnFarSlowerRules()
    {
        ChargeProblem problem = plain::apprentice;
        problem.staff.enchantment = 3;
        const Sweep sweep = *sweepOf(problem);
        QCOMPARE(sweep.recommended->verdict, RuleScore::Verdict::Sure);
        QCOMPARE(ruleAt(sweep, 35).verdict, RuleScore::Verdict::Doubtful);
        QCOMPARE(ruleAt(sweep, 80).verdict, RuleScore::Verdict::Unreachable);
    }

    void looksPastRulesThatFail()
    {
        // At +6 only a single apply of 30 gets there, and it needs 100 energy.
        const Sweep sweep = *sweepOf({{6}, {12, 1}, 0, 100, 30});
        QCOMPARE(ruleAt(sweep, 20).verdict, RuleScore::Verdict::Unreachable);
        QCOMPARE(sweep.recommended->applyAt, 100);
        QCOMPARE(sweep.recommended->turns, 1200.0);
    }

    void saysTheMostThatAnyRuleStores()
    {
        const Sweep sweep = *sweepOf({{6}, {12, 3}, 0, 300, 100});
        QVERIFY(!sweep.recommended);
        QCOMPARE(sweep.reach.obstacle, Obstacle::Leaks);
        QCOMPARE(sweep.reach.mostStored, 58);
    }

    void plansFromTheEndOfTheTimeline()
    {
        // 100 is absorbed on turn 1. With 1 energy a turn, it is back by turn 101: the hundredth turn from turn 2.
        const Timeline timeline{.hero = {.intelligence = 3, .wisdom = 3, .eye = true, .maxEnergy = 100},
                                .start = {.enchantment = -1, .stored = {50, 90}, .energy = 100},
                                .actions = {{ActionType::Apply}},
                                .plan = {.goal = 250, .fromNow = true}};
        const ChargePlan plan = *planOf(chargeProblemOf(timeline), 100);
        QCOMPARE(plan.forecast.means->turns, 100.0);
        QCOMPARE(plan.bands.first().median, 150);
        QCOMPARE(plan.bands.last().median, 250);
    }

    void comparesEnchantmentsByBothReadings()
    {
        const Comparison comparison = *compareEnchantments({{0, 7}, {12, 1}, 0, 40, 100});
        QCOMPARE(comparison.rows.size(), 15);
        const Comparison::Row& plusThree = comparison.rows[10];
        QCOMPARE(plusThree.charging.reach.obstacle, Obstacle::NoAbsorption);
        QVERIFY(plusThree.byOtherReading.isSure());
        QCOMPARE(comparison.quickest->charging.fastest->turns, 1200.0); // all of 100 ticks, 12 turns apart
        QCOMPARE(comparison.steadiest->staff.enchantment, 0);
        QCOMPARE(comparison.strongest->staff.enchantment, 2);
    }

    void canBeGivenUp()
    {
        QVERIFY(!sweepOf(plain::apprentice, [](double share) { return share < 0.5; }));
    }
};

YENDOR_TEST(ChargeSweepTest)

} // namespace yendor::staff

#include "chargesweeptest.moc"
