#include "core/game/write/amuletwatch.h"
#include "core/amulet/deduction.h"
#include "core/amulet/json.h"
#include "tests/support/testing.h"

namespace yendor::amulet {

class AmuletWatchTest : public QObject
{
    Q_OBJECT

    /// A game that is saved and opened again after every screen.
    struct Play {
        std::optional<GameVersion> version = GameVersion::NetHack367;
        WatchResult last{};

        /// `shown` is an inventory, or old messages.
        Play& see(Sighting sighting, const QStringList& shown = {})
        {
            sighting.listed = readMentions(shown + sighting.messages);
            last =
                watch(last.board, sighting, hiddenAppearancesIn(sighting.listed, last.board), last.strangling, version);
            last.board = readBoard(JsonField(toJson(last.board)));
            return *this;
        }

        Play& hear(const QStringList& messages) { return see({.messages = messages}); }

        [[nodiscard]] QString signs(qsizetype amulet) const
        {
            QStringList keys;
            for (const Observation observation : last.board.amulets.value(amulet).observations) {
                keys << observationKey(observation);
            }
            return keys.join(u' ');
        }
    };

    static Play carrying(std::optional<GameVersion> version)
    {
        return Play{version}.see({.strangling = false, .armourClass = 6},
                                 {"m - a circular amulet", "n - a hexagonal amulet"});
    }

private slots:
    void whileWorn_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("signs");
        QTest::addColumn<int>("doubts");

        const auto row = [](const char* message, const char* signs, int doubts = 0) {
            QTest::newRow(message) << message << signs << doubts;
        };
        row("The little dog eats a goblin corpse. You fall asleep.", "fell-asleep");
        row("You suddenly fall asleep!", "");
        row("You fall asleep!", "");
        row("Magic spreads through your body as you digest the amulet. You fall asleep.", "", 1);
        row("You read: \"Beware. You fall asleep. Really\".", "");
        row("You see here a dagger named Hm. You fall asleep.", "");
        row("You yawn.", "");
        row("The bolt of fire hits you! But it reflects from your medallion!", "beam-reflected");
        row("The floating eye's gaze is reflected by your medallion.", "beam-reflected");
        row("The bolt of fire is disrupted by your amulet!", "beam-reflected");
        row("The bolt of fire hits you! But it reflects from your shield!", "");
        row("The bolt of fire hits you! For some reason you are not affected.", "");
        row("The bolt of fire hits you!", "");
        row("The bolt of fire hits you! Your cloak smoulders!", "beam-not-reflected");
        row("The sleep ray hits you! The newt bites!", "", 1);
        row("The sleep ray bounces! The sleep ray hits you! The newt bites!", "beam-not-reflected");
        row("But wait... Your medallion begins to glow!", "life-saved");
        row("But wait... The gnome's medallion begins to glow!", "");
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
        const Play play = Play().see({}, {"m - a circular amulet (being worn)"}).hear({message});
        QTEST(play.signs(0), "signs");
        QTEST(static_cast<int>(play.last.doubts.size()), "doubts");
        QCOMPARE(carrying(GameVersion::NetHack367).hear({message}).signs(0), "");
    }

    void fiqhackStranglesAndPrayerSaves()
    {
        const QStringList wearing{"<What do you want to wear? [mn or ?*]: m>", "It constricts your throat!",
                                  "You are now wearing a circular amulet. Oops! That feels deathly cold."};
        Play play = carrying(GameVersion::FiqHack).see({.messages = wearing, .strangling = true});
        QVERIFY(play.last.strangling);
        QCOMPARE(play.last.board.wornAmulet(), 0);
        QCOMPARE(play.last.board.amulets[0].status(), Buc::Cursed);
        QCOMPARE(play.signs(0), "worn-constricts");

        play.see({.strangling = true}, {"m - a cursed circular amulet (being wo", "n - a hexagonal amulet {20}"});
        QCOMPARE(play.last.board.wornAmulet(), 0);

        play.see({.messages = {"You feel that Hermes is pleased. Your amulet vanishes!"}, .strangling = false},
                 wearing + QStringList{"n - a hexagonal amulet {20}"});
        QVERIFY(!play.last.strangling && !play.last.board.wornAmulet());
        QCOMPARE(play.last.board.amulets.size(), 2);
        QCOMPARE(play.last.board.amulets[0].place, Place::Gone);
        QCOMPARE(play.last.board.appearancesCarried(), (QList{Appearance::Circular, Appearance::Hexagonal}));
    }

    void fiqhackNamesTheTypeAsItComesOff()
    {
        Play play = carrying(GameVersion::FiqHack);
        play.see(
            {.messages = {"<What do you want to wear? [mn or ?*]: n>", "It constricts your throat!"}, .paused = true});
        play.hear({"You are now wearing a hexagonal amulet.", "You can breathe more easily!",
                   "You were wearing an amulet of strangulation."});
        QVERIFY(!play.last.strangling);
        QCOMPARE(play.last.board.identities, (QList<Identity>{{{Appearance::Hexagonal}, Kind::Strangulation}}));
        QVERIFY(deduce(play.last.board, {GameVersion::FiqHack}).clash.isEmpty());
    }

    void breathMayBeWater()
    {
        Play play = Play{GameVersion::FiqHack}.see({}, {"m - a circular amulet (being worn)"});
        play.see({.messages = {"You can not breathe here!"}, .strangling = true});
        play.see({.strangling = true});
        QVERIFY(!play.last.strangling);
        QCOMPARE(play.signs(0), "water-drowning");
    }

