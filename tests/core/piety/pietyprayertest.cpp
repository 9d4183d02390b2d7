#include "core/piety/model/rolls.h"
#include "core/piety/plan/outlook.h"
#include "core/piety/rules/prayer.h"
#include "tests/core/piety/pietytesting.h"
#include "tests/core/piety/plaingame.h"

namespace yendor::piety {
namespace {

PrayerOutlook outlookFor(const Hero& hero, Trouble trouble = Trouble::None)
{
    return prayerOutlook(Knowledge(hero.state()), trouble, Rules::Game);
}

} // namespace

class PietyPrayerTest : public QObject
{
    Q_OBJECT

private slots:
    void joinedTimeoutsKeepTheOddsOfBoth()
    {
        const Timeout rolled = Timeout::afterPrayer(false, false);
        Timeout lowered = rolled;
        lowered.lower(Range::exactly(300));
        const Chance both = (rolled | lowered).chanceAtMost(200);
        QCOMPARE(both.least, rolled.chanceAtMost(200).least);
        QCOMPARE(both.most, rolled.chanceAtMost(500).least);

        const Chance orRunOut = (Timeout(Range::exactly(0)) | rolled).chanceAtMost(200);
        QCOMPARE(orRunOut.least, both.least);
        QCOMPARE(orRunOut.most, 1);
    }

    /// The shares were measured over a million draws in the game.
    void timeoutsMatchTheGame_data()
    {
        QTest::addColumn<Timeout>("timeout");
        QTest::addColumn<int>("limit");
        QTest::addColumn<double>("share");

        QTest::newRow("a prayer") << Timeout::afterPrayer(false, false) << 500 << 0.66326;
        QTest::newRow("a prayer, far out") << Timeout::afterPrayer(false, false) << 2000 << 0.99270;
        QTest::newRow("wrath") << Timeout::afterWrath() << 200 << 0.31568;
        QTest::newRow("the first gift") << Timeout::afterGift(Range::exactly(0)) << 600 << 0.87513;
        QTest::newRow("the third gift") << Timeout::afterGift(Range::exactly(2)) << 600 << 0.68893;
        QTest::newRow("crowned") << Timeout::afterPrayer(true, false) << 2000 << 0.70099;
        QTest::newRow("a crowned demigod") << Timeout::afterPrayer(true, true) << 3000 << 0.59958;
    }

    void timeoutsMatchTheGame()
    {
        QFETCH(const Timeout, timeout);
        QFETCH(const int, limit);
        QFETCH(const double, share);
        QVERIFY(timeout.chanceAtMost(limit).isExact());
        QVERIFY(std::abs(timeout.chanceAtMost(limit).least - share) < 0.002);
    }

    void crownedRollsMatchEveryCaseCounted()
    {
        const auto counted = [](qint64 scale, qint64 factor) {
            std::vector<double> chances(static_cast<std::size_t>(20 * scale * factor));
            for (int exponent = 1; exponent <= 10; ++exponent) {
                const double chance = (exponent < 10 ? 3 / std::pow(4, exponent) : 1 / std::pow(4, 9)) / 2000;
                for (qint64 draw = 1000; draw < 2000; ++draw) {
                    chances[static_cast<std::size_t>(factor * (scale * draw * exponent / 1000))] += chance;
                    chances[static_cast<std::size_t>(factor * (scale * 1000 / (draw * exponent)))] += chance;
                }
            }
            return Distribution(0, chances);
        };
        for (const int honours : {1, 2}) {
            const Distribution expected = counted(1000, honours) + counted(350, 1);
            const auto roll = sharedRoll(350, honours);
            QCOMPARE(roll->least(), expected.least());
            QCOMPARE(roll->most(), expected.most());
            for (qint64 sum = expected.least(); sum <= expected.most(); ++sum) {
                QVERIFY2(std::abs(roll->chanceOf(sum) - expected.chanceOf(sum)) < 1e-15, QByteArray::number(sum));
            }
        }
        QCOMPARE(rnzBounds(300), (Range{15, 5997}));
    }

