#include "core/amulet/json.h"
#include "core/amulet/verdict.h"
#include "core/game/question.h"
#include "core/game/write/amulets/boardeditor.h"
#include "core/words/amulet/identifyadvice.h"
#include "tests/core/game/pastedgame.h"
#include "tests/core/game/recordedgame.h"
#include "tests/support/testing.h"

namespace yendor::amulet {

class AmuletWatchTest : public QObject
{
    Q_OBJECT

    using Play = test::PastedGame;

    static QString signsOf(const Play& play, qsizetype amulet)
    {
        QStringList keys;
        for (const Observation observation : play.game().amulets.amulets.value(amulet).observations) {
            keys << observationKey(observation);
        }
        return keys.join(u' ');
    }

    static const Board& boardOf(const Play& play) { return play.game().amulets; }
    static bool isStrangling(const Play& play) { return play.game().status.strangling == true; }

    static Play carrying(GameVersion version = GameVersion::NetHack367)
    {
        return Play(version).see("m - a circular amulet\nn - a hexagonal amulet");
    }

    static Play wearing(GameVersion version = GameVersion::NetHack367)
    {
        return Play(version).see("m - a circular amulet (being worn)");
    }

private slots:
    void aRefusalCursesWhatWasTried_data()
    {
        QTest::addColumn<QString>("others");
        QTest::addColumn<QString>("question");
        QTest::addColumn<bool>("cursed");

        const QString ring = "Rings\nr - a jade ring (on left hand)\n(end)";
        QTest::newRow("all else is loose")
            << "Armor\nc - an uncursed +3 small shield (being worn)\nd - an apple\n(end)" << "" << true;
        QTest::newRow("a ring may be cursed") << ring << "" << false;
        QTest::newRow("the amulet was chosen") << ring << "What do you want to remove? [mr or ?*] m\n" << true;
        QTest::newRow("the ring was") << ring << "What do you want to remove? [mr or ?*] r\n" << false;
    }

    void aRefusalCursesWhatWasTried()
    {
        QFETCH(const QString, others);
        QFETCH(const QString, question);
        Play play(GameVersion::NetHack500);
        play.see("Amulets\nm - a circular amulet (being worn)\n" + others).see(question + "You can't.  It is cursed.");
        QTEST(boardOf(play).amulets.at(0).status() == Buc::Cursed, "cursed");
    }

    /// Each amulet was wished for in debug mode.
    void realPlayKeepsTheTrueType_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::newRow("500-amulet-put-on-by-menu") << Kind::Guarding;
        QTest::newRow("500-ring-after-amulet") << Kind::Esp;
        QTest::newRow("500-amulet-put-on-aloft") << Kind::Flying;
    }

    void realPlayKeepsTheTrueType()
    {
        QFETCH(const Kind, kind);
        Findings findings;
        Game game = test::recordedGame(QTest::currentDataTag());
        QCOMPARE(game.amulets.amulets.size(), 1);
        QVERIFY(BoardEditor(game.amulets, findings).kindsLeft(0).contains(kind));
    }

    void whileWorn_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("signs");
        QTest::addColumn<int>("doubts");

