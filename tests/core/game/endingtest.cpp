#include "core/game/recordingreader.h"
#include "tests/core/game/pastedgame.h"
#include "tests/core/game/recordedgame.h"
#include "tests/support/recordingtesting.h"
#include "tests/support/testing.h"

#include <QTest>

namespace yendor {

class EndingTest : public QObject
{
    Q_OBJECT

    static QString endOf(const Game& game) { return game.ending ? keyOf(game.ending->kind) : QString("goes on"); }

    /// A screen of turn 1500, which is later than any that PastedGame has shown.
    static QString screen(const QString& top, int hp, int turn = 1500)
    {
        return top
               + QString("\n\nAda the Skirmisher   St:17 Dx:13 Co:18 In:7 Wi:10 Ch:10 Lawful\n"
                         "Dlvl:1 $:0 HP:%1(40) Pw:2(2) AC:6 Xp:5 T:%2\n")
                     .arg(hp)
                     .arg(turn);
    }

private slots:
    void screens_data()
    {
        QTest::addColumn<QStringList>("screens");
        QTest::addColumn<QString>("end");

        const QString dies = screen("You die...--More--", 0);
        const QString asks = "Do you want your possessions identified? [ynq] (n)";
        const QString saves = screen("Saving...", 40);
        QTest::newRow("a death") << QStringList{dies} << "died";
        QTest::newRow("life saving") << QStringList{dies, screen("But wait...  Your medallion begins to glow!", 0)}
                                     << "goes on";
        QTest::newRow("life saving, skipped with Escape") << QStringList{dies, screen("", 40, 1501)} << "goes on";
        QTest::newRow("debug mode asks") << QStringList{dies, screen("Die? [yn] (n)", 0)} << "goes on";
        QTest::newRow("debug mode, no") << QStringList{dies, screen("OK, so you don't die.", 40)} << "goes on";
        QTest::newRow("debug mode, yes") << QStringList{dies, screen("Die? [yn] (n)", 0), screen(asks, 0)} << "died";
        QTest::newRow("a death whose message was missed") << QStringList{screen(asks, 0)} << "died";
        QTest::newRow("asked to quit") << QStringList{screen("Really quit? [yn] (n)", 40)} << "goes on";
        QTest::newRow("a quit") << QStringList{screen("Really quit? [yn] (n) y", 40), screen(asks, 40)} << "left";
        QTest::newRow("a quit in 5.0.0") << QStringList{screen("Really quit without saving? [yn] (n) y", 40),
                                                        screen(asks, 40)}
                                         << "left";
        QTest::newRow("up the first stairs")
            << QStringList{screen("Beware, there will be no return!  Still climb? [yn] (n) y", 40), screen(asks, 40)}
            << "left";
        QTest::newRow("an ascension") << QStringList{screen("You ascend to the status of Demigoddess...--More--", 40),
                                                     screen(asks, 40)}
                                      << "ascended";
        QTest::newRow("asked to save") << QStringList{screen("Really save? [yn] (n)", 40)} << "goes on";
        QTest::newRow("a save") << QStringList{saves} << "saved";
        QTest::newRow("restored") << QStringList{saves,
                                                 screen("Hello Ada, the human Valkyrie, welcome back to NetHack!", 40)}
                                  << "goes on";
        QTest::newRow("restored unseen") << QStringList{saves, screen("", 40, 1520)} << "goes on";
    }

    void screens()
    {
        QFETCH(const QStringList, screens);
        test::PastedGame played;
        for (const QString& each : screens) {
            played.paste(each);
        }
        QTEST(endOf(played.game()), "end");
        QCOMPARE(played.game().reader.opening.isEmpty(), false); // it is still the game that was seen from its start
    }

    void causes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("cause");

        QTest::newRow("tty") << "367-tty-wrath" << "killed by the wrath of Odin";
        QTest::newRow("no turns") << "367-tty-notime-two-games" << "killed by a minotaur";
        QTest::newRow("FIQHack") << "fiq-cp437-angry-god" << "killed by a minotaur";
    }

    void causes()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, cause);
        const auto update = read::RecordingReader(test::dataPath("recordings/" + file + ".ttyrec.xz")).read({});
        QVERIFY(update.others.setAside().first().game.ending == (Ending{Ending::Kind::Died, cause}));
    }

    void aQuitWithNothingDisclosed() { QCOMPARE(endOf(test::recordedGame("366-tty-quit")), "left"); }

    void aDumplogTellsHowItEnded()
    {
        GameReader reader({});
        reader.readText(test::dataFile("pastes/fiqhack-dumplog.txt"));
        QCOMPARE(endOf(reader.game()), "left");
    }

    void whatAShellPrintsEndsNoGame()
    {
        GameReader reader(test::PastedGame().game());
        const read::ScreenLine died{"You died in The Gnomish Mines on dungeon level 3 with 90 points,"};
        reader.read({.allNew = true, .outside = {{"Farvel Bea the Valkyrie..."}, died}});
        reader.read({.allNew = true, .outside = {died, {"and 0 pieces of gold, after 300 moves."}}});
        QCOMPARE(endOf(reader.game()), "goes on");
        reader.read({.allNew = true, .outside = {{"Farvel Ada the Valkyrie..."}, died}});
        QCOMPARE(endOf(reader.game()), "died");
    }

    void fiqHacksMainMenuMeansASave()
    {
        GameReader reader(test::PastedGame(GameVersion::FiqHack).game());
        reader.read({.allNew = true, .pieces = {{"n - new game"}, {"l - load game"}}, .covered = true});
        QCOMPARE(endOf(reader.game()), "saved");
    }

    void aDeadHeroIsNotToldToPray()
    {
        test::PastedGame played;
        QCOMPARE(played.prayer().safety, piety::Safety::Safe);
        played.see("You die...");
        QCOMPARE(played.prayer().safety, piety::Safety::Unknown);
        QCOMPARE(played.prayer().doubt, piety::Doubt::GameOver);
    }
};

YENDOR_TEST(EndingTest)

} // namespace yendor

#include "endingtest.moc"
