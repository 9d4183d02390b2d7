#include "core/game/gameanalysis.h"
#include "core/game/gamereader.h"
#include "core/piety/ledger/tally.h"
#include "core/piety/model/artifacts.h"
#include "core/storage/gamejson.h"
#include "tests/core/game/followedgame.h"
#include "tests/support/testing.h"

namespace yendor {

using test::FollowedGame;
using test::gameOf;

/// What the hero's deeds cost, and what the game's lines prove. The figures are from the games' source.
class DeedsTest : public QObject
{
    Q_OBJECT

private slots:
    /// Luck starts at 0. The record starts at 0 for a Valkyrie or a Wizard of NetHack and at 10 for the rest, and on
    /// these turns its cap is 16, or 20 in FIQHack.
    void leastFigures_data()
    {
        QTest::addColumn<QString>("hero");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("luck");
        QTest::addColumn<int>("record");

        const QString lawful = "3.6.7 lawful human Valkyrie";
        const QString neutral = "3.6.7 neutral human Valkyrie";
        const QString chaotic = "3.6.7 chaotic human Wizard";
        const QString latest = "5.0.0 lawful human Valkyrie";
        const QString oldest = "3.4.3 lawful human Valkyrie";
        const QString fiq = "fiqhack lawful human Valkyrie";
        const QString zap = "<What do you want to zap? [f or ?*]: ?>  <In what direction?: ?>  ";
        const QString toss = "<What do you want to throw? [f or ?*]: ?>  <In what direction?: ?>  ";
        const QString sokoban = "@Dlvl:7 | @Dlvl:6 | The boulder won't roll diagonally on this floor. | ";
        const auto row = [](const char* name, const QString& hero, const QString& steps, int luck, int record) {
            QTest::newRow(name) << hero << steps << luck << record;
        };

        row("a hostile species is worth 5", lawful, "You kill the jackal!", 0, 5);
        row("but nothing to its own side", neutral, "You kill the jackal!", 0, 0);
        row("kills stop at the cap", lawful,
            "You kill the jackal! | You kill the newt! | You kill the newt! | You kill the lichen!", 0, 16);
        row("a kill before a lapse", lawful,
            "You kill the newt! | You kill the newt! | You kill the newt! | You kill the newt! | You caitiff!", 0, 15);
        row("a kill after a lapse", lawful, "The gnome gets angry! | You kill the jackal!", 0, 4);
        row("angering costs 1 and no luck", lawful, "The gnome gets angry!", 0, -1);
        row("an angered dwarf", lawful, "The dwarf gets angry!  You kill the dwarf!", 0, -13);
        row("an angered hobbit, later", lawful,
            "The hobbit gets angry! | The hobbit hits! | T:1400 | You kill the hobbit!", 0, -19);
        row("a lawful's angered gnome", lawful, "The gnome gets angry!  You kill the gnome!", 0, -1);
        row("a watchman", lawful, "The watchman gets angry! | You kill the watchman!", 0, -16);
        row("and murder", lawful, "The watchman gets angry! | You kill the watchman!--More-- | You murderer!", -2, -16);
        row("a dwarf who attacked", lawful, "The dwarf hits! | " + toss + "You kill the dwarf!", 0, 4);
        row("a dwarf who fell to a blow", lawful, "You kill the dwarf!", 0, 4);
        row("a dwarf who fell to a ray", lawful, zap + "The bolt of fire hits the dwarf!  You kill the dwarf!", -1,
            -17);
        row("5.0.0's first blow", latest, "<Really attack the dwarf? [yn]: ?>  You kill the dwarf!", -1, -17);
        row("5.0.0 tells of anger after the blow", latest,
            "<Really attack the dwarf? [yn]: ?>  You hit the dwarf.  The dwarf gets angry!", 0, -1);
        row("an attack declined", lawful, "<Really attack the dwarf? [yn]: n> | You hit the dwarf.", 0, 0);
        row("a silent species", neutral, "<Really attack the gas spore? [yn]: y>  You miss the gas spore.", 0, -1);
        row("a cry", neutral, toss + "The pony neighs! | You kill the pony!", 0, -10);
        row("onlookers", lawful, "The dwarf gets angry!  \"Gasp!\"  The hobbit turns to flee.", 0, -3);
        row("an unseen kill", lawful, "You kill it!", -1, -65);
        row("an orc with a name", lawful, "Grul of Ogrim hits! | You kill Grul of Ogrim!", 0, 0);
        row("a shopkeeper", chaotic, "Asidonhopo hits! | You kill Asidonhopo!", 0, -17);
        row("an unseen attacker", lawful, "It hits! | You kill it!", 0, 0);
        row("hallucination raises nothing", lawful, "+hallucinating | The Dalek hits! | You kill the jackal!", 0, 0);
        row("a pet, with no thunder", lawful, "You kill the poor kitten!", -1, -15);
        row("a pet, with it", neutral, "You kill the poor kitten!--More-- | You hear the rumble of distant thunder...",
            -1, -24);
        row("a steed", lawful, "The saddled pony falls into the water!  You kill the poor saddled pony!", -1, -16);
        row("a kill that Escape hid", lawful, "The dwarf gets angry!--More-- | ESC", 0, -16);
        row("a murder that it hid", lawful, "The watchman gets angry! | You kill the watchman!--More-- | ESC", -2, -16);
        row("Escape after a monster's line", lawful, "The dwarf hits!--More-- | ESC", 0, 0);
        row("Escape with a mirror in flight", lawful, toss + "A mirror hits the ceiling.--More-- | ESC", -2, 0);

        row("glass that the hero threw", lawful, toss + "You hear something shatter!", -2, 0);
        row("a mirror thrown blind", lawful, toss + "A looking glass hits the ceiling. | You hear something shatter!",
            -2, 0);
        row("glass that another did", lawful, "You hear something shatter!", 0, 0);
        row("a box as the game filled it", lawful, "<In what direction?: ?>  THUD!  You hear a muffled shatter.", 0, 0);
        row("a box with a mirror", lawful,
            "You put a looking glass into the chest. | <In what direction?: ?>  THUD!  You hear a muffled shatter.", -2,
            0);
        row("any egg", lawful, "Splat!", 0, 0);
        row("eggs of one's own", lawful, "You lay an egg. | Splat!", -5, 0);
        row("a whistle and a pit", lawful,
            "You produce a strange whistling sound.  The kitten falls into a pit!  The kitten is killed!", -1, 0);
        row("a whistle and a fight", lawful,
            "You produce a strange whistling sound.  The kitten bites the newt.  The newt is killed!", 0, 0);
        row("a gem thrown blind", lawful, "+blind | " + toss + "It catches the gem.", -3, 0);
        row("a throne's curse at no luck", lawful, "\"A curse upon thee for sitting upon this most holy throne!\"", 0,
            0);

        row("onlookers in 5.0.0", latest, "The gnome gets angry!  The gnome lord gasps.  The dwarf turns to flee.", 0,
            -3);
        row("a swap into a trap", lawful,
            "You swap places with your kitten.  The kitten falls into a pit!  The kitten growls!", 0, -3);
        row("the same in 3.4.3", oldest, "The kitten is caught in a bear trap!  The kitten yowls!", 0, -3);
        row("a pet's own misstep", lawful, "The kitten falls into a pit!", 0, 0);
        row("a Monk's meat", "3.6.7 lawful human Monk", "You feel guilty.", 0, 9);
        row("a Monk's scroll", "3.6.7 lawful human Monk", "As you read the scroll, it disappears.  You feel guilty.", 0,
            10);
        row("another's guilt", lawful, "You feel guilty.", 0, 0);
        row("a headstone", lawful, "The headstone topples over and breaks!", 0, -1);
        row("a lie to a guard", lawful, "<\"Hello stranger, who are you?\": Croesus>", 0, -1);
        row("the truth", lawful, "<\"Hello stranger, who are you?\": ada>", 0, 0);
        row("damage unpaid", lawful, "\"Oh, yes!  You'll pay!\"", 0, -1);
        row("genocide", lawful, "<What monster do you want to genocide? [type the name]: human>", 0, -1);
        row("a chaotic heals a pet", chaotic, "<In what direction?: ?>  The kitten looks better.", 0, -1);
        row("a lawful does", lawful, "<In what direction?: ?>  The kitten looks better.", 0, 0);
        row("a chaotic calms a shopkeeper", chaotic, "Asidonhopo calms down.", 0, -1);
        row("a Ranger fells a tree", "5.0.0 neutral human Ranger", "You cut down the tree.", 0, 9);
        row("another does", latest, "You cut down the tree.", 0, 0);

        row("Sokoban: with m", latest, sokoban + "You squeeze yourself against the boulder.", -1, 0);
        row("Sokoban: a giant", lawful, sokoban + "However, you easily push it aside.", -1, 0);
        row("Sokoban: unseen", lawful, sokoban + "You hear a crumbling sound.", -1, 0);
        row("Sokoban: a zap", lawful, sokoban + zap, -1, 0);
        row("Sokoban: a jump", lawful, sokoban + "Where do you want to jump?", -1, 0);
        row("Sokoban: a dismount", latest, sokoban + "You dismount Bess.", -1, 0);
        row("Sokoban: a spell", lawful, sokoban + "[Choose which spell to cast/a - stone to flesh 3 healing 0%", -1, 0);
        row("Sokoban: another spell", lawful, sokoban + "[Choose which spell to cast/a - healing 1 healing 0%", 0, 0);
        row("Sokoban: no rule broken", latest,
            sokoban + zap + " | [You have not violated any of the special Sokoban rules.", 0, 0);
        row("a boulder elsewhere", lawful, "@Dlvl:2 | @Dlvl:3 | The boulder falls apart.", 0, 0);

        const QString doubt = "You kill it! | ";
        row("a priest's ale", lawful, doubt + "The priest of Tyr gives you two bits for an ale.", -1, 0);
        row("the way into the Quest", lawful, "T:9000 | @Home 1 | @Home 2", 0, 20);
        row("Excalibur", lawful,
            "You caitiff! | T:1400 | <What do you want to wield? [- ab or ?*]: ?>  a - a long sword named Excalibur "
            "(weapon in hand).",
            0, 0);
        row("Excalibur picked up", lawful,
            "You caitiff! | T:1400 | You see here a long sword named Excalibur. | e - a long sword named Excalibur.", 0,
            0);
        row("Excalibur given another letter", lawful, "You caitiff! | T:1400 | e - a long sword named Excalibur.", 0,
            -1);
        row("a throne's gems", lawful,
            toss + "The unicorn hesitatingly accepts your gift. | You kick loose some ornamental coins and gems!", 1,
            0);
        row("a dagger of that name", lawful,
            "You caitiff! | T:1400 | <What do you want to wield? [- ab or ?*]: ?>  a - a dagger named Excalibur "
            "(weapon in hand).",
            0, -1);
        row("a fountain's vapour", lawful,
            toss + "You hear something shatter! | A wisp of vapor escapes the fountain...", 0, 0);
        row("a throne's teleport", lawful,
            toss + "You hear something shatter! | You sit on the opulent throne.  You feel a wrenching sensation.", 0,
            0);
        row("a trap's", lawful, toss + "You hear something shatter! | You feel a wrenching sensation.", -2, 0);
        row("worthy", lawful, "\"Thou hast been worthy of me!\"", 0, 9);
        row("a temple's peace", oldest,
            "You caitiff! | You stole 9 zorkmids worth of merchandise. | The dwarf gets angry!  You kill the dwarf! | "
            "T:1400 | You experience a strange sense of peace.",
            0, -3);
        row("one's own altar", lawful,
            "The dwarf gets angry!  You kill the dwarf! | T:1400 | \"How darest thou desecrate my altar!\"", 0, -3);

        row("FIQHack's conscience", fiq, "Your conscience bothers you...", 0, -5);
        row("and kills after it", fiq, "Your conscience bothers you... | You kill the newt! | You kill the newt!", 0,
            5);
        row("after a kill", fiq, zap + "You kill the dwarf!  Your conscience bothers you...", -1, -19);
        row("FIQHack keeps only a monster's side", fiq, "You kill the goblin!", 0, 11);
        row("FIQHack's helm", fiq, "T:1400 | Your mind oscillates. | T:1451", 0, -41);
        row("which is taken off", fiq,
            "T:1400 | Your mind oscillates. | T:1409 | You take off your helm of opposite alignment.  Your mind "
            "oscillates. | T:1451",
            0, 0);
    }