        const auto row = [](const char* message, const char* signs, int doubts = 0) {
            QTest::newRow(message) << message << signs << doubts;
        };
        row("The little dog eats a goblin corpse.  You fall asleep.", "fell-asleep");
        row("You suddenly fall asleep!", "");
        row("You fall asleep!", "");
        row("Magic spreads through your body as you digest the amulet.  You fall asleep.", "", 1);
        row("What do you want to eat? [d or ?*] d\nYou fall asleep.", "", 1);
        row("You read: \"Beware. You fall asleep. Really\".", "");
        row("You see here a dagger named Hm. You fall asleep.", "");
        row("You yawn.", "");
        row("The bolt of fire hits you!  But it reflects from your medallion!", "beam-reflected");
        row("The floating eye's gaze is reflected by your medallion.", "beam-reflected");
        row("The bolt of fire is disrupted by your amulet!", "beam-reflected");
        row("The bolt of fire hits you!  But it reflects from your shield!", "");
        row("The bolt of fire hits you!  For some reason you are not affected.", "");
        row("The bolt of fire hits you!--More--", "");
        row("The bolt of fire hits you!", "beam-not-reflected");
        row("The bolt of fire hits you!  Your cloak smoulders!", "beam-not-reflected");
        row("The sleep ray hits you!  The newt bites!", "", 1);
        row("The sleep ray bounces!  The sleep ray hits you!  The newt bites!", "beam-not-reflected");
        row("But wait...  Your medallion begins to glow!", "life-saved");
        row("But wait...  The gnome's medallion begins to glow!", "");
        row("The poison doesn't seem to affect you.", "", 1);
        row("You feel momentarily different.", "", 1);
        row("But you aren't drowning.", "water-breathed");
        row("You try to crawl out of the water.", "water-drowning");
        row("You're turning blue.", "worn-constricts");
        row("You are suddenly very feminine!", "");
    }

    void whileWorn()
    {
        QFETCH(const QString, message);
        const Play play = wearing().see(message);
        QTEST(signsOf(play, 0), "signs");
        QTEST(static_cast<int>(play.findings().doubts.size()), "doubts");
        QCOMPARE(signsOf(carrying().see(message), 0), "");
    }

    void aRayIsJudgedWhenTheActionHasEnded()
    {
        const QString hit = "The bolt of fire hits you!";
        QCOMPARE(signsOf(wearing().watch(hit), 0), "");
        QCOMPARE(signsOf(wearing().watch(hit).watch({}), 0), "beam-not-reflected");
        QCOMPARE(signsOf(wearing().watch(hit).watch("But it reflects from your medallion!", {}, false).watch({}), 0),
                 "beam-reflected");
        const auto pause = [](read::Frame& frame) { frame.paused = true; };
        QCOMPARE(signsOf(wearing().watch(hit).watch({}, pause, false).watch("The newt bites!"), 0), "");
    }

    void fiqhackNamesChangeBeforeItCrumbles()
    {
        Play play = carrying(GameVersion::FiqHack).watch("You are now wearing a hexagonal amulet.");
        play.watch("You are suddenly very feminine!", {}, false)
            .watch("The amulet disintegrates!", {}, false)
            .watch({});
        QCOMPARE(signsOf(play, 1), "worn-gender-change");
        QCOMPARE(boardOf(play).amulets[1].place, Place::Gone);
        QVERIFY(!play.game().reader.inventory.items.contains(u'n'));
    }

    void theWeakestSignGivesWay()
    {
        Play play = wearing().see("The bolt of fire hits you!  The newt bites!");
        QCOMPARE(signsOf(play.see("The bolt of cold hits you!  But it reflects from your medallion!"), 0),
                 "beam-reflected");
        QCOMPARE(signsOf(play.see("m - an amulet of ESP (being worn)"), 0), "");
        QVERIFY(deduce(boardOf(play), {GameVersion::NetHack367}).clash.isEmpty());
    }

    void fiqhackTellsOfACurseBeforeTheChange()
    {
        const QString cursed = "You are now wearing a circular amulet.  Oops!  That feels deathly cold.";
        Play play = carrying(GameVersion::FiqHack);
        play.see(cursed + "\nYou are suddenly very feminine!  The amulet disintegrates!");
        QCOMPARE(signsOf(play, 0), "worn-gender-change");
        QCOMPARE(boardOf(play).amulets[0].place, Place::Gone);
        QCOMPARE(signsOf(carrying(GameVersion::FiqHack).see(cursed), 0), "worn-no-message");
    }

    void fiqhackTakesOneOff()
    {
        const Play play =
            wearing(GameVersion::FiqHack).see("You take off your circular amulet.").see("You fall asleep.");
        QVERIFY(!boardOf(play).wornAmulet());
        QCOMPARE(boardOf(play).amulets[0].status(), Buc::Noncursed);
        QCOMPARE(signsOf(play, 0), "");
    }

    void aRandomCurseLeavesItsStatusUnknownUntilItIsSeen()
    {
        const QString listed = "m - an uncursed circular amulet";
        Play play = Play().see(listed).see("You feel a malignant aura surround you.");
        QCOMPARE(boardOf(play).amulets[0].status(), Buc::Unknown);
        QCOMPARE(boardOf(play.see(listed)).amulets[0].status(), Buc::Uncursed);
        play.see("You feel as if you need some help.--More--")
            .see("You feel a malignant aura surround the magic-absorbing blade.");
        QCOMPARE(boardOf(play).amulets[0].status(), Buc::Uncursed);
    }

    void fiqhackStranglesAndPrayerSaves()
    {
        Play play = carrying(GameVersion::FiqHack);
        play.see("<What do you want to wear? [mn or ?*]: m>  It constricts your throat!\n"
                 "You are now wearing a circular amulet.  Oops!  That feels deathly cold.",
                 "Breath");
        QVERIFY(isStrangling(play));
        QCOMPARE(boardOf(play).wornAmulet(), 0);
        QCOMPARE(boardOf(play).amulets[0].status(), Buc::Cursed);
        QCOMPARE(signsOf(play, 0), "worn-constricts");

        play.see("m - a cursed circular amulet (being wo\nn - a hexagonal amulet {20}", "Breath");
        QCOMPARE(boardOf(play).wornAmulet(), 0);

        play.see("You feel that Tyr is pleased.  Your amulet vanishes!");
        QVERIFY(!isStrangling(play) && !boardOf(play).wornAmulet());
        QCOMPARE(boardOf(play).amulets[0].place, Place::Gone);
        QCOMPARE(boardOf(play).appearancesCarried(), (QList{Appearance::Circular, Appearance::Hexagonal}));
    }

    void fiqhackNamesTheTypeAsItComesOff()
    {
        Play play = carrying(GameVersion::FiqHack);
        play.see("<What do you want to wear? [mn or ?*]: n>  It constricts your throat!--More--");
        play.see("You are now wearing a hexagonal amulet.  You can breathe more easily!\n"
                 "You were wearing an amulet of strangulation.");
        QVERIFY(!isStrangling(play));
        QCOMPARE(boardOf(play).identities, (QList<Identity>{{{Appearance::Hexagonal}, Kind::Strangulation}}));
    }

    void breathMayBeWater()
    {
        const Play play = wearing(GameVersion::FiqHack).see("You can not breathe here!", "Breath").see({}, "Breath");
        QVERIFY(!isStrangling(play));
        QCOMPARE(signsOf(play, 0), "water-drowning");
    }

    void netHackNamesItOnTheNextScreen()
    {
        Play play = carrying().see("n - a hexagonal amulet (being worn).");
        play.see("It constricts your throat!--More--", "Strngl");
        QCOMPARE(signsOf(play, 1), "worn-no-message");
        play.see("m - an amulet of strangulation (being worn).", "Strngl");
        QCOMPARE(boardOf(play).wornAmulet(), 0);
        QCOMPARE(signsOf(play, 0), "worn-constricts");
    }

    void aMissedScreenBlamesNoOtherAmulet()
    {
        const Play play =
            carrying().see("It constricts your throat!--More--", "Strngl").see("n - a hexagonal amulet (being worn).");
        QVERIFY(!isStrangling(play));
        QCOMPARE(signsOf(play, 1), "worn-no-message");
    }

    void theStatusLineMayHaveNoWordForIt()
    {
        for (const GameVersion version : {GameVersion::NetHack343, GameVersion::NetHack500}) {
            Play play = carrying(version).watch("It constricts your throat!");
            for (int turn = 1; turn <= 6; ++turn) {
                QVERIFY(isStrangling(play.watch({})));
            }
            QVERIFY(!isStrangling(play.watch({})));
        }
    }

    void theStatusLineMayLoseTheWord()
    {
        const auto showWord = [](read::Frame& frame) { frame.status.conditions.set(read::Condition::Strangling); };
        QVERIFY(
            isStrangling(carrying(GameVersion::NetHack500).watch("It constricts your throat!", showWord).watch({})));
    }

    void silenceCanBeAmbiguous()
    {
        const QString line = "m - a circular amulet (being worn).";
        const auto polymorph = [](read::Frame& frame) {
            frame.status.levelLabel = read::StatusLine::LevelLabel::HitDice;
        };
        QCOMPARE(signsOf(carrying().see(line + "--More--"), 0), "");
        QCOMPARE(signsOf(carrying().watch(line, polymorph).watch({}), 0), "");
        QCOMPARE(signsOf(carrying(GameVersion::NetHack343).watch(line, polymorph).watch({}), 0), "worn-no-message");
        QCOMPARE(signsOf(carrying(GameVersion::NetHack500).paste(line), 0), "");
        QCOMPARE(signsOf(carrying(GameVersion::NetHack500).see(line), 0), "worn-no-message");
        QCOMPARE(signsOf(carrying(GameVersion::NetHack500).see(line + "--More--").see("You are now in flight."), 0),
                 "worn-flying");

        Play play = carrying(GameVersion::NetHack500).watch(line);
        play.armourClass = 4;
        QCOMPARE(signsOf(play.watch({}), 0), "worn-ac-improved");
    }

    void changeIsNamedByWhatIsMissing()
    {
        const QString change = "You are suddenly very feminine!  The amulet disintegrates!";
        Play play = carrying().see(change);
        QCOMPARE(signsOf(play, 0) + signsOf(play, 1), "");
        play.see("Amulets\nn - a hexagonal amulet\nWeapons\na - a dagger\n(end)");
        QCOMPARE(signsOf(play, 0), "worn-gender-change");

        QCOMPARE(signsOf(carrying(GameVersion::FiqHack).see("<What do you want to wear? [mn or ?*]: n>  " + change), 1),
                 "worn-gender-change");
        QCOMPARE(signsOf(carrying(GameVersion::NetHack500).see("n - an amulet of change (being worn).  " + change), 1),
                 "worn-gender-change");
    }

    void aNewAmuletInheritsNothingFromADestroyedOne()
    {
        Play play = Play().see("m - an uncursed circular amulet (being worn)").see("Your amulet vanishes!");
        play.see("m - a circular amulet");
        QCOMPARE(boardOf(play).amulets.size(), 2);
        QCOMPARE(boardOf(play).amulets[1].status(), Buc::Unknown);
    }

    void oneThatHasBeenWornIsNotToBeTriedAgain()
    {
        const Play play = carrying().seeEach(
            {"m - a circular amulet (being worn).", "You were wearing a circular amulet.", "You fall asleep."});
        QCOMPARE(signsOf(play, 0), "worn-no-message");
        QCOMPARE(boardOf(play).amulets[0].status(), Buc::Noncursed);
        const auto verdict = verdictOn(0, boardOf(play), deduceBothWays(boardOf(play), {GameVersion::NetHack367}));
        QCOMPARE(words::riskAdvice(verdict.value()).headline, "May nap");
    }

    void aSecondOfAKnownTypeIsWarnedOf_data()
    {
        QTest::addColumn<QStringList>("screens");
        QTest::newRow("its appearance is known")
            << QStringList{"m - a circular amulet.", "m - an amulet of strangulation."};
        QTest::newRow("it is not") << QStringList{"m - an amulet of strangulation."};
    }

    void aSecondOfAKnownTypeIsWarnedOf()
    {
        QFETCH(const QStringList, screens);
        const Play play = Play().seeEach(screens).see("p - an amulet of strangulation.");
        const auto choices = wearChoices(play.game(), "What do you want to put on? [mp or ?*]");
        QCOMPARE(choices.size(), 2);
        QCOMPARE(choices.last().specimen.letter, u'p');
        QCOMPARE(choices.last().stance, Stance::Strangles);
    }

    void theBoardFollowsThePack()
    {
        Play play = carrying().see("The water nymph stole a circular amulet.");
        QCOMPARE(boardOf(play).amulets[0].place, Place::Left);
        play.see("x - a circular amulet.").see("Your circular amulet glows with a light blue aura.");
        QCOMPARE(boardOf(play).amulets.size(), 2);
        QVERIFY(boardOf(play).amulets[0].isInPack());
        QCOMPARE(boardOf(play).amulets[0].status(), Buc::Blessed);
    }

    void removeCurseLeavesItsStatusOpen()
    {
        Play play =
            carrying().see("It constricts your throat!  m - an amulet of strangulation (being worn).", "Strngl");
        QCOMPARE(boardOf(play.see("You can't.  It is cursed.", "Strngl")).amulets[0].status(), Buc::Cursed);
        QCOMPARE(boardOf(play.see("You feel like someone is helping you.", "Strngl")).amulets[0].status(),
                 Buc::Unknown);
    }

    void monstersAndPetsTell()
    {
        QCOMPARE(signsOf(Play().see("The soldier puts on an oval amulet."), 0), "monster-wore");
        const Play play = Play().see("Your kitten steps reluctantly over an oval amulet.");
        QCOMPARE(boardOf(play).amulets[0].status(), Buc::Cursed);
        QVERIFY(boardOf(play).appearancesCarried().isEmpty());
    }

    void aPriestSeesNoUncursed()
    {
        Play play(GameVersion::NetHack367, "Priest", "Aspirant");
        play.see("j - a concave amulet\nk - a cursed square amulet").see("The soldier puts on an oval amulet.");
        QCOMPARE(boardOf(play).amulets[0].status(), Buc::Uncursed);
        QCOMPARE(boardOf(play).amulets[1].status(), Buc::Cursed);
        QCOMPARE(boardOf(play).amulets[2].status(), Buc::Unknown);
    }
};

YENDOR_TEST(AmuletWatchTest)

} // namespace yendor::amulet

#include "amuletwatchtest.moc"
