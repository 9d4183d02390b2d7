#include "core/amulet/catalogue.h"
#include "core/amulet/eating.h"
#include "core/amulet/price.h"
#include "tests/support/testing.h"

namespace yendor::amulet {

class AmuletFiguresTest : public QObject
{
    Q_OBJECT

private slots:
    void everyVersionIsWhole()
    {
        const std::array types{8, 9, 9, 11, 9};
        for (const GameVersion version : valuesOf<GameVersion>()) {
            int shares = 0;
            for (const Kind kind : kindsOf(version)) {
                shares += factsOf(kind, {version}).share;
            }
            QCOMPARE(shares, 1000);
            QCOMPARE(ordinaryKinds(version).size(), types.at(static_cast<std::size_t>(version)));
            QCOMPARE(appearancesOf(version).size(), ordinaryKinds(version).size());
        }
    }

    void onlyTheSpoilersVersionFollowsIt()
    {
        QCOMPARE(factsOf(Kind::Change, {GameVersion::NetHack322, Rules::Published}).curse.cursed, 0.9);
        QCOMPARE(factsOf(Kind::Change, {GameVersion::NetHack322, Rules::Game}).curse.cursed, 0.905);
        QCOMPARE(factsOf(Kind::Change, {GameVersion::NetHack343, Rules::Published}).curse.cursed, 0.905);
    }

    void strangulationGoesByConstitutionInFiqHack()
    {
        QCOMPARE(strangulationCounter(GameVersion::FiqHack, 10), 7);
        QCOMPARE(strangulationCounter(GameVersion::FiqHack, 18), 12);
        QCOMPARE(strangulationCounter(GameVersion::NetHack367, 18), 6);
    }

    void buys_data()
    {
        QTest::addColumn<int>("charisma");
        QTest::addColumn<int>("plain");
        QTest::addColumn<int>("oldSurcharge");
        QTest::addColumn<int>("newSurcharge");

        QTest::newRow("5") << 5 << 300 << 400 << 400;
        QTest::newRow("6") << 6 << 225 << 300 << 300;
        QTest::newRow("7") << 7 << 225 << 300 << 300;
        QTest::newRow("8") << 8 << 200 << 266 << 267;
        QTest::newRow("10") << 10 << 200 << 266 << 267;
        QTest::newRow("11") << 11 << 150 << 200 << 200;
        QTest::newRow("15") << 15 << 150 << 200 << 200;
        QTest::newRow("16") << 16 << 113 << 150 << 150;
        QTest::newRow("17") << 17 << 113 << 150 << 150;
        QTest::newRow("18") << 18 << 100 << 134 << 133;
        QTest::newRow("19") << 19 << 75 << 100 << 100;
    }

    void buys()
    {
        QFETCH(const int, charisma);
        QTEST(buyingPrice({.charisma = charisma}, GameVersion::NetHack322).zorkmids, "plain");
        QTEST(buyingPrice({.charisma = charisma}, GameVersion::NetHack500).zorkmids, "plain");
        QTEST(buyingPrice({.charisma = charisma, .surcharge = true}, GameVersion::FiqHack).zorkmids, "oldSurcharge");
        QTEST(buyingPrice({.charisma = charisma, .surcharge = true}, GameVersion::NetHack367).zorkmids, "newSurcharge");
    }

    void stacksMarkups()
    {
        const Deal deal{.charisma = 10, .sucker = true, .surcharge = true, .angry = true};
        QCOMPARE(buyingPrice(deal, GameVersion::NetHack343).zorkmids, 472);
        QCOMPARE(buyingPrice(deal, GameVersion::NetHack367).zorkmids, 475);
    }

    void sells()
    {
        QCOMPARE(sellingPrice({}, GameVersion::NetHack343).zorkmids, 75);
        QCOMPARE(sellingPrice({.lowball = true}, GameVersion::NetHack343).zorkmids, 57);
        QCOMPARE(sellingPrice({.lowball = true}, GameVersion::NetHack367).zorkmids, 56);
        QCOMPARE(sellingPrice({.sucker = true, .lowball = true}, GameVersion::NetHack367).zorkmids, 38);
        QCOMPARE(sellingPrice({.ware = Ware::Eye}, GameVersion::NetHack367).zorkmids, 500);
        QCOMPARE(sellingPrice({.ware = Ware::Eye}, GameVersion::NetHack322).zorkmids, 1875);
        QCOMPARE(sellingPrice({.ware = Ware::Imitation}, GameVersion::NetHack500).zorkmids, 0);
    }

    void eats()
    {
        QCOMPARE(biteOf(Kind::Strangulation, GameVersion::NetHack322, false).death, 0.19);
        QCOMPARE(biteOf(Kind::Strangulation, GameVersion::NetHack322, true).death, 0.0);
        QCOMPARE(biteOf(Kind::Esp, GameVersion::FiqHack, false).effect, 0.2);
        QCOMPARE(biteOf(Kind::LifeSaving, GameVersion::FiqHack, false).effect, 0.0);
        QCOMPARE(chanceWithin(0.2, 3), 0.488);
        QCOMPARE(triesFor(0.2, 0.5), 4);
        QCOMPARE(triesFor(0.2, 0.9), 11);
        QCOMPARE(triesFor(0.2, 0.99), 21);
        QCOMPARE(triesFor(0.2, 0.36), 2);
        QVERIFY(!triesFor(0, 0.5));
    }
};

YENDOR_TEST(AmuletFiguresTest)

} // namespace yendor::amulet

#include "amuletfigurestest.moc"
