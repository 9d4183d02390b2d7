#include "core/amulet/climb.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

#include <cmath>

namespace yendor::amulet {

class AmuletClimbTest : public QObject
{
    Q_OBJECT

    /// One climb, rolled die by die.
    static int simulate(const Climb& climb, Ruleset ruleset, QRandomGenerator& dice)
    {
        const int sides = climb.alignment == Alignment::Lawful ? 4 : climb.alignment == Alignment::Neutral ? 3 : 2;
        int counter = climb.fading;
        int attempts = 0;
        for (int level = climb.from; level > 0; ++attempts) {
            if (level < 2 || level > climb.levels - 4 || dice.bounded(4 + counter) != 0) {
                --level;
                continue;
            }
            const int limit = dice.bounded(sides);
            const int lost = limit == 0 || ruleset.rules == Rules::Published ? limit : 1 + dice.bounded(limit);
            level += lost;
            counter += ruleset.version == GameVersion::NetHack500 ? dice.bounded(lost + 2) : 0;
        }
        return attempts;
    }

private slots:
    void rollsTwice()
    {
        const ForceOdds odds = forceOdds({}, Alignment::Lawful);
        QCOMPARE(odds.up, 0.75);
        QCOMPARE(odds.setback[0], 1.0 / 16);
        QCOMPARE(odds.setback[1], 11.0 / 96);
        QCOMPARE(odds.setback[2], 5.0 / 96);
        QCOMPARE(odds.setback[3], 1.0 / 48);
    }

    void fiqHackHasNoForce()
    {
        const Distribution attempts = attemptsFor({Alignment::Lawful, 22, 22}, {GameVersion::FiqHack});
        QCOMPARE(attempts.chanceOf(22), 1.0);
    }

    void agreesWithSimulation_data()
    {
        QTest::addColumn<Ruleset>("ruleset");
        QTest::addColumn<Climb>("climb");

        QTest::newRow("3.2.2") << Ruleset{} << Climb{Alignment::Lawful, 27, 27};
        QTest::newRow("spoiler") << Ruleset{.rules = Rules::Published} << Climb{Alignment::Lawful, 29, 29};
        QTest::newRow("3.6.7, part way") << Ruleset{GameVersion::NetHack367} << Climb{Alignment::Neutral, 22, 9};
        QTest::newRow("from the Valley") << Ruleset{GameVersion::NetHack343} << Climb{Alignment::Chaotic, 20, 1};
        QTest::newRow("5.0.0") << Ruleset{GameVersion::NetHack500} << Climb{Alignment::Lawful, 24, 24};
        QTest::newRow("5.0.0, faded") << Ruleset{GameVersion::NetHack500} << Climb{Alignment::Chaotic, 20, 14, 6};
    }

    void agreesWithSimulation()
    {
        QFETCH(const Ruleset, ruleset);
        QFETCH(const Climb, climb);
        constexpr int runs = 40'000;
        QRandomGenerator dice(1996);
        std::vector<double> shares(2000);
        for (int run = 0; run < runs; ++run) {
            shares.at(static_cast<std::size_t>(simulate(climb, ruleset, dice))) += 1.0 / runs;
        }

        const Distribution simulated(0, shares);
        const Distribution exact = attemptsFor(climb, ruleset);
        QVERIFY(std::abs(exact.total() - 1) < 1e-12);
        for (qint64 attempts = 0; attempts <= exact.most(); ++attempts) {
            QVERIFY(std::abs(exact.chanceAtMost(attempts) - simulated.chanceAtMost(attempts)) < 0.01);
        }
    }
};

YENDOR_TEST(AmuletClimbTest)

} // namespace yendor::amulet

#include "amuletclimbtest.moc"
