#include "core/words/piety/donations.h"
#include "core/words/piety/hits.h"
#include "tests/support/testing.h"

namespace yendor::piety::words {

class DonationsTest : public QObject
{
    Q_OBJECT

private slots:
    void protectionCosts400ALevelBefore500()
    {
        for (const GameVersion version :
             {GameVersion::NetHack322, GameVersion::NetHack343, GameVersion::NetHack367, GameVersion::FiqHack}) {
            const QList<Donation> list = donations(version, Range::exactly(7));
            QCOMPARE(list.at(0).buys, "Protection");
            QCOMPARE(list.at(0).give, "2,800 to 4,199 gold");
            QCOMPARE(list.at(1).give, "1,400 to 2,799 gold");
            QCOMPARE(list.at(2).give, "4,200 gold or more");
        }
        QCOMPARE(donations(GameVersion::NetHack367, {1, 30}).first().give, "400 to 599 gold a level");
    }

    /// Twice a base of 150 to 250 a level.
    void in500ThePriestNamesTheSum()
    {
        QCOMPARE(donations(GameVersion::NetHack500, Range::exactly(7)).first().give,
                 "The larger sum suggested: 2,100 to 3,500 gold");
    }

    void searchAnswersForTheChosenGame()
    {
        Game game;
        game.chooseVersion(GameVersion::NetHack500);
        const QList<SearchHit> hits = searchPiety("how much to donate", GameAnalysis(game));
        QVERIFY_HAS(hits.value(0).detail, "the larger sum suggested");
        QCOMPARE(hits.value(0).link, tableLink(Table::Priest));
    }
};

YENDOR_TEST(DonationsTest)

} // namespace yendor::piety::words

#include "donationstest.moc"
