#include "core/piety/plan/planverdict.h"
#include "core/piety/plan/prayerforecast.h"
#include "tests/core/piety/pietytesting.h"

namespace yendor::piety {

class PlanVerdictTest : public QObject
{
    Q_OBJECT

    static PlanVerdict verdictFor(const Ledger& ledger)
    {
        const Knowledge now = replay(ledger, Rules::Game).now;
        return planVerdict(ledger, now, now, Rules::Game);
    }

    static Ledger veryPleased(int gold, Goal goal = Goal::Gift)
    {
        Ledger ledger{.hero = devoutHero(), .now = 8000, .pack = {.gold = gold}, .goal = goal};
        ledger.hero.piety = {3000, 3999};
        return ledger;
    }

private slots:
    void aBandHasWhatIsSureAndWhatMayDo_data()
    {
        QTest::addColumn<int>("value");
        QTest::addColumn<bool>("sure");
        QTest::addColumn<bool>("may");

        QTest::newRow("short at 3,999") << 6000 << false << false;
        QTest::newRow("enough at 3,999") << 6001 << false << true;
        QTest::newRow("short at 3,000") << 6999 << false << true;
        QTest::newRow("enough at 3,000") << 7000 << true << false;
    }

    void aBandHasWhatIsSureAndWhatMayDo()
    {
        QFETCH(const int, value);
        const PlanVerdict verdict = verdictFor(veryPleased(2 * value));
        QTEST(verdict.isSure(), "sure");
        QTEST(verdict.mayReach(), "may");
    }

    void crowningGoesThroughTheGift()
    {
        const PlanVerdict verdict = verdictFor(veryPleased(50'000, Goal::Crown));
        QCOMPARE(verdict.plan.steps.last().effects, QList{Effect::Gift});
        QCOMPARE(verdict.plan.spent, 7000);
        const Plan later = verdict.afterGift.value_or(Plan());
        QCOMPARE(later.spent, 13'000); // from 2,000 to 15,000
        QCOMPARE(later.goldLeft, 10'000);
        QVERIFY(!verdict.isSure());
    }

    void anUnknownDebtIsTriedWithTwoGoldPieces()
    {
        Ledger ledger = veryPleased(20'000);
        ledger.hero.timeout = {};
        const PlanVerdict verdict = verdictFor(ledger);
        QVERIFY(verdict.assumesNoDebt && !verdict.isSure());
        QCOMPARE(verdict.plan.steps.size(), 2);
        QVERIFY(verdict.plan.steps.first().offering == Offering(Gold{2}));
        QCOMPARE(verdict.plan.spent, 7000);

        ledger.goal = Goal::Prayer;
        QVERIFY(!verdictFor(ledger).assumesNoDebt);
    }

    void nothingIsOfferedThatMayOffend()
    {
        Ledger ledger = veryPleased(0);
        ledger.hero.unknown = {Unknown::Alignment, Unknown::Race};
        for (const char* name : {"gray unicorn", "dwarf", "rothe"}) {
            ledger.pack.add({.offering = corpseOf(name), .asOf = ledger.now});
        }
        const PlanVerdict verdict = verdictFor(ledger);
        QCOMPARE(verdict.undecided.size(), 2);
        QCOMPARE(verdict.plan.steps.size(), 1);
        QVERIFY(verdict.plan.steps.first().offering == Offering(corpseOf("rothe")));
    }

    void theForecastRisesUntilPrayerIsVerySafe()
    {
        Ledger ledger = veryPleased(0);
        const auto forecast = [&] {
            const Knowledge now = replay(ledger, Rules::Game).now;
            return prayerForecast(now, prayerVerdict(ledger, now, Trouble::None, Rules::Game), Trouble::None);
        };
        QVERIFY(forecast().isEmpty());
        ledger.hero.timeout = Since{TimeoutCause::Prayer, 500};
        const QList<QPointF> points = forecast();
        QCOMPARE(qRound(points.first().y() * 100), 66);
        QVERIFY(points.last().y() >= verySafe);
    }
};

YENDOR_TEST(PlanVerdictTest)

} // namespace yendor::piety

#include "planverdicttest.moc"
