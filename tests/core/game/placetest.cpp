#include "core/words/nowsummary.h"
#include "tests/core/game/pastedgame.h"
#include "tests/core/game/recordedgame.h"
#include "tests/support/testing.h"

namespace yendor {

class PlaceTest : public QObject
{
    Q_OBJECT

    static QString gehennomIn(const piety::Place& place)
    {
        return place.mayBeGehennom ? "maybe" : place.gehennom ? "yes" : "no";
    }

    static QString altarIn(const piety::Place& place)
    {
        return place.unnamed ? "unnamed" : place.mayHaveLeft ? "maybe" : keyOf(place.altar);
    }

    /// A game whose frames come as a recording gives them, a turn apart.
    struct Watched : test::PastedGame {
        Watched& see(int depth, const QString& message = {}, std::optional<read::HeroPosition> position = {})
        {
            watch(message, [&](read::Frame& frame) {
                frame.status.place = "Dlvl:" + QString::number(depth);
                frame.position = position;
            });
            return *this;
        }
    };

private slots:
    void onlyFiqHacksPanelListsTheFloor()
    {
        GameReader reader({.version = {GameVersion::NetHack500, true}});
        reader.readText(QString::fromUtf8(test::dataFile("pastes/curses-panel-on-altar.txt")));
        QCOMPARE(GameAnalysis(reader.game()).hero().place.altar, piety::Altar::Chaotic);
    }

    void gehennom_data()
    {
        QTest::addColumn<GameVersion>("version");
        QTest::addColumn<QStringList>("screens");
        QTest::addColumn<QString>("gehennom");

        const auto row = [](const char* name, const QStringList& screens, const char* gehennom,
                            GameVersion version = GameVersion::NetHack367) {
            QTest::newRow(name) << version << screens << gehennom;
        };
        const QString valley = "Dlvl:28 You arrive at the Valley of the Dead...";
        const QString cooler = "Dlvl:37 The heat and smoke are gone.";
        const QString overview = "The Dungeons of Doom: levels 1 to 27\n   Level 5:\n      A fountain.\n";
        row("a depth alone", {"Dlvl:27"}, "maybe");
        row("Ctrl-X, above", {"Dlvl:27", "Background:\n You are in the Dungeons of Doom, on level 27."}, "no");
        row("Ctrl-X, within", {"Dlvl:27", "Background:\n You are in Gehennom, on level 27."}, "yes");
        row("#turn fails", {"Dlvl:27", "Since you are in Gehennom, Tyr can't help you."}, "yes");
        row("#turn works", {"Dlvl:27", "Calling upon Tyr, you chant an arcane formula."}, "no");
        row("#overview", {"Dlvl:27", overview + "   Level 27: <- You are here.\n(end)"}, "no");
        row("the Valley", {valley}, "yes");
        row("above the Valley", {valley, "Dlvl:27"}, "no");
        row("below the Valley", {valley, "Dlvl:27", "Dlvl:29"}, "yes");
        row("Vlad's Tower", {"Dlvl:38", cooler}, "no");
        row("its top", {"Dlvl:38", cooler, "Dlvl:36", "Dlvl:35"}, "no");
        row("out of it", {"Dlvl:38", cooler, "Dlvl:38"}, "yes");
        row("Ctrl-X in it", {"Dlvl:35", "Background:\n You are in Vlad's Tower, on level 35."}, "no");
        row("#overview in it", {"Dlvl:35", overview + "Vlad's Tower:\n   Level 35: <- You are here.\n(end)"}, "no");
        row("down from an unknown floor", {"Dlvl:35", "You are in Vlad's Tower, on level 35.", "Dlvl:36"}, "maybe");
        row("hot again",
            {"Dlvl:35", "You are in Vlad's Tower, on level 35.", "Dlvl:36 It is hot here.  You smell smoke..."}, "yes");
        row("5.0.0 only hints", {"Dlvl:38", cooler}, "maybe", GameVersion::NetHack500);
        row("but Juiblex is never so deep", {valley, "Dlvl:38", cooler}, "no", GameVersion::NetHack500);
        row("Juiblex's swamp", {valley, "Dlvl:31", "Dlvl:32 The heat and smoke are gone."}, "yes",
            GameVersion::NetHack500);
    }

    void gehennom()
    {
        QFETCH(const GameVersion, version);
        QFETCH(const QStringList, screens);
        QTEST(gehennomIn(test::PastedGame(version).seeEach(screens).prayer().place), "gehennom");
    }