    void leastFigures()
    {
        QFETCH(const QString, hero);
        QFETCH(const QString, steps);
        FollowedGame followed(hero);
        followed.play(steps);
        const Game saved = readGame(JsonField::parse(gameText(followed.game())));
        QVERIFY(saved.piety == followed.game().piety && saved.reader.deeds == followed.game().reader.deeds);
        const piety::State state = GameAnalysis(saved).hero();
        QTEST(static_cast<int>(state.luck.least), "luck");
        QTEST(static_cast<int>(state.record.least), "record");
    }

    /// One outcome of each that the game can give, where the record began at 0 and its cap is 16.
    void graveDeeds_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("luck");
        QTest::addColumn<int>("record");
        QTest::addColumn<int>("anger");

        const QString leader = "You kill the Norn!  That was a bad idea...";
        const QString guardian = "You kill the warrior!  That was probably a bad idea...";
        QTest::newRow("the leader") << "3.6.7" << leader << 0 << -28 << 0;
        QTest::newRow("the leader in 5.0.0") << "5.0.0" << leader << -10 << -28 << 7;
        QTest::newRow("a guardian in 5.0.0") << "5.0.0" << guardian << -4 << -17 << 1;
        QTest::newRow("wrath with no prayer")
            << "3.6.7" << R"(The voice of Tyr booms:  "Thou art arrogant, mortal.")" << -5 << -1 << 3;
        QTest::newRow("a swap that Escape cut")
            << "3.6.7" << "You swap places with your kitten.--More-- | ESC" << 0 << -3 << 0;
    }

