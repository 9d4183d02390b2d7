#include "core/piety/model/standing.h"
#include "core/piety/plan/outlook.h"
#include "tests/core/piety/pietytesting.h"
#include "tests/core/piety/plaingame.h"

namespace yendor::piety {
namespace {

/// Something to offer, as the ledger has it and as the plain game does.
std::pair<Offering, PlainGame::Item> randomOffering(QRandomGenerator& random)
{
    using Pair = std::pair<Offering, PlainGame::Item>;
    if (random.bounded(10) == 0) {
        return oneOf<Pair>(random, {{Gold{1}, {-1}},
                                    {corpseOf("human"), {.human = true}},
                                    {Corpse{.species = corpseOf("pony").species, .pet = true}, {.pet = true}},
                                    {corpseOf("white unicorn"), {1800, 0}},
                                    {corpseOf("gray unicorn"), {1800, 1}},
                                    {corpseOf("black unicorn", 80), {750, 2}}});
    }
    const int gold = 2 + random.bounded(oneOf(random, {20, 3000, 30000}));
    return oneOf<Pair>(random, {{Gold{gold}, {gold / 2}},
                                {Gold{gold}, {gold / 2}},
                                {corpseOf("jackal"), {300}},
                                {foodOf("lembas wafer"), {800}}});
}

/// Plays one random event, and gives the row that tells of it. A pasted row has only what the game's text shows.
Row playRandomEvent(PlainGame& game, bool pasted)
{
    QRandomGenerator& random = *game.dice;
    if (const int turns = oneOf(random, {0, 0, 1, 20, 150, 700}); turns > 0) {
        game.passTurns(turns);
        game.record = std::min(game.cap(), game.record + random.bounded(2) * random.bounded(8)); // unseen kills
    }
    game.said.clear();
    Row row{.turn = game.turn, .pasted = pasted};
    const int roll = random.bounded(20);
    if (roll < 12 && game.altar != PlainGame::noAltar) {
        const auto [offering, item] = randomOffering(random);
        row.event = Offer{pasted && random.bounded(2) == 0 ? Something{} : offering};
        game.offer(item);
    } else if (roll < 15) {
        const int trouble = random.bounded(3);
        row.event = Pray{pasted ? std::nullopt : std::optional(static_cast<Trouble>(trouble))};
        game.pray(trouble);
    } else if (roll < 16) {
        row.event = Wish{};
        game.timeout += 50 + random.bounded(100);
    } else if (roll < 18) {
        game.altar = random.bounded(2) == 0 ? game.alignment : random.bounded(5);
        row.event = Move{{static_cast<Altar>(game.altar)}};
    } else {
        game.enlighten();
    }
    if (pasted || std::holds_alternative<Notice>(row.event) || random.bounded(4) > 0) {
        row.seen = said(game.said);
    }
    return row;
}

PlainGame randomGame(QRandomGenerator& random)
{
    const int alignment = random.bounded(3);
    return {.dice = &random,
            .alignment = alignment,
            .altar = alignment,
            .turn = 1 + random.bounded(20000),
            .level = oneOf(random, {2, 10, 10}),
            .piety = oneOf(random, {0, -2500, 4000, 9000, 14500}) + random.bounded(1000),
            .record = oneOf(random, {-3, 0, 10, 20, 20}),
            .luck = oneOf(random, {-2, 0, 0, 3, 10}),
            .timeout = oneOf(random, {0, 0, 120, 900}),
            .gifts = random.bounded(2),
            .luckstone = random.bounded(3) == 0};
}

Hero heroOf(const PlainGame& game, bool hidden)
{
    Hero hero{.role = Role::Ranger,
              .alignment = static_cast<Alignment>(game.alignment),
              .level = game.level,
              .turn = game.turn,
              .piety = Range::exactly(game.piety),
              .luck = game.luck,
              .record = game.record,
              .timeout = game.timeout,
              .gifts = game.gifts,
              .luckItem = game.luckstone ? LuckItem::Blessed : LuckItem::None,
              .place = {static_cast<Altar>(game.altar)}};
    if (hidden) {
        hero.piety = {};
        hero.luck = hero.record = std::nullopt;
        hero.timeout = {};
    }
    return hero;
}

/// What the tracker has wrong about the game, if anything.
QString mistakeIn(const Tracker& tracker, const RowResult& result, const PlainGame& game)
{
    const Chance safe = safeChanceNow(tracker.knowledge(), Trouble::None);
    const std::initializer_list<std::pair<bool, const char*>> checks{
        {!result.conflict, "a conflict"},
        {result.piety.contains(game.piety), "piety"},
        {result.luck.contains(game.luck), "luck"},
        {result.record.contains(game.record), "record"},
        {result.timeout.contains(game.timeout), "timeout"},
        {result.nextGiftAt.contains(10000 << game.gifts), "gifts"},
        {!game.canPray(0) || safe.isPossible(), "a safe prayer called unsafe"},
        {game.canPray(0) || safe.least < 1, "an unsafe prayer called safe"},
    };
    for (const auto& [holds, mistake] : checks) {
        if (!holds) {
            return mistake;
        }
    }
    return {};
}

} // namespace

class PietyTrackerTest : public QObject
{
    Q_OBJECT

private slots:
    void truthStaysInRange_data()
    {
        QTest::addColumn<bool>("hidden");
        QTest::addColumn<bool>("pasted");
        QTest::addColumn<int>("games");

        QTest::newRow("typed in, from a known start") << false << false << 1000;
        QTest::newRow("typed in, from an unknown start") << true << false << 600;
        QTest::newRow("only the messages") << true << true << 600;
    }