    void vanillaNamesItOnTheNextScreen()
    {
        Play play = carrying(GameVersion::NetHack367).hear({"n - a hexagonal amulet (being worn)."});
        play.see({.messages = {"It constricts your throat!"}, .paused = true, .strangling = true});
        QCOMPARE(play.signs(1), "worn-no-message");
        play.see({.messages = {"m - an amulet of strangulation (being worn)."}, .strangling = true});
        QCOMPARE(play.last.board.wornAmulet(), 0);
        QCOMPARE(play.signs(0), "worn-constricts");
    }

    void aMissedScreenBlamesNoOtherAmulet()
    {
        Play play = carrying(GameVersion::NetHack367);
        play.see({.messages = {"It constricts your throat!"}, .paused = true, .strangling = true});
        play.see({.messages = {"n - a hexagonal amulet (being worn)."}, .strangling = false});
        QVERIFY(!play.last.strangling);
        QCOMPARE(play.signs(1), "worn-no-message");
    }

    void anIdentifiedStranglerNeedsNoRow()
    {
        const Play play =
            Play().see({.messages = {"e - a cursed amulet of strangulation (being worn)."}, .strangling = true});
        QVERIFY(play.last.strangling);
        QCOMPARE(play.last.board.reader.otherWorn, Buc::Cursed);
    }

    void oldVersionsHaveNoStatusWord()
    {
        Play play = carrying(GameVersion::NetHack343);
        QVERIFY(
            play.see({.messages = {"It constricts your throat!"}, .strangling = false, .turn = 10}).last.strangling);
        QVERIFY(play.see({.strangling = false, .turn = 15}).last.strangling);
        QVERIFY(!play.see({.strangling = false, .turn = 17}).last.strangling);
    }

    void silenceCanBeAmbiguous()
    {
        const QStringList line{"m - a circular amulet (being worn)."};
        QCOMPARE(carrying(GameVersion::NetHack367).see({.messages = line, .paused = true}).signs(0), "");
        QCOMPARE(carrying(GameVersion::NetHack367).see({.messages = line, .polymorphed = true}).signs(0), "");
        QCOMPARE(carrying(GameVersion::NetHack343).see({.messages = line, .polymorphed = true}).signs(0),
                 "worn-no-message");
        QCOMPARE(carrying(GameVersion::NetHack500).hear(line).signs(0), "");
        QCOMPARE(carrying(GameVersion::NetHack500).see({.messages = line, .armourClass = 6}).signs(0),
                 "worn-no-message");
        QCOMPARE(carrying(GameVersion::NetHack500).see({.messages = line, .armourClass = 4}).signs(0),
                 "worn-ac-improved");
        QCOMPARE(carrying(GameVersion::NetHack500)
                     .see({.messages = line, .paused = true})
                     .hear({"You are now in flight."})
                     .signs(0),
                 "worn-flying");
    }

    void changeIsNamedByWhatIsMissing()
    {
        const QString change = "You are suddenly very feminine! The amulet disintegrates!";
        Play play = carrying(GameVersion::NetHack367).hear({change});
        QCOMPARE(play.signs(0) + play.signs(1), "");
        QCOMPARE(play.see({}, {"n - a hexagonal amulet"}).signs(0), "worn-gender-change");

        QCOMPARE(carrying(GameVersion::FiqHack).hear({"<What do you want to wear? [mn or ?*]: n>", change}).signs(1),
                 "worn-gender-change");
        QCOMPARE(carrying(GameVersion::NetHack500).hear({"n - an amulet of change (being worn). " + change}).signs(1),
                 "worn-gender-change");
    }

    void aNewAmuletInheritsNothingFromADestroyedOne()
    {
        Play play = Play().see({}, {"m - an uncursed circular amulet (being worn)"}).hear({"Your amulet vanishes!"});
        play.see({}, {"m - a circular amulet"});
        QCOMPARE(play.last.board.amulets.size(), 2);
        QCOMPARE(play.last.board.amulets[1].status(), Buc::Unknown);
    }

    void nothingIsCreditedOnceItIsOff()
    {
        const QString line = "m - a circular amulet (being worn).";
        Play play = carrying(GameVersion::NetHack367).hear({line, "You were wearing a circular amulet."});
        play.see({.messages = {"You fall asleep."}}, {line});
        QCOMPARE(play.signs(0), "worn-no-message");
        QCOMPARE(play.last.board.amulets[0].status(), Buc::Noncursed);
    }

    void monstersAndPetsTell()
    {
        QCOMPARE(Play().hear({"The soldier puts on an oval amulet."}).signs(0), "monster-wore");
        const Play play = Play().hear({"Your kitten steps reluctantly over an oval amulet."});
        QCOMPARE(play.last.board.amulets[0].status(), Buc::Cursed);
        QVERIFY(play.last.board.appearancesCarried().isEmpty());
    }

    void aPriestSeesNoUncursed()
    {
        const Play play = Play().see({.messages = {"The soldier puts on an oval amulet."}, .priest = true},
                                     {"j - a concave amulet", "k - a cursed square amulet"});
        QCOMPARE(play.last.board.amulets[0].status(), Buc::Uncursed);
        QCOMPARE(play.last.board.amulets[1].status(), Buc::Cursed);
        QCOMPARE(play.last.board.amulets[2].status(), Buc::Unknown);
    }
};

YENDOR_TEST(AmuletWatchTest)

} // namespace yendor::amulet

#include "amuletwatchtest.moc"