    void graveDeeds()
    {
        QFETCH(const QString, version);
        QFETCH(const QString, steps);
        QFETCH(const int, luck);
        QFETCH(const int, record);
        QFETCH(const int, anger);
        FollowedGame followed(version + " lawful human Valkyrie");
        followed.play(steps);
        const GameAnalysis analysis(followed.game());
        const piety::State hero = analysis.hero();
        QVERIFY(hero.luck.contains(luck));
        QVERIFY(hero.record.contains(record));
        QVERIFY(hero.anger.contains(anger));
        QVERIFY(analysis.prayer().safety != piety::Safety::Safe);
    }

    void aPriestWhoIsNotInterestedProvesABadRecord()
    {
        for (const auto& [god, isProof] : {std::pair{"Tyr", true}, {"Odin", false}}) {
            FollowedGame followed("3.6.7 lawful human Valkyrie");
            followed.play(QStringLiteral("You caitiff! | The priest of %1 is not interested.").arg(god));
            QCOMPARE(GameAnalysis(followed.game()).prayer().chance.most < 0.05, isProof);
        }
    }

    void aBlastProvesABadRecord_data()
    {
        QTest::addColumn<QString>("hero");
        QTest::addColumn<QString>("artifact");
        QTest::addColumn<bool>("proves");

        QTest::newRow("of one's alignment") << "lawful" << "the long sword named Excalibur's" << true;
        QTest::newRow("of another") << "neutral" << "the long sword named Excalibur's" << false;
        QTest::newRow("one's own") << "neutral" << "the Orb of Fate's" << true;
        QTest::newRow("another role's") << "neutral" << "the Eye of the Aethiopica's" << false;
    }

