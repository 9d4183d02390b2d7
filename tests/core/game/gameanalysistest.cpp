#include "core/game/gameanalysis.h"
#include "core/game/updatehero.h"
#include "core/piety/plan/planverdict.h"
#include "core/storage/gamejson.h"
#include "tests/core/piety/pietytesting.h"

namespace yendor {

class GameAnalysisTest : public QObject
{
    Q_OBJECT

    static GameAnalysis fault(const QString& name)
    {
        return GameAnalysis(readGame(parseGameText(test::dataFile("faults/" + name + ".json"))));
    }

    static piety::PlanVerdict planOf(const GameAnalysis& analysis)
    {
        return planVerdict(analysis.game().piety, analysis.piety().now, analysis.piety(Rules::Game).now,
                           analysis.game().rules);
    }

private slots:
    /// A cursed luckstone is a trouble, and with Luck 1 the grade of a prayer cannot reach a favour.
    void planAndPrayerAgreeOnACursedLuckstone()
    {
        const GameAnalysis analysis = fault("cursed-luckstone");
        const piety::PlanVerdict verdict = planOf(analysis);
        QCOMPARE(verdict.hindrance, piety::PlanVerdict::Hindrance::CursedLuckItem);
        QVERIFY(!verdict.isSure());
        QVERIFY(!verdict.crowning.isPossible());
        QVERIFY(!analysis.prayer().outlook.crowning.isPossible());
    }

    /// The pet's death takes 3,000 piety to 2,000 by the spoilers, and to -1,000 in the game.
    void thePublishedRulesNeverMakeAPrayerSafe()
    {
        GameAnalysis analysis = fault("published-rules");
        QCOMPARE(analysis.hero().piety, Range::exactly(2000));
        QCOMPARE(analysis.prayer().safety, piety::Safety::Unsafe);

        Game game = analysis.game();
        game.piety.goal = piety::Goal::Prayer;
        analysis.follow(game);
        QVERIFY(!planOf(analysis).isSure());
    }

    void noPlanIsSureOnAForeignAltar()
    {
        Game game{.piety = {.hero = piety::devoutHero(9900), .pack = {.gold = 1000}}};
        QVERIFY(planOf(GameAnalysis(game)).isSure());
        game.piety.hero.place = {piety::Altar::Chaotic};
        QVERIFY(planOf(GameAnalysis(game)).onWrongAltar);
        QVERIFY(!planOf(GameAnalysis(game)).isSure());
    }

    void aRecalledPrayerReachesEveryVerdict()
    {
        Game game{.piety = {.hero = piety::devoutHero(9900), .now = 8000, .pack = {.gold = 200}}};
        GameAnalysis analysis(game);
        QCOMPARE(analysis.prayer().safety, piety::Safety::Safe);
        QVERIFY(!analysis.gift().owes);
        QVERIFY(planOf(analysis).isSure());

        game.piety.recalled = piety::Since{piety::TimeoutCause::Prayer, 5};
        analysis.follow(game);
        QCOMPARE(analysis.prayer().safety, piety::Safety::Unsafe);
        QVERIFY(analysis.gift().owes);
        QVERIFY(!planOf(analysis).isSure());
    }

    void aStatusReachesAllThreeTools()
    {
        Game game{.piety = {.hero = piety::devoutHero()}};
        updateHero(game, {.role = piety::Role::Wizard, .turn = 8100, .level = 7, .hp = 6, .maxHp = 52, .gold = 900});
        QCOMPARE(game.piety.hero.role, piety::Role::Wizard);
        QCOMPARE(game.piety.trouble, piety::Trouble::Major);
        QCOMPARE(game.piety.pack.gold, 900);
        QCOMPARE(game.staff.start.turn, 8100);
        QCOMPARE(game.staff.hero.level, 7);
        QCOMPARE(GameAnalysis(game).hero().level, Range::exactly(7));
        QVERIFY(game.status.hp == 6);
    }