    void aWatchedHeroWouldHaveBeenGreeted()
    {
        QCOMPARE(gehennomIn(Watched().see(25).see(26).see(27).prayer().place), "no");
        // Escape at the fall's pause would skip the greeting.
        QCOMPARE(gehennomIn(Watched().see(26).see(26, "A trap door opens up under you!").see(27).prayer().place),
                 "maybe");
    }

    void aRecordingOfVladsTower()
    {
        const Game game = test::recordedGame("vlad-strangled");
        QCOMPARE(gehennomIn(GameAnalysis(game).prayer().place), "no");
    }

    void sokoban_data()
    {
        QTest::addColumn<QStringList>("screens");
        QTest::addColumn<QString>("sokoban");

        const auto row = [](const char* name, const QStringList& screens, const char* sokoban) {
            QTest::newRow(name) << screens << sokoban;
        };
        const QString overview = "Sokoban: levels 6 up to 5\n   Level 5: <- You are here.\n      %1.\n(end)";
        row("only ever down", {"Dlvl:5", "Dlvl:6"}, "no");
        row("up from too high", {"Dlvl:5", "Dlvl:4"}, "no");
        row("up from 7", {"Dlvl:7", "Dlvl:6", "Dlvl:5"}, "maybe");
        row("and down to it again", {"Dlvl:7", "Dlvl:6", "Dlvl:7"}, "no");
        row("a diagonal push", {"Dlvl:7", "Dlvl:6", "The boulder won't roll diagonally on this floor.", "Dlvl:5"},
            "yes");
        row("air currents", {"Dlvl:6", "Air currents pull you down into a pit!"}, "yes");
        row("Ctrl-X, in it", {"Dlvl:5", "Background:\n You are in Sokoban, on level 5."}, "yes");
        row("Ctrl-X, in the Mines", {"Dlvl:7", "Dlvl:6", "Background:\n You are in the Gnomish Mines, on level 6."},
            "no");
        row("unsolved", {"Dlvl:5", overview.arg("Unsolved")}, "yes");
        row("solved", {"Dlvl:5", overview.arg("Solved")}, "no");
    }

    void sokoban()
    {
        QFETCH(const QStringList, screens);
        QTEST(keyOf(test::PastedGame().seeEach(screens).game().reader.branches.sokoban()), "sokoban");
    }

    void aBareAltarIsNobodysUntilNamed()
    {
        using enum read::HeroPosition::Ground;
        const read::HeroPosition beside{{10, 5}, Floor};
        const read::HeroPosition on{{11, 5}, Altar};
        Watched game;
        game.see(3, {}, beside).see(3, {}, on);
        QCOMPARE(altarIn(game.prayer().place), "unnamed");
        QCOMPARE(altarIn(game.see(3, "The newt bites!", on).prayer().place), "unnamed");
        QVERIFY(qAbs(game.prayer().chance.most - (1.0 / 3)) < 1e-9);
        QCOMPARE(now::heroFacts(GameAnalysis(game.game())).last(), "On an altar");

        QCOMPARE(altarIn(game.see(3, "There is an altar to Odin (neutral) here.", on).prayer().place), "neutral");
        QVERIFY(game.see(3, {}, beside).prayer().chance.isCertain());
        QCOMPARE(altarIn(game.see(3, {}, on).prayer().place), "neutral");
        QCOMPARE(game.game().reader.altars.entries().size(), 1);

        game.see(3, {}, beside);
        QVERIFY(std::ranges::none_of(game.game().piety.rows, [](const piety::Row& row) {
            return std::holds_alternative<piety::Move>(row.event);
        }));

        game.see(4, {}, beside).see(4, "lawful altar", beside);
        QCOMPARE(altarIn(game.see(4, {}, on).prayer().place), "lawful");
    }

    void theStatusLineCanShowAnAltar()
    {
        test::PastedGame game(GameVersion::NetHack500);
        QCOMPARE(altarIn(game.see({}, "Altar").prayer().place), "unnamed");
        game.see("There is an altar to Tyr (lawful) here.", "Altar");
        QCOMPARE(altarIn(game.see({}, "Altar").prayer().place), "lawful");
    }

    void theOverviewListsAltars()
    {
        test::PastedGame game;
        game.see("The Dungeons of Doom: levels 1 to 9\n   Level 1: <- You are here.\n   Level 4:\n"
                 "      A general store, an altar to Tyr, a fountain.\n   Level 9:\n      A sink.\n(end)");
        const auto& altars = game.game().reader.altars.entries();
        QCOMPARE(altars.size(), 1);
        QCOMPARE(altars.first().level, "Dlvl:4");
        QCOMPARE(altarIn(altars.first().place), "lawful");
    }
};

YENDOR_TEST(PlaceTest)

} // namespace yendor

#include "placetest.moc"