    void aBlastProvesABadRecord()
    {
        QFETCH(const QString, hero);
        QFETCH(const QString, artifact);
        FollowedGame followed("3.6.7 " + hero + " human Valkyrie");
        followed.play("You are blasted by " + artifact + " power!");
        QTEST(GameAnalysis(followed.game()).hero().record.least < 0, "proves");
    }

    void aBadRecordLastsUntilKillsMendIt()
    {
        const auto chanceIn = [](const FollowedGame& followed) {
            return GameAnalysis(readGame(JsonField::parse(gameText(followed.game())))).prayer().chance;
        };
        // The record is -13 to -1. To a lawful, a gnome is worth nothing and a jackal 5.
        FollowedGame followed("3.6.7 lawful human Valkyrie");
        followed.play("The dwarf gets angry!  You kill the dwarf! | "
                      "Status of Ada (insufficiently lawful):  Level 5  HP 40(40)  AC 6. | T:1500");
        QVERIFY(chanceIn(followed).most < 0.05);
        QVERIFY(GameAnalysis(followed.game()).prayer().outlook.record.most < 0.05);
        followed.play("The gnome hits! | You kill the gnome! | T:1600");
        QVERIFY(chanceIn(followed).most < 0.05);
        followed.play("You kill the jackal! | T:1700");
        QCOMPARE(chanceIn(followed).least, 0.5);
        followed.play("You kill the jackal! | You kill the jackal!");
        QCOMPARE(chanceIn(followed).least, 1);
    }