    void oddsAfterAMessageAndAWishMatchSimulation()
    {
        QRandomGenerator random(1);
        int hopeful = 0;
        int safe = 0;
        for (int run = 0; run < 200'000; ++run) {
            const int left = PlainGame{.dice = &random}.rnz(350) - 100 - 300 / 5;
            if (left > 0) {
                ++hopeful;
                safe += left + 50 + random.bounded(100) - 250 <= 100 ? 1 : 0;
            }
        }
        Ledger ledger{
            .hero = devoutHero(),
            .rows = {{8000, Offer{corpseOf("jackal")}, said({"You have a hopeful feeling."})}, {8000, Wish{}}},
            .now = 8250};
        ledger.hero.timeout = Since{TimeoutCause::Prayer, 100};
        const Chance chance = safeChanceNow(replay(ledger, Rules::Game).now, Trouble::Minor);
        QVERIFY(chance.isExact());
        QVERIFY(std::abs(chance.least - 1.0 * safe / hopeful) < 0.005);
    }

    void troubleForgivesSomeTimeout_data()
    {
        QTest::addColumn<int>("timeout");
        QTest::addColumn<Trouble>("trouble");
        QTest::addColumn<int>("wait");

        QTest::newRow("none, at the limit") << 0 << Trouble::None << 0;
        QTest::newRow("none, one over") << 1 << Trouble::None << 1;
        QTest::newRow("minor, at the limit") << 100 << Trouble::Minor << 0;
        QTest::newRow("minor, one over") << 101 << Trouble::Minor << 1;
        QTest::newRow("major, at the limit") << 200 << Trouble::Major << 0;
        QTest::newRow("major, a new game") << 300 << Trouble::Major << 100;
    }

    void troubleForgivesSomeTimeout()
    {
        QFETCH(const int, timeout);
        QFETCH(const Trouble, trouble);
        QFETCH(const int, wait);
        Hero hero = devoutHero();
        hero.timeout = timeout;
        QCOMPARE(outlookFor(hero, trouble).safe.least, wait == 0 ? 1.0 : 0.0);
        QCOMPARE(turnsUntilSafe(Knowledge(hero.state()), 0.99, trouble).value(), wait);
    }

    void eachConditionIsMetFailedOrUnknown()
    {
        Hero hero = devoutHero(-1);
        hero.luck = std::nullopt;
        const PrayerOutlook outlook = outlookFor(hero);
        QCOMPARE(outlook.piety, Chance::exactly(0));
        QCOMPARE(outlook.luck, Chance::unknown());
        QCOMPARE(outlook.record, Chance::exactly(1));
        QVERIFY(!outlook.safe.isPossible());
        QVERIFY(!turnsUntilSafe(Knowledge(hero.state()), 0.95, Trouble::None)); // waiting does not mend piety
    }

    void safeIsNotTheSameAsHelped()
    {
        Hero hero = devoutHero();
        QCOMPARE(outlookFor(hero, Trouble::Major).fixesWorst.least, 1.0);
        QCOMPARE(outlookFor(hero, Trouble::Minor).fixesWorst.least, 1.0 / 3); // grade 3, of 1 to 3
        hero.place.altar = Altar::None;
        QVERIFY(outlookFor(hero, Trouble::Minor).safe.isCertain());
        QVERIFY(!outlookFor(hero, Trouble::Minor).fixesWorst.isPossible());
    }

    void crowningIsCertainWithoutTrouble()
    {
        Hero hero = devoutHero(15'000);
        hero.luck = 5;
        QCOMPARE(outlookFor(hero).crowning.least, 1.0);
        QCOMPARE(outlookFor(hero, Trouble::Minor).crowning.least, 4.0 / 8);
        hero.record = 19;
        QVERIFY(!outlookFor(hero).crowning.isPossible());
    }

    void failureCostsPietyAndMaySmite()
    {
        Hero hero = devoutHero(-11'000);
        hero.timeout = 50;
        const PrayerOutlook outlook = outlookFor(hero);
        QCOMPARE(outlook.pietyIfTooSoon.value(), Range::exactly(-12'000));
        QCOMPARE(punishmentChance(Punishment::Smiting, *outlook.severity).least, 3.0 / 12);
    }

    void lowHitPointsAreFiveOrASeventh()
    {
        QCOMPARE(lowHitPoints(41), 5);
        QCOMPARE(lowHitPoints(42), 6);
    }
};

YENDOR_TEST(PietyPrayerTest)

} // namespace yendor::piety

#include "pietyprayertest.moc"
