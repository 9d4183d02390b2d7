#include "core/piety/model/rolls.h"
#include "core/piety/plan/outlook.h"
#include "tests/core/piety/pietytesting.h"

namespace yendor::piety {

class OddsTest : public QObject
{
    Q_OBJECT

    static State calmHero()
    {
        Hero hero = devoutHero();
        hero.setVersions({GameVersion::NetHack367});
        return hero.state();
    }

    /// Each world loses some luck with this chance.
    static Knowledge afterAccident(const Knowledge& before, Chance chance, qint64 loss)
    {
        Transition transition(before);
        for (std::size_t world = 0; world < before.worlds().size(); ++world) {
            Outcomes ways(2, Outcome(before.worlds()[world].state));
            ways.front().forks << Fork{chance, true};
            ways.front().state.changeLuck(-loss);
            ways.back().forks << Fork{chance, false};
            transition.add(world, ways);
        }
        return std::move(transition).result();
    }

    static bool isNear(Chance chance, double least, double most)
    {
        return std::abs(chance.least - least) < 1e-6 && std::abs(chance.most - most) < 1e-6;
    }

private slots:
    void aRareAccidentCostsOnlyItsChance()
    {
        const Knowledge now = afterAccident(Knowledge(calmHero()), Chance::exactly(0.002), 1);
        QVERIFY(isNear(safeChanceNow(now, Trouble::None), 0.998, 0.998));
        QCOMPARE(now.summary().luck, (Range{-1, 0}));
    }

    void aQuestionWithoutOddsKeepsTheOthers()
    {
        State lucky = calmHero();
        lucky.luck = Range::exactly(2);
        const Knowledge hurt = afterAccident(Knowledge(lucky), Chance::exactly(0.1), 2);
        // Only those who lost 2 can be brought below 0 by 1 more.
        QVERIFY(isNear(safeChanceNow(afterAccident(hurt, Chance::unknown(), 1), Trouble::None), 0.9, 1));
    }

    void oddsHoldUnderAQuestionWithoutAny()
    {
        State other = calmHero();
        other.version = GameVersion::NetHack500;
        const Knowledge now = afterAccident(Knowledge({{calmHero()}, {other}}), Chance::exactly(0.25), 1);
        QVERIFY(isNear(safeChanceNow(now, Trouble::None), 0.75, 0.75));
    }

    void joiningManyWorldsKeepsTheOdds()
    {
        Knowledge now(calmHero());
        for (int accident = 0; accident < 40; ++accident) {
            now = afterAccident(now, Chance::exactly(0.01), 1 + accident % 3);
        }
        QVERIFY(isNear(safeChanceNow(now, Trouble::None), std::pow(0.99, 40), std::pow(0.99, 40)));
    }

    void theSlightestChanceIsNotCertainty()
    {
        const Knowledge now = afterAccident(Knowledge(calmHero()), Chance::exactly(1e-30), 1);
        QVERIFY(!safeChanceNow(now, Trouble::None).isCertain());
    }

    /// With Luck -1, a prayer fails either way. Too soon, it leaves anger 1 and Luck -4, so that the god draws from
    /// 3 + 1 = 4 punishments, two of them mere displeasure; in time, from one.
    void theWrathThatIsSeenWeighsAFailedPrayer()
    {
        State hero = calmHero();
        hero.luck = Range::exactly(-1);
        hero.timeout = Timeout(std::make_shared<const Distribution>(Distribution::uniform(0, 1)));
        Tracker tracker(Knowledge(hero), Rules::Game);
        tracker.follow({8000, Pray{}, {{MessageKind::Wrath, 0, hero.god()}}});
        const Chance angry =
            tracker.knowledge().chance([](const State& state) { return Chance::certainIf(state.anger.least > 0); });
        QVERIFY(isNear(angry, 1.0 / 3, 1.0 / 3));
    }

    /// Of 1 to 1,000 turns, 100 to 102 are paid, and some are left: 898 to 900 values, all equally likely.
    void aHopefulFeelingOnAnUncertainTurnKeepsItsOdds()
    {
        Timeout timeout(std::make_shared<const Distribution>(Distribution::uniform(1, 1000)));
        timeout.lower({100, 102});
        timeout.learnAbove(0);
        QVERIFY(isNear(timeout.chanceAtMost(200), 200.0 / 900, 200.0 / 898));
    }

    /// NetHack 5.0.0 adds rnz(250) for each prayer that comes too soon, and then takes rnz(300) if that is more. Those
    /// tables are coarse, and are held here to the sums over every turn.
    void failedPrayersKeepNearTheExactOdds()
    {
        const Distribution& added = *sharedRoll(250, 0, 5);
        const Distribution& wrath = *sharedRoll(300, 0, 5);
        Distribution exact = *sharedRoll(350, 0, 5);
        Timeout timeout(sharedRoll(350, 0, 5));
        for (int prayer = 0; prayer < 4; ++prayer) {
            const Distribution sum = exact + added;
            const auto atMost = [&](qint64 turns) { return sum.chanceAtMost(turns) * wrath.chanceAtMost(turns); };
            std::vector<double> chances;
            for (qint64 turns = 0; turns <= sum.most(); ++turns) {
                chances.push_back(atMost(turns) - atMost(turns - 1));
            }
            exact = Distribution(0, chances);
            timeout.add(added);
            timeout.raiseTo(wrath);
            for (qint64 turns = 0; turns <= exact.most(); turns += 7) {
                QCOMPARE_LT(std::abs(timeout.chanceAtMost(turns).least - exact.chanceAtMost(turns)), 0.01);
            }
        }
    }

    void aFormStandsInTheWay_data()
    {
        QTest::addColumn<QString>("species");
        QTest::addColumn<GameVersion>("version");
        QTest::addColumn<Alignment>("alignment");
        QTest::addColumn<double>("safe");

        using enum GameVersion;
        using enum Alignment;
        QTest::newRow("lawful demon") << "Horned Devil" << NetHack367 << Lawful << 0.0;
        QTest::newRow("chaotic demon") << "Horned Devil" << NetHack367 << Chaotic << 1.0;
        QTest::newRow("chaotic demon, 5.0.0") << "Vrock" << NetHack500 << Chaotic << 0.0;
        QTest::newRow("neutral demon, 5.0.0") << "Vrock" << NetHack500 << Neutral << 1.0;
        QTest::newRow("neutral demon, FIQHack") << "Balrog" << FiqHack << Neutral << 0.0;
        QTest::newRow("lawful undead") << "Vampire" << NetHack343 << Lawful << 0.0;
        QTest::newRow("neutral undead") << "Vampire" << FiqHack << Neutral << 0.9;
        QTest::newRow("an imp is no demon") << "Imp" << NetHack367 << Lawful << 1.0;
    }

    void aFormStandsInTheWay()
    {
        QFETCH(const QString, species);
        QFETCH(const GameVersion, version);
        QFETCH(const Alignment, alignment);
        QFETCH(const double, safe);
        Hero hero = devoutHero();
        hero.setVersions({version});
        hero.setAlignment(alignment);
        State state = hero.state();
        state.form = formNamed(species);
        QVERIFY(isNear(safeChanceNow(Knowledge(state), Trouble::None), safe, safe));
    }
};

YENDOR_TEST(OddsTest)

} // namespace yendor::piety

#include "oddstest.moc"