    void cursedGearIsMajorTroubleWhileItWorks()
    {
        for (const auto& [item, condition] :
             {std::pair{"blindfold (being worn)", "blind"}, {"ring of levitation (on left hand)", "levitating"}}) {
            FollowedGame followed("5.0.0 lawful human Valkyrie");
            followed.play(QStringLiteral("f - an uncursed %1. | +%2").arg(item, condition));
            QCOMPARE(followed.game().piety.trouble, piety::Trouble::None);
            followed.play(QStringLiteral("f - a cursed %1.").arg(item));
            QCOMPARE(followed.game().piety.trouble, piety::Trouble::Major);
            followed.play("You feel like someone is helping you.");
            QCOMPARE(followed.game().piety.trouble, piety::Trouble::None);
        }
    }

    void theConductMakesACheatCertain()
    {
        FollowedGame followed("5.0.0 lawful human Valkyrie");
        followed.play("@Dlvl:6 | @Dlvl:5 | You hear a crumbling sound.");
        QCOMPARE(GameAnalysis(followed.game()).hero().luck, (Range{-1, 0}));
        followed.play("[You have violated the special Sokoban rules once.");
        QCOMPARE(GameAnalysis(followed.game()).hero().luck, Range::exactly(-1));
    }

    void theQuestProvesTheRecordInAGameJoinedLate()
    {
        for (const auto& [hero, isProof] : {std::pair{"3.6.7 lawful", true}, {"5.0.0 lawful", false}}) {
            FollowedGame followed(hero, false);
            followed.play("T:9000 | @Home 1 | @Home 2");
            QCOMPARE(GameAnalysis(followed.game()).hero().record.least >= 20, isProof);
        }
    }

    void turningUndeadBoundsTheAnger()
    {
        FollowedGame followed("3.6.7 lawful", false);
        followed.play("Calling upon Tyr, you chant an arcane formula.");
        QCOMPARE(GameAnalysis(followed.game()).hero().anger.most, 6);
    }

    void aFountainMayCurseALuckstone()
    {
        FollowedGame followed("5.0.0 lawful human Valkyrie");
        followed.play("f - an uncursed luckstone. | This water's no good!");
        QVERIFY(std::abs(GameAnalysis(followed.game()).prayer().chance.most - 0.8) < 0.02); // each item, 1 time in 5
    }

