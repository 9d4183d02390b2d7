#include "core/words/piety/packline.h"
#include "core/words/piety/offeringnames.h"
#include "tests/core/piety/pietytesting.h"

namespace yendor::piety::words {

class PackLineTest : public QObject
{
    Q_OBJECT

    static PackLine lineOf(const QString& text, GameVersion version = GameVersion::FiqHack)
    {
        return readPackLine(text, {version}, 1);
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("items");
        QTest::addColumn<int>("gold");

        const auto row = [](const char* typed, const char* items, int gold = 0) {
            QTest::newRow(typed) << QString(typed) << QString(items) << gold;
        };
        row("2 soldier ants, troll, 3 food rations, 3000 gold", "2 soldier ant|1 troll|3 food ration", 3000);
        row("A Troll corpse and two jackal corpses; 3,000 gold pieces.", "1 troll|2 jackal", 3000);
        row("2 wolves,3 dwarves, 2 ponies, 2 foxes, 2 homunculi", "2 wolf|3 dwarf|2 pony|2 fox|2 homunculus");
        row("2 cloves of garlic, 4 eucalyptus leaves", "2 clove of garlic|4 eucalyptus leaf");
        row("2 rations, lembas, 2 tripe, 2 K-rations", "2 food ration|1 lembas wafer|2 tripe ration|2 K-ration");
        row("2x rothe, newt x3, 2 xorns, tengu, lynx", "2 rothe|3 newt|2 xorn|1 tengu|1 lynx");
        row("2 jackals 3 newts 500 gold", "2 jackal|3 newt", 500);
        row("f - 2 uncursed food rations\n$ - 1104 gold pieces", "2 food ration", 1104);
        row("$250, 1.5k zm", "", 1750);
        row(" , ,", "");
    }

    void reads()
    {
        QFETCH(const QString, typed);
        const PackLine line = lineOf(typed);
        QStringList items;
        for (const Stock& stock : line.items) {
            items << QString::number(stock.count) + u' ' + shortName(stock.offering);
        }
        QCOMPARE(line.unread.value(0).text, QString());
        QTEST(items.join(u'|'), "items");
        QTEST(line.gold.value_or(0), "gold");
    }

    void aCorpseMayHaveAnAge()
    {
        const PackLine line = lineOf("troll (30 turns old), newt 12 turns old, pet kitten");
        QVERIFY(line.items.value(0).offering == Offering(corpseOf("troll", 30)));
        QVERIFY(line.items.value(1).offering == Offering(corpseOf("newt", 12)));
        QVERIFY(std::get<Corpse>(line.items.value(2).offering).pet);
    }

    void anUnknownWordIsMarkedAndTheRestKept()
    {
        const PackLine line = lineOf("troll, 2 jakals, zzyzx, 900 gold");
        QCOMPARE(line.items.size(), 1);
        QVERIFY(line.gold == 900);
        QCOMPARE(line.unread.size(), 2);
        QCOMPARE(line.unread.first().corrected, "2 jackals");
        QCOMPARE(line.unread.last().corrected, "");
    }

    void aRefusalNamesItsCause()
    {
        QVERIFY_HAS(lineOf("501 newts").unread.value(0).problem, "1 to 500");
        QVERIFY_HAS(lineOf("0 newts").unread.value(0).problem, "1 to 500");
        QVERIFY_HAS(lineOf("99999999999999999999 gold").unread.value(0).problem, "2,000,000,000");
        QVERIFY_HAS(lineOf("gold").unread.value(0).problem, "How much");
        QVERIFY_HAS(lineOf("2 food rations", GameVersion::NetHack500).unread.value(0).problem, "only corpses");
    }
};

YENDOR_TEST(PackLineTest)

} // namespace yendor::piety::words

#include "packlinetest.moc"
