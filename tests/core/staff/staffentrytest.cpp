#include "core/common/inputerror.h"
#include "core/staff/entry.h"
#include "core/words/staff/comparisonadvice.h"
#include "core/words/staff/planadvice.h"
#include "tests/support/testing.h"

namespace yendor::staff {

class StaffEntryTest : public QObject
{
    Q_OBJECT

    using enum ActionType;

    /// Applies at 80, 50 and 40 energy, of which a +0 staff takes 72, 45 and 36.
    static Timeline threeApplies()
    {
        Timeline timeline;
        putEntry(timeline, {{Apply}, 4000, 80});
        putEntry(timeline, {{Apply}, 4200, 50});
        putEntry(timeline, {{Apply}, 4400, 40});
        return timeline;
    }

private slots:
    void anApplyIsOneRow()
    {
        Timeline timeline = threeApplies();
        QCOMPARE(endOf(timeline).stored, Range::exactly(153));
        putEntry(timeline, {{Apply}, 4500, 200}); // above the maximum, which rises
        QCOMPARE(endOf(timeline).stored, Range::exactly(253));
        QCOMPARE(rowsOf(timeline.actions).size(), 4);
    }

    void laterRowsKeepTheirTurns()
    {
        Timeline timeline = threeApplies();
        putEntry(timeline, {{Apply}, 4050, 50}, rowsOf(timeline.actions)[1]);
        QCOMPARE(endOf(timeline).turn, Range::exactly(4401));
        QCOMPARE(endOf(timeline).stored, Range::exactly(117 - 11 + 36)); // 350 turns unused
        removeEntries(timeline, {rowsOf(timeline.actions)[1]});
        QCOMPARE(endOf(timeline).turn, Range::exactly(4401));
        QCOMPARE(endOf(timeline).stored, Range::exactly(72 - 7 + 36));
    }

    void theFirstTurnGivenCountsOnNoLeak()
    {
        Timeline timeline{.start = {.stored = {450, 450}}};
        putEntry(timeline, {{Apply}, 4000, 80});
        QCOMPARE(replay(timeline).last().harm, Range::exactly(22));

        timeline = {.start = {.stored = {451, 451}}, .actions = {{Hit}}};
        putEntry(timeline, {{Apply}, 4000, 80});
        QCOMPARE(replay(timeline).last().harm.most, 22);
    }

    void anUnknownEnergyMayHaveComeBack()
    {
        Timeline timeline{.start = {.turn = 1000, .energy = 0}};
        putEntry(timeline, {{Apply}, 1500});
        QCOMPARE(endOf(timeline).stored.most, 72);
    }

    void aTurnMayRepeatButNotGoBack()
    {
        Timeline timeline = threeApplies();
        QVERIFY_THROWS_EXCEPTION(InputError, putEntry(timeline, {{Hit}, 4399}));
        putEntry(timeline, {{Hit}, 4400});
        QCOMPARE(endOf(timeline).stored, Range::exactly(152));
    }

    void anEarlierApplyGoesBeforeTheLastStatus()
    {
        Timeline timeline = threeApplies();
        timeline.actions << Action{.type = Wait, .amount = 399, .told = true}
                         << Action{.type = SetEnergy, .amount = 30, .told = true};
        putEntry(timeline, {{Apply}, 4600, 20});
        const State now = endOf(timeline);
        QCOMPARE(now.stored, Range::exactly(171));
        QCOMPARE(now.turn, Range::exactly(4800));
        QCOMPARE(now.energy, Range::exactly(30));
        QCOMPARE(rowsOf(timeline.actions).size(), 5);
    }

    void aPlanStopsBeforeAnApplyThatCouldOverflow()
    {
        Timeline timeline{.start = {.stored = {300, 400}}, .plan = {.goal = 480}};
        appendPlan(timeline, 40);
        QCOMPARE(endOf(timeline).stored, (Range{372, 472}));
    }

    void wordsForPlansThatMayNotFinish()
    {
        const ChargePlan plan{.problem = {.goal = 400}, .applyAt = 35};
        QVERIFY_HAS(
            words::planAdvice({PlanVerdict::Outcome::ByLuck}, plan).text(),
            "Only with luck\nApplying at 35 has less than one chance in 100 of storing 400 within 50,000 turns.");

        const Charging sure{.rule = RuleScore(), .fastest = RuleScore()};
        const Comparison::Row best{.charging = sure};
        const Comparison comparison{.problem = plan.problem,
                                    .rows = {best, {.staff = {3}, .charging = {.rule = RuleScore()}}},
                                    .quickest = best,
                                    .steadiest = best,
                                    .strongest = best};
        QCOMPARE(words::enchantmentRemark(comparison, comparison.rows[0]).headline, "Best");
        QCOMPARE(words::enchantmentRemark(comparison, comparison.rows[1]).headline, "Needs luck");
    }
};

YENDOR_TEST(StaffEntryTest)

} // namespace yendor::staff

#include "staffentrytest.moc"