    void removeCurseMayReachALuckstone()
    {
        FollowedGame followed("3.6.7 lawful human Valkyrie");
        followed.play("f - a cursed luckstone.");
        QCOMPARE(GameAnalysis(followed.game()).prayer().chance.most, 0);
        followed.play("You feel like someone is helping you.");
        QCOMPARE(GameAnalysis(followed.game()).prayer().chance.most, 0.1);
        followed.play("f - an uncursed luckstone.");
        QCOMPARE(GameAnalysis(followed.game()).prayer().chance.least, 1);
    }

    void aRareAccidentCostsItsChance()
    {
        FollowedGame followed("3.6.7 lawful human Valkyrie");
        followed.play("The blind floating eye cannot defend itself.");
        const piety::Chance chance = GameAnalysis(followed.game()).prayer().chance;
        QCOMPARE(chance.least, 0.998);
        QCOMPARE(chance.most, 0.998);
    }

    void killsAreNotRows()
    {
        FollowedGame followed("3.6.7 lawful human Valkyrie");
        for (int kill = 0; kill < 200; ++kill) {
            followed.play(QStringLiteral("T:%1 | You kill the newt!").arg(1400 + (kill * 50)));
        }
        QCOMPARE(followed.game().piety.rows.size(), 1);
        // The cap on turn 11,351 is 66, and none of it is lost to a later lapse.
        followed.play("The watchman gets angry!  You kill the watchman!");
        QCOMPARE(GameAnalysis(followed.game()).hero().record.least, 50);
    }

    void theWizardsDeathIsKnown_data()
    {
        QTest::addColumn<QString>("steps");

        QTest::newRow("by a pet") << "The Wizard of Yendor is killed!";
        QTest::newRow("by his return") << "\"So thou thought thou couldst kill me, fool.\"";
        QTest::newRow("by his meddling") << "You feel vaguely nervous. | You feel vaguely nervous.";
    }

    void theWizardsDeathIsKnown()
    {
        QFETCH(const QString, steps);
        FollowedGame followed("3.6.7 lawful human Valkyrie");
        followed.play(steps);
        QVERIFY(GameAnalysis(followed.game()).hero().demigod);
        QCOMPARE(followed.game().piety.rows.size(), 1);
    }

    void aGameJoinedLateIsSettled_data()
    {
        QTest::addColumn<QString>("hero");
        QTest::addColumn<QString>("window");
        QTest::addColumn<qint64>("timeout");

        const QString conduct = "[Voluntary challenges:/You have been an atheist./";
        const QString log = "[Logged events:/Turn/1: Ada the lawful human female Valkyrie entered the dungeon/";
        QTest::newRow("an atheist") << "3.6.7 lawful" << conduct + "You have used no wishes." << 0LL;
        QTest::newRow("with wishes") << "3.6.7 lawful" << conduct + "You have used 2 wishes." << 298LL;
        QTest::newRow("no atheist") << "3.6.7 lawful" << "[Voluntary challenges:/You have used no wishes."
                                    << Range::endless;
        QTest::newRow("by the chronicle") << "5.0.0 lawful" << log + "80: made her first wish - \"a towel\"" << 0LL;
        QTest::newRow("which dates a late wish")
            << "5.0.0 lawful" << log + R"(80: wished for "a towel"/1290: wished for "an apple")" << 149LL;
        QTest::newRow("which tells of a prayer")
            << "5.0.0 lawful" << log + "400: rejected atheism with a prayer" << Range::endless;
    }

    void aGameJoinedLateIsSettled()
    {
        QFETCH(const QString, hero);
        QFETCH(const QString, window);
        FollowedGame followed(hero, false);
        followed.play(window);
        QTEST(GameAnalysis(followed.game()).hero().timeout.bounds().most, "timeout");
    }
};

YENDOR_TEST(DeedsTest)

} // namespace yendor

#include "deedstest.moc"