    void thePackKeepsLizardsLichensAndTwoRations()
    {
        using piety::corpseOf;
        using piety::foodOf;
        piety::Pack pack{.items = {{corpseOf("lizard"), 2},
                                   {corpseOf("lichen")},
                                   {corpseOf("jackal")},
                                   {foodOf("lembas wafer"), 3},
                                   {foodOf("food ration"), 4}}};
        const auto kept = [&] {
            QList<int> counts;
            std::ranges::transform(pack.items, std::back_inserter(counts), &piety::Stock::keep);
            return counts;
        };
        pack.keepProvisions({});
        QCOMPARE(kept(), (QList<int>{2, 1, 0, 0, 2}));

        pack.items.first().keep = pack.items.last().keep = 0; // the player's choice stands
        pack.keepProvisions(piety::Pack(pack));
        QCOMPARE(kept(), (QList<int>{0, 1, 0, 0, 0}));
    }

    void replayResumesFromTheFirstChangedRow()
    {
        constexpr int rows = 100;
        const auto gold = [](int amount) { return piety::Row{8000, piety::Offer{piety::Gold{amount}}}; };
        piety::Ledger ledger{.hero = piety::devoutHero(), .rows = QList<piety::Row>(rows, gold(20))};
        piety::Replayer replayer(Rules::Game);
        const auto pietyNow = [&] { return replayer.of(ledger).now.summary().piety; };
        QCOMPARE(pietyNow(), Range::exactly(1000));
        QCOMPARE(replayer.rowsFollowed(), rows);

        ledger.rows << gold(100);
        QCOMPARE(pietyNow(), Range::exactly(1050));
        QCOMPARE(replayer.rowsFollowed(), rows + 1);

        ledger.rows[70] = gold(220);
        QCOMPARE(pietyNow(), Range::exactly(1150));
        QVERIFY(replayer.rowsFollowed() < rows + rows / 2);

        for (int count = 0; count < 80; ++count) {
            ledger.rows.removeAt(10);
        }
        QCOMPARE(pietyNow(), Range::exactly(250));
        QCOMPARE(replayer.of(ledger).results.size(), ledger.rows.size());
        QCOMPARE(pietyNow(), replay(ledger, Rules::Game).now.summary().piety);
    }

    /// Two zorkmids make a point of piety.
    void replayEndsWhereAChangeHasWornOff()
    {
        const auto gold = [](int amount) { return piety::Row{8000, piety::Offer{piety::Gold{amount}}}; };
        piety::Ledger ledger{.hero = piety::devoutHero(), .rows = QList<piety::Row>(200, gold(20))};
        ledger.rows[20].event = piety::Change{piety::Attribute::Piety, 0};
        piety::Replayer replayer(Rules::Game);
        QCOMPARE(replayer.of(ledger).results[19].piety, Range::exactly(200));

        ledger.rows[0] = gold(220);
        QCOMPARE(replayer.of(ledger).results[19].piety, Range::exactly(300));
        QCOMPARE(replayer.of(ledger).results[100].piety, Range::exactly(800));
        QCOMPARE(replayer.of(ledger).trackerBefore(ledger, 18).knowledge().summary().piety, Range::exactly(280));
        QCOMPARE(replayer.of(ledger).now.summary().piety, Range::exactly(1790));
        QVERIFY(replayer.rowsFollowed() < 250);

        ledger.rows[0] = gold(20);
        ledger.rows[150] = gold(220); // the first has worn off by then, but this one has not
        QCOMPARE(replayer.of(ledger).now.summary().piety, Range::exactly(1890));
    }

    void aLongLedgerIsReplayedInParts()
    {
        const auto gold = [](int amount) { return piety::Row{8000, piety::Offer{piety::Gold{amount}}}; };
        piety::Ledger ledger{.hero = piety::devoutHero(), .rows = QList<piety::Row>(500, gold(20))};
        piety::Replayer replayer(Rules::Game);
        const QDeadlineTimer passed(0);
        QVERIFY(replayer.advance(ledger, passed) < 1);
        ledger.rows[400] = gold(220);
        QCOMPARE(replayer.of(ledger).now.summary().piety, Range::exactly(5100));

        piety::Ledger edited = ledger;
        edited.rows.removeAt(0);
        QVERIFY(replayer.advance(edited, passed) < 1);
        QCOMPARE(replayer.advance(ledger, passed), 1); // taking it back needs no replay
        QCOMPARE(replayer.of(ledger).now.summary().piety, Range::exactly(5100));
        QCOMPARE(replayer.of(edited).now.summary().piety, Range::exactly(5090));
    }
};

YENDOR_TEST(GameAnalysisTest)

} // namespace yendor

#include "gameanalysistest.moc"
