#include "core/staff/chargeforecast.h"
#include "core/staff/chargereach.h"
#include "core/staff/json.h"
#include "tests/core/staff/plainmodel.h"
#include "tests/support/testing.h"

#include <map>
#include <set>

namespace yendor::staff {

class ChargeForecastTest : public QObject
{
    Q_OBJECT

    using Key = std::tuple<int, int, int, int>;

    /// All of a player that matters to what comes next.
    static Key keyOfPlayer(const plain::Player& player)
    {
        const int idle = std::min(player.idle, 301 - 50 * std::abs(player.enchantment));
        return {player.stored, player.energy, idle, player.turn % player.period};
    }

    /// Each way in which the next turn can begin, all equally likely.
    static QList<plain::Player> nextTurns(plain::Player player)
    {
        QList<plain::Player> ways(player.nextTurn() ? player.mostGain : 1, player);
        for (int way = 0; way < ways.size() && player.turn % player.period == 0 && player.mostGain > 0; ++way) {
            ways[way].gain(way + 1);
        }
        return ways;
    }

    /// The most that is ever stored, by trying every roll on every turn; it stops at the goal.
    static int mostByBruteForce(const ChargeProblem& problem, int applyAt)
    {
        std::set<Key> seen;
        int most = problem.stored;
        for (QList open{plain::playerOf(problem)}; !open.isEmpty() && most < problem.goal;) {
            plain::Player player = open.takeLast();
            if (seen.insert(keyOfPlayer(player)).second) {
                if (player.wouldApply(applyAt)) {
                    player.apply();
                }
                most = std::max(most, player.stored);
                open << nextTurns(player);
            }
        }
        return most;
    }

    /// The chance of finishing on each turn, following every state turn by turn.
    static std::vector<double> turnsByBruteForce(const ChargeProblem& problem, int applyAt, std::size_t turns)
    {
        std::vector<double> done(turns + 1);
        std::map<Key, std::pair<plain::Player, double>> now{{Key{}, {plain::playerOf(problem), 1.0}}};
        for (std::size_t turn = 1; turn <= turns; ++turn) {
            for (auto& [key, entry] : std::exchange(now, {})) {
                auto& [player, chance] = entry;
                if (player.wouldApply(applyAt)) {
                    player.apply();
                }
                if (player.stored >= problem.goal) {
                    done[turn] += chance;
                } else if (chance > 1e-13) {
                    const QList<plain::Player> ways = nextTurns(player);
                    for (const plain::Player& way : ways) {
                        now.try_emplace(keyOfPlayer(way), way, 0).first->second.second +=
                            chance / static_cast<double>(ways.size());
                    }
                }
            }
        }
        return done;
    }

    /// Starts near its goal, where leaks and held-back applies matter.
    static ChargeProblem randomProblem(QRandomGenerator& dice)
    {
        const int maxEnergy = dice.bounded(1, dice.bounded(4) == 0 ? 250 : 50);
        const int goal = dice.bounded(2) == 0 ? dice.bounded(495, 501) : dice.bounded(1, 200);
        return {.staff = {dice.bounded(4, 8) * (dice.bounded(2) == 0 ? 1 : -1), dice.bounded(4), Reading::Formula},
                .regeneration = {dice.bounded(1, 7), dice.bounded(5)},
                .energy = dice.bounded(maxEnergy + 1),
                .maxEnergy = maxEnergy,
                .goal = goal,
                .stored = std::max(0, goal - dice.bounded(1, 80)),
                .idle = dice.bounded(60),
                .turn = dice.bounded(1, 30)};
    }

private slots:
    void matchesTheRecordedAnswers()
    {
        for (const QByteArray& line : test::dataFile("cases/staff.charge.jsonl").trimmed().split('\n')) {
            const JsonField record = JsonField::parse(line);
            const Timeline timeline = readChargeRequest(record["request"]);
            const ChargeProblem problem = chargeProblemOf(timeline);
            const JsonField expect = record["expect"];
            QCOMPARE(reachOf(problem, *timeline.plan.applyAt).isReachable(), expect["reachable"].flag());
            if (expect["reachable"].flag()) {
                const Forecast forecast = *forecastOf(problem, *timeline.plan.applyAt);
                QVERIFY(std::abs(forecast.means->turns - expect["mean"].value().toDouble()) < 1e-4);
                QCOMPARE(*forecast.turns.percentile(0.5), expect["p50"].value().toInteger());
                QCOMPARE(*forecast.turns.percentile(0.9), expect["p90"].value().toInteger());
            }
        }
    }

    void countsAppliesAndLeaks()
    {
        const Forecast::Means means = *forecastOf(plain::apprentice, 50)->means;
        QVERIFY(std::abs(means.applies - 13.3930) < 1e-4);
        QVERIFY(std::abs(means.leaked - 214.3768) < 1e-4);
    }

