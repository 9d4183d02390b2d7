#include "core/piety/ledger/json.h"
#include "core/piety/plan/giftforecast.h"
#include "core/piety/plan/outlook.h"
#include "core/piety/rules/prayer.h"
#include "tests/core/piety/pietytesting.h"
#include "tests/core/piety/plainnethack.h"

namespace yendor::piety {
namespace {

Messages saidInNetHack(const QStringList& lines)
{
    static QHash<QString, Message> parsed;
    Messages messages;
    for (const QString& line : lines) {
        if (!parsed.contains(line)) {
            parsed.insert(line, parseMessage(line, netHackPrayerVersions).value());
        }
        messages << parsed.value(line);
    }
    return messages;
}

std::pair<Corpse, PlainNetHack::Item> randomCorpse(QRandomGenerator& random)
{
    using Pair = std::pair<Corpse, PlainNetHack::Item>;
    if (random.bounded(6) == 0) {
        return oneOf<Pair>(random, {{corpseOf("human"), {.human = true}},
                                    {Corpse{.species = corpseOf("pony").species, .pet = true}, {.pet = true}},
                                    {corpseOf("white unicorn"), {7, 0}},
                                    {corpseOf("gray unicorn"), {7, 1}},
                                    {corpseOf("black unicorn", 80), {0, 2}},
                                    {corpseOf("tiger", 51), {0}}});
    }
    return oneOf<Pair>(random, {{corpseOf("jackal"), {2}}, {corpseOf("tiger"), {9}}, {corpseOf("minotaur"), {18}}});
}

/// Plays one random event, and gives the row that tells of it. A pasted row has only what the game's text shows.
Row playNetHackEvent(PlainNetHack& game, bool pasted)
{
    QRandomGenerator& random = *game.dice;
    if (const int turns = oneOf(random, {0, 0, 1, 20, 150, 700}); turns > 0) {
        game.passTurns(turns);
        game.align(random.bounded(2) * random.bounded(8)); // unseen kills
        game.artifacts += random.bounded(10) == 0 ? 1 : 0;
    }
    game.said.clear();
    Row row{.turn = game.turn, .pasted = pasted};
    const int roll = random.bounded(20);
    if (roll < 12 && game.altar != PlainNetHack::noAltar) {
        auto [corpse, item] = randomCorpse(random);
        if (pasted) {
            corpse = {corpse.species, std::nullopt};
        }
        row.event = Offer{pasted && random.bounded(2) == 0 ? Offering() : corpse};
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
        row.seen = saidInNetHack(game.said);
    }
    return row;
}

PlainNetHack randomNetHack(QRandomGenerator& random, int version)
{
    const int alignment = random.bounded(3);
    return {.dice = &random,
            .version = version,
            .alignment = alignment,
            .altar = alignment,
            .turn = 2000 + random.bounded(20000),
            .level = oneOf(random, {2, 10, 24}),
            .anger = oneOf(random, {0, 0, 0, 1, 4}),
            .record = oneOf(random, {-3, 0, 10, 20, 20}),
            .luck = oneOf(random, {-2, 0, 0, 3, 10}),
            .timeout = oneOf(random, {0, 0, 120, 900}),
            .luckstone = random.bounded(3) == 0};
}

Hero heroOf(const PlainNetHack& game, GameVersions versions, bool hidden)
{
    Hero hero{.role = Role::Ranger,
              .alignment = static_cast<Alignment>(game.alignment),
              .level = game.level,
              .turn = game.turn,
              .luck = game.luck,
              .record = game.record,
              .timeout = game.timeout,
              .luckItem = game.luckstone ? LuckItem::Blessed : LuckItem::None,
              .place = {static_cast<Altar>(game.altar)},
              .versions = versions,
              .anger = game.anger};
    if (hidden) {
        hero.forgetStanding();
        hero.timeout = {};
    }
    return hero;
}

/// What the tracker has wrong about the game, if anything.
QString mistakeIn(const Tracker& tracker, const RowResult& result, const PlainNetHack& game)
{
    const Chance safe = safeChanceNow(tracker.knowledge(), Trouble::None);
    const State hero = tracker.knowledge().summary();
    const std::initializer_list<std::pair<bool, const char*>> checks{
        {!result.conflict, "a conflict"},
        {result.anger.contains(game.anger), "anger"},
        {result.luck.contains(game.luck), "luck"},
        {result.record.contains(game.record), "record"},
        {result.timeout.contains(game.timeout), "timeout"},
        {hero.gifts.contains(game.gifts), "gifts"},
        {hero.artifactsMade.contains(game.artifacts), "artifacts"},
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

class NetHackTrackerTest : public QObject
{
    Q_OBJECT

private slots:
    void truthStaysInRange_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<bool>("hidden");
        QTest::addColumn<bool>("pasted");

        for (const int version : {343, 367, 500}) {
            QTest::addRow("%d, typed in", version) << version << false << false;
            QTest::addRow("%d, typed in, from an unknown start", version) << version << true << false;
            QTest::addRow("%d, only the messages, which do not name the version", version) << version << true << true;
        }
    }

    void truthStaysInRange()
    {
        QFETCH(const int, version);
        QFETCH(const bool, hidden);
        QFETCH(const bool, pasted);
        const GameVersion played = version == 343   ? GameVersion::NetHack343
                                   : version == 367 ? GameVersion::NetHack367
                                                    : GameVersion::NetHack500;
        // Wrath in 5.0.0 adds tables of odds, which is slow in a debug build.
        const int games = pasted ? 15 : version == 500 ? 30 : 100;
        for (int seed = 0; seed < games; ++seed) {
            QRandomGenerator random(static_cast<quint32>(1000 * version + seed));
            PlainNetHack game = randomNetHack(random, version);
            Tracker tracker =
                replay({.hero = heroOf(game, pasted ? netHackPrayerVersions : GameVersions{played}, hidden)},
                       Rules::Game)
                    .tracker;
            for (int event = 0; event < 12; ++event) {
                const Row row = playNetHackEvent(game, pasted);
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

    void lowHitPointsGoByVersion_data()
    {
        QTest::addColumn<GameVersion>("version");
        QTest::addColumn<int>("maximum");
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("limit");

        QTest::newRow("3.4.3 takes a seventh") << GameVersion::NetHack343 << 60 << 5 << 8;
        QTest::newRow("a fifth to level 5") << GameVersion::NetHack367 << 60 << 5 << 12;
        QTest::newRow("a sixth from level 6") << GameVersion::NetHack367 << 60 << 6 << 10;
        QTest::newRow("15 a level count") << GameVersion::NetHack500 << 400 << 14 << 30;
        QTest::newRow("never under 5") << GameVersion::NetHack500 << 16 << 1 << 5;
    }

    void lowHitPointsGoByVersion()
    {
        QFETCH(const GameVersion, version);
        QFETCH(const int, maximum);
        QFETCH(const int, level);
        QTEST(lowHitPoints(maximum, level, version), "limit");
    }

    void theGiftForecastIsWeightedOverTheTimeout()
    {
        QRandomGenerator random(1);
        constexpr int games = 4000;
        constexpr int offerings = 12;
        int given = 0;
        for (int each = 0; each < games; ++each) {
            PlainNetHack game{.dice = &random, .turn = 5000, .level = 8, .record = 20};
            game.timeout = game.rnz(350);
            for (int count = 0; count < offerings && game.gifts == 0; ++count) {
                game.offer({9});
            }
            given += game.gifts;
        }
        const Hero hero{.role = Role::Ranger,
                        .level = 8,
                        .turn = 5000,
                        .record = 20,
                        .timeout = Since{},
                        .versions = {GameVersion::NetHack367}};
        const Chance chance = nethack::GiftForecast(Knowledge(hero.state()), corpseOf("tiger")).chanceWithin(offerings);
        QVERIFY(chance.isExact());
        QVERIFY(std::abs(chance.least - static_cast<double>(given) / games) < 0.025);
    }

    void everyWordingReadsBack()
    {
        for (const Message& message : allMessages({Role::Tourist, Alignment::Neutral},
                                                  {Role::Tourist, Alignment::Chaotic}, netHackPrayerVersions)) {
            const auto read = parseMessage(wording(message), netHackPrayerVersions);
            QVERIFY2(read && read->kind == message.kind && read->value == message.value, qPrintable(wording(message)));
            QVERIFY2(!meaning(message, GameVersion::NetHack367).contains("piety", Qt::CaseInsensitive),
                     qPrintable(wording(message)));
        }
    }

    void aLedgerKeepsItsGame()
    {
        const Ledger ledger{.hero = {.versions = {GameVersion::NetHack367, GameVersion::NetHack500},
                                     .anger = std::nullopt,
                                     .otherArtifacts = 2},
                            .rows = {{40, Offer{corpseNamed("gold dragon", netHackPrayerVersions).value()},
                                      saidInNetHack({"You have a feeling of inadequacy."})},
                                     {50, Notice{}, saidInNetHack({"That was a bad idea..."})}}};
        QVERIFY(readLedger(JsonField(toJson(ledger))) == ledger);
    }
};

YENDOR_TEST(NetHackTrackerTest)

} // namespace yendor::piety

#include "nethacktrackertest.moc"
