#include "core/piety/model/standing.h"
#include "tests/core/piety/pietytesting.h"

namespace yendor::piety {

/// Boundaries of the rules. The recordings under tests/data/cases cover each kind of action in full.
class PietyRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void value_data()
    {
        QTest::addColumn<Offering>("offering");
        QTest::addColumn<int>("game");
        QTest::addColumn<int>("published");

        const auto row = [](const char* name, const Offering& offering, int game, int published) {
            QTest::newRow(name) << offering << game << published;
        };
        row("one gold piece", Gold{1}, -1, 0);
        row("three gold pieces", Gold{3}, 1, 1);
        row("a food ration", foodOf("food ration"), 100, 100);
        row("a tripe ration", foodOf("tripe ration"), 66, 200);
        row("an egg", foodOf("egg"), 0, 0);
        row("a corpse of 50 turns", corpseOf("jackal", 50), 300, 300);
        row("a corpse of 51 turns", corpseOf("jackal", 51), 0, 0);
        row("an old lizard", corpseOf("lizard", 51), 0, 0);
        row("an old acid blob", corpseOf("acid blob", 999), 450, 450);
        row("an old unicorn", corpseOf("gray unicorn", 51), 750, 750);
        row("a wraith", corpseOf("wraith"), 1450, 1350);
    }

    void value()
    {
        QFETCH(const Offering, offering);
        QFETCH(const int, game);
        QFETCH(const int, published);
        QCOMPARE(appraise(offering, Alignment::Lawful, Race::Human, Rules::Game).value, Range::exactly(game));
        QCOMPARE(appraise(offering, Alignment::Lawful, Race::Human, Rules::Published).value, Range::exactly(published));
    }

    void loss_data()
    {
        QTest::addColumn<int>("before");
        QTest::addColumn<int>("after");

        QTest::newRow("fivefold from high up") << 8000 << 3000;
        QTest::newRow("through zero") << 4500 << -500;
        QTest::newRow("down to the floor") << 1 << -1000;
        QTest::newRow("already angry") << -200 << -1200;
    }

    void loss()
    {
        QFETCH(const int, before);
        QFETCH(const int, after);
        State state = devoutHero(before).state();
        state.losePiety(1000, Rules::Game);
        QCOMPARE(state.piety, Range::exactly(after));
    }

    void luckDrift_data()
    {
        QTest::addColumn<LuckItem>("item");
        QTest::addColumn<int>("piety");
        QTest::addColumn<int>("before");
        QTest::addColumn<int>("after");

        QTest::newRow("good luck fades") << LuckItem::None << 0 << 5 << 3;
        QTest::newRow("twice as fast under anger") << LuckItem::None << -1 << 5 << 1;
        QTest::newRow("it stops at rest") << LuckItem::None << 0 << -1 << 0;
        QTest::newRow("blessed keeps good luck") << LuckItem::Blessed << 0 << 5 << 5;
        QTest::newRow("blessed lets bad luck go") << LuckItem::Blessed << 0 << -5 << -3;
        QTest::newRow("uncursed keeps bad luck") << LuckItem::Uncursed << 0 << -5 << -5;
        QTest::newRow("cursed lets good luck go") << LuckItem::Cursed << 0 << 5 << 3;
    }

    void luckDrift()
    {
        QFETCH(const LuckItem, item);
        QFETCH(const int, piety);
        QFETCH(const int, before);
        QFETCH(const int, after);
        State state = Hero{.turn = 599, .piety = Range::exactly(piety), .luck = before, .luckItem = item}.state();
        state.passTurns(Range::exactly(901)); // through turns 600, 900, 1200 and 1500
        QCOMPARE(state.luck, Range::exactly(after));
    }

    void recordCapRisesOnTurn2200()
    {
        QCOMPARE(Hero{.turn = 2199}.state().recordCap(), Range::exactly(20));
        QCOMPARE(Hero{.turn = 2200}.state().recordCap(), Range::exactly(21));
    }

    void bandsMeetWithNoGap()
    {
        for (const Rules rules : valuesOf<Rules>()) {
            qint64 next = -Range::endless;
            for (const Band& band : bands(rules)) {
                QCOMPARE(band.piety.least, next);
                next = band.piety.most + 1;
            }
            QVERIFY(!bands(rules).last().piety.hasMost());
        }
    }

    void theLastThresholdDoesNotOverflow() { QCOMPARE(giftThreshold(30), 10'737'418'240'000); }

    void everyWordingReadsBack()
    {
        const God lady{Role::Tourist, Alignment::Neutral};
        for (const Message& message : allMessages(lady, {Role::Tourist, Alignment::Chaotic}, {GameVersion::FiqHack})) {
            const auto read = parseMessage(wording(message), {GameVersion::FiqHack});
            QVERIFY2(read && read->kind == message.kind && read->god == message.god, qPrintable(wording(message)));
            QVERIFY(!meaning(message, GameVersion::FiqHack).isEmpty());
        }
    }
};

YENDOR_TEST(PietyRulesTest)

} // namespace yendor::piety

#include "pietyrulestest.moc"