    void agreesWithBruteForce()
    {
        QRandomGenerator dice(11);
        for (int round = 0; round < 50; ++round) {
            const ChargeProblem problem = randomProblem(dice);
            const int applyAt = dice.bounded(problem.maxEnergy + 2);
            const int most = mostByBruteForce(problem, applyAt);
            const Reach reach = reachOf(problem, applyAt);
            QCOMPARE(std::min(reach.mostStored, problem.goal), std::min(most, problem.goal));
            if (reach.isReachable()) {
                const std::vector<double> expected = turnsByBruteForce(problem, applyAt, 150);
                const Distribution turns = forecastOf(problem, applyAt, {}, 150)->turns;
                for (qint64 turn = 0; const double chance : expected) {
                    QVERIFY2(std::abs(turns.chanceOf(turn++) - chance) < 1e-9, qPrintable(QString::number(round)));
                }
            }
        }
    }

    void agreesWithSimulation_data()
    {
        QTest::addColumn<ChargeProblem>("problem");
        QTest::addColumn<int>("applyAt");
        QTest::addColumn<int>("turn");

        QTest::newRow("leaking now and then") << plain::apprentice << 50 << 3800;
        QTest::newRow("held back near the top") << ChargeProblem{{1}, {4, 3}, 0, 90, 495} << 30 << 1500;
        QTest::newRow("the Eye, and no end of energy")
            << ChargeProblem{{-2, 4}, {1, 3}, 0, 2'000'000'000, 497} << 20 << 900;
        QTest::newRow("by luck") << ChargeProblem{{-5}, {1, 4}, 0, 200, 450} << 131 << 2000;
    }

    void agreesWithSimulation()
    {
        QFETCH(const ChargeProblem, problem);
        QFETCH(const int, applyAt);
        QFETCH(const int, turn);
        constexpr int runs = 2000;
        QRandomGenerator dice(3);
        std::vector<double> stored(capacity + 1);
        for (int run = 0; run < runs; ++run) {
            stored[static_cast<std::size_t>(plain::charge(problem, applyAt, turn, dice).stored)] += 1.0 / runs;
        }
        const Distribution sample(0, stored);

        constexpr double tolerance = 0.045; // four standard errors
        const double done = 1 - sample.chanceAtMost(problem.goal - 1);
        QVERIFY(std::abs(forecastOf(problem, applyAt, {}, turn)->chance() - done) < tolerance);

        const ChargeBand band = chargeBandsOf(problem, applyAt, turn, 50).last();
        QCOMPARE(band.turn, turn);
        for (const auto& [value, share] : {std::pair(band.p10, 0.1), {band.median, 0.5}, {band.p90, 0.9}}) {
            QVERIFY(sample.chanceAtMost(value) > share - tolerance);
            QVERIFY(sample.chanceAtMost(value - 1) < share + tolerance);
        }
    }

    void rareLuckHasAChanceButNoMean()
    {
        ChargeProblem problem = plain::apprentice;
        problem.staff.enchantment = 3;
        QVERIFY(reachOf(problem, 35).isReachable());
        const Forecast forecast = *forecastOf(problem, 35);
        QVERIFY(forecast.chance() > 0 && forecast.chance() < 0.9);
        QVERIFY(!forecast.means);
    }

    void namesTheObstacle_data()
    {
        QTest::addColumn<ChargeProblem>("problem");
        QTest::addColumn<int>("applyAt");
        QTest::addColumn<QString>("obstacle");
        QTest::addColumn<int>("most");

        constexpr int vast = 2'000'000'000;
        const auto row = [](const char* name, ChargeProblem problem, int applyAt, const char* obstacle, int most) {
            QTest::newRow(name) << problem << applyAt << obstacle << most;
        };
        row("+6 levels off", {{6}, {12, 3}, vast, vast, 59}, 1, "leaks", 58);
        row("-7 levels off", {{-7}, {1, 1}, vast, vast, 214}, 1, "leaks", 213);
        row("more than it holds", {{0}, {14, 3}, 80, 80, 501}, 20, "aboveCapacity", 500);
        row("worn out", {{5, 7}, {12, 3}, 99, 99, 10}, 10, "noAbsorption", 0);
        row("never enough energy", {{0}, {14, 3}, 80, 80, 10}, 81, "aboveMaxEnergy", 0);
        row("stressed", {{-1}, {}, 80, 80, 81}, 1, "noRegeneration", 80);
        row("440 leaks to 352, 462 to 370, 480 to 384, 494 to 396", {{-1}, {1, 4}, vast, vast, 495}, 110, "overflow",
            494);
        row("far past the horizon", {{0}, {24, 1}, 0, vast, 100}, vast, "none", 100);
    }

    void namesTheObstacle()
    {
        QFETCH(const ChargeProblem, problem);
        QFETCH(const int, applyAt);
        const Reach reach = reachOf(problem, applyAt);
        QTEST(keyOf(reach.obstacle), "obstacle");
        QTEST(reach.mostStored, "most");
    }

    void canBeGivenUp()
    {
        const auto giveUp = [](double) { return false; };
        QVERIFY(!forecastOf(plain::apprentice, 20, giveUp));
        QVERIFY(chargeBandsOf(plain::apprentice, 20, 3000, 100, giveUp).isEmpty());
    }
};

YENDOR_TEST(ChargeForecastTest)

} // namespace yendor::staff

#include "chargeforecasttest.moc"