    void truthStaysInRange()
    {
        QFETCH(const bool, hidden);
        QFETCH(const bool, pasted);
        QFETCH(const int, games);
        for (int seed = 0; seed < games; ++seed) {
            QRandomGenerator random(static_cast<quint32>(seed));
            PlainGame game = randomGame(random);
            Tracker tracker(Knowledge(heroOf(game, hidden).state()), Rules::Game);
            for (int event = 0; event < 12; ++event) {
                const Row row = playRandomEvent(game, pasted);
                const RowResult result = tracker.follow(row);
                const QString mistake = mistakeIn(tracker, result, game);
                QVERIFY2(mistake.isEmpty(), qPrintable(QString("%1 in game %2, event %3: %4")
                                                           .arg(mistake)
                                                           .arg(seed)
                                                           .arg(event)
                                                           .arg(game.said.join(' '))));
            }
        }
    }

    void aReplayCanStandBeforeAnyRow()
    {
        Ledger ledger{.hero = devoutHero()};
        const qint64 start = ledger.hero.piety.least;
        for (int row = 0; row < 70; ++row) {
            ledger.rows << Row{ledger.hero.turn, Offer{Gold{20}}};
        }
        const Replay replayed = replay(ledger, Rules::Game);
        for (qint64 row = 0; row <= ledger.rows.size(); ++row) {
            QCOMPARE(replayed.trackerBefore(ledger, row).knowledge().summary().piety, Range::exactly(start + 10 * row));
        }
    }

    void messagesNarrow_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<Range>("piety");
        QTest::addColumn<Range>("timeout");

        const Range none = Range::exactly(0);
        QTest::newRow("hopeful") << QStringList{"You have a hopeful feeling."} << Range::atLeast(0)
                                 << Range::atLeast(1);
        QTest::newRow("reconciled") << QStringList{"You have a feeling of reconciliation."} << Range::atLeast(0)
                                    << none;
        QTest::newRow("a clover, after a jackal's 300")
            << QStringList{"You glimpse a four-leaf clover at your feet.", "Tyr is noncommittal."} << Range{300, 999}
            << none;
        QTest::newRow("mollified by a jackal's 300")
            << QStringList{"Tyr seems mollified."} << Range{0, 299} << Range::atLeast(0);
        QTest::newRow("a gift, and rnz(300)") << QStringList{"The voice of Tyr booms: \"Use my gift wisely!\""}
                                              << Range::exactly(2000) << Range{15, 5997};
    }

    void messagesNarrow()
    {
        QFETCH(const QStringList, lines);
        State state = devoutHero().state();
        state.forgetHidden();
        const RowResult result =
            Tracker(Knowledge(state), Rules::Game).follow({8000, Offer{corpseOf("jackal")}, said(lines)});
        QTEST(result.piety, "piety");
        QTEST(result.timeout, "timeout");
    }

    void aConflictNamesTheOlderRowAndTrustsTheNewer()
    {
        const Ledger ledger{.hero = devoutHero(),
                            .rows = {{8000, Change{Attribute::Piety, 500}},
                                     {8001, Offer{corpseOf("jackal")}},
                                     {8002, Notice{}, said({"Tyr favours you."})},
                                     {8003, Offer{corpseOf("jackal")}}}};
        const QList<RowResult> results = replay(ledger, Rules::Game).results;
        QCOMPARE(results[2].conflict.value().clashes.size(), 1);
        QCOMPARE(results[2].conflict->clashes.first().quantity, Quantity::Piety);
        QCOMPARE(results[2].conflict->clashes.first().row, 0);
        QVERIFY(!results[3].conflict);
        QCOMPARE(results[3].piety, (Range{5300, 6299}));
    }

    void chanceShowsOddsUntilThePlayerSays()
    {
        Hero hero = devoutHero();
        hero.place.altar = Altar::Chaotic;
        const Tracker tracker(Knowledge(hero.state()), Rules::Game);
        Row row{8000, Offer{corpseOf("jackal")}};
        const RowResult open = tracker.preview(row);
        QCOMPARE(open.effects.size(), 2);
        QCOMPARE(open.effects[0].effect, Effect::AltarConverted);
        QCOMPARE(open.effects[0].chance.least, 300.0 / 1200);
        QCOMPARE(open.luck, (Range{0, 1}));

        row.seen = said({"You feel the power of Tyr increase."});
        QVERIFY(tracker.replies(row).contains(row.seen));
        QCOMPARE(tracker.preview(row).luck, Range::exactly(1));
    }

    void aWithheldGiftSaysWhy()
    {
        Hero hero = devoutHero(9900);
        hero.level = 2;
        hero.luck = -1;
        const RowResult result = Tracker(Knowledge(hero.state()), Rules::Game).follow({8000, Offer{Gold{200}}});
        QCOMPARE(result.piety, Range::exactly(10'000));
        QVERIFY(result.levelTooLow && result.luckTooLow);
    }
};

YENDOR_TEST(PietyTrackerTest)

} // namespace yendor::piety

#include "pietytrackertest.moc"
