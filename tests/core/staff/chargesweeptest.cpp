#include "core/staff/chargesweep.h"
#include "core/staff/chargeforecast.h"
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

    void canBeGivenUp()
    {
        QVERIFY(!sweepOf(plain::apprentice, [](double share) { return share < 0.5; }));
    }
};

YENDOR_TEST(ChargeSweepTest)

} // namespace yendor::staff

#include "chargesweeptest.moc"
