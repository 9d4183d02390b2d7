#include "core/game/gamereader.h"
#include "core/storage/gamejson.h"
#include "core/words/emergencyadvice.h"
#include "core/words/nowsummary.h"
#include "tests/support/testing.h"

namespace yendor {

/// Counts and cures are from each game's source, as the tables cite it.
class EmergencyTest : public QObject
{
    Q_OBJECT

    /// Prayer in major trouble is too soon until turn 101, and safe from then on.
    static constexpr int tooSoon = 20;
    static constexpr int safe = 400;

    struct Hero {
        GameVersion version = GameVersion::NetHack367;
        QStringList pack{};
        int turn = tooSoon;
        int hp = 90;
        QString alignment = "Lawful";
    };

    static QString screen(const Hero& hero, const QString& message, const QString& words, int turn)
    {
        return QString("%1\n\n\nAda the Initiate  St:18 Dx:9 Co:17 In:8 Wi:9 Ch:7 %2\n"
                       "%6 $:0 HP:%3(90) Pw:2(2) %7:6 Xp:6/400 T:%4 %5\n")
            .arg(message, hero.alignment)
            .arg(hero.hp)
            .arg(turn)
            .arg(words, isNetHack(hero.version) ? "Dlvl:1" : "Dungeons:1", isNetHack(hero.version) ? "AC" : "Def");
    }

    /// Each screen is a message, a bar and the status words, a turn after the last.
    static GameAnalysis after(const Hero& hero, const QStringList& screens)
    {
        Game game;
        game.chooseVersion(hero.version);
        GameReader reader(game);
        const QString name = isNetHack(hero.version) ? "NetHack" : "FIQHack";
        const QString welcome = "Hello Ada, welcome to %1!  You are a %2 female human Monk.";
        reader.readText(screen(hero, welcome.arg(name, hero.alignment.toLower()), {}, 1));
        if (!hero.pack.isEmpty()) {
            reader.readText(" Armor\n r - an uncursed +1 robe (being worn)\n Tools\n " + hero.pack.join("\n ")
                            + "\n (end)\n");
        }
        int turn = hero.turn;
        for (const QString& each : screens) {
            reader.readText(screen(hero, each.section(u'|', 0, 0), each.section(u'|', 1), turn++));
        }
        return GameAnalysis(reader.game());
    }

private slots:
    void troubleAndCount_data()
    {
        QTest::addColumn<GameVersion>("version");
        QTest::addColumn<QStringList>("screens");
        QTest::addColumn<QString>("found");

        using enum GameVersion;
        const auto row = [](const char* name, GameVersion version, const QStringList& screens, const char* found) {
            QTest::newRow(name) << version << screens << found;
        };
        const QString slowing = "You are slowing down.";
        row("all is well", NetHack367, {"|Hungry Conf"}, "");
        row("stoning", NetHack367, {slowing + "|Stone"}, "stoning 2");
        row("stiffening", NetHack500, {slowing + "|Stone", "Your limbs are stiffening.|Sto"}, "stoning 1");
        row("paralysed", NetHack367, {"Your limbs have turned to stone.|Stone"}, "stoning 0");
        row("stoning with no word", NetHack343, {slowing}, "stoning 2");
        row("and its cure", NetHack343, {slowing, "You feel limber!"}, "");
        row("a cure that was not seen", NetHack343, {slowing, "", "", "", "", "", "", ""}, "");
        row("the word has gone", NetHack367, {slowing + "|Stone", ""}, "");
        row("FIQHack's stoning", FiqHack, {slowing + "|Petrify"}, "stoning 2");
        row("slime", NetHack343, {"You are turning a little green.|Slime"}, "sliming 8");
        row("a silent turn of slime", NetHack367, {"Your limbs are getting oozy.|Slime", "|Slime"}, "sliming 5");
        row("strangling", NetHack367, {"It constricts your throat!|Strngl"}, "strangling 5");
        row("by Constitution", FiqHack, {"It constricts your throat!|Breath"}, "strangling");
        row("strangling with no word", NetHack343, {"It constricts your throat!", "You find it hard to breathe."},
            "strangling 4");
        row("lava with no word", NetHack367, {"You sink into the lava, but it only burns slightly!", ""}, "lava 10");
        row("out of it", NetHack367,
            {"You sink into the lava, but it only burns slightly!", "You pull yourself to the edge of the lava."}, "");
        row("food poisoning", NetHack367, {"You feel deathly sick.|FoodPois"}, "illness 9");
        row("disease", NetHack367, {"You feel deathly sick.|TermIll", "|TermIll"}, "illness 18");
        row("its start was not seen", NetHack367, {"|FoodPois"}, "illness");
        row("Death's door", NetHack500, {"You are at Death's door.|TermIll"}, "illness 2");
        row("the worst leads", NetHack367, {"You feel feverish.|Weak"}, "hunger");
        row("lycanthropy", NetHack367, {"You feel feverish.", "You kill the newt!"}, "lycanthropy");
        row("by a meal", NetHack343, {"You finish eating the werejackal corpse."}, "lycanthropy");
        row("from a tin", NetHack500, {"You consume stir fried wererat."}, "lycanthropy");
        row("purified", NetHack500, {"You feel feverish.", "You feel purified."}, "");
        const QString praying = "You begin praying to Shan Lai Ching.  You are surrounded by a shimmering light.|Weak";
        const QString fed = "You feel that Shan Lai Ching is pleased.  Your stomach feels content.";
        row("a prayer mended only hunger", NetHack367, {"You feel feverish.|Weak", praying, fed, "", "", ""},
            "lycanthropy");
        row("its answer was missed", NetHack367, {"You feel feverish.|Weak", praying, "", "", "", ""}, "");
        row("cancelled", FiqHack, {"|Cancelled"}, "other");
    }

    void troubleAndCount()
    {
        QFETCH(const GameVersion, version);
        QFETCH(const QStringList, screens);
        const GameAnalysis analysis = after({version}, screens);
        const auto emergency = emergencyOf(analysis);
        const QString count = emergency && emergency->actionsLeft ? QString(" %1").arg(*emergency->actionsLeft) : "";
        QTEST(emergency ? keyOf(emergency->trouble) + count : QString(), "found");
        QCOMPARE(analysis.game().piety.trouble == piety::Trouble::Major, emergency.has_value());
        QVERIFY(readGame(parseGameText(gameText(analysis.game()))).troubles == analysis.game().troubles);
    }

    void bestWayOut_data()
    {
        QTest::addColumn<Hero>("hero");
        QTest::addColumn<QString>("screen");
        QTest::addColumn<QString>("best");

        using enum GameVersion;
        const auto row = [](const char* name, const Hero& hero, const QString& screen, const char* best) {
            QTest::newRow(name) << hero << screen << best;
        };
        const QString stoning = "You are slowing down.|Stone";
        const QString sliming = "You are turning a little green.|Slime";
        const QString ill = "You feel deathly sick.|FoodPois";
        const QString choking = "It constricts your throat!|Strngl";
        const QString lastBreath = "You're turning blue.|Strngl";
        const QString lamp = "a - an oil lamp";
        const QString lizard = "k - 2 lizard corpses";
        const QString horn = "h - an uncursed unicorn horn";
        const QString holy = "w - a potion of holy water";
        const QString noose = "f - a cursed amulet of strangulation (being worn)";
        row("a sure cure saves the prayer", {.pack = {lizard}, .turn = safe}, stoning, "Eat the lizard corpse [e] [k]");
        row("acid", {.pack = {"m - a potion of acid"}}, stoning, "Quaff the potion of acid [q] [m]");
        row("acid that may kill", {.pack = {"m - a potion of acid"}, .turn = safe, .hp = 7}, stoning, "Pray [#pray]");
        row("nothing carried", {.pack = {lamp}}, stoning, "Find a lizard corpse");
        row("the pack is not known", {}, stoning, "Check your pack [i]");
        row("but prayer is safe", {.turn = safe}, stoning, "Pray");
        row("no swallowing", {.pack = {lizard, noose}}, stoning + " Strngl", "Find a lizard corpse");
        row("fire", {.pack = {"z - a wand of fire (0:3)"}}, sliming, "Zap the wand of fire at yourself [z] [z] [.]");
        row("an empty wand", {.pack = {"z - a wand of fire (0:0)"}}, sliming, "Find fire");
        row("the scroll burns less", {.pack = {"b - a wand of fire", "s - a scroll of fire"}, .hp = 30}, sliming,
            "Read");
        row("but not when confused", {.pack = {"s - a scroll of fire"}}, sliming + " Conf", "Find fire");
        row("a horn, with time", {.pack = {horn}, .turn = safe}, ill, "Apply the unicorn horn [a] [h]");
        row("a horn, with none", {NetHack500, {horn}, safe}, "You are at Death's door.|TermIll", "Pray");
        row("FIQHack's weaker horn", {FiqHack, {horn, "l - a eucalyptus leaf"}}, ill, "Eat the eucalyptus leaf");
        row("a cursed horn", {.pack = {"h - a cursed unicorn horn"}}, ill, "Find a unicorn horn");
        row("healing must be blessed", {.pack = {"p - an uncursed potion of healing"}}, ill, "Find");
        row("holy water", {.pack = {holy}}, ill, "Quaff the potion of holy water [q] [w]");
        row("not for a chaotic", {.pack = {holy}, .alignment = "Chaotic"}, ill, "Find");
        row("an untested amulet", {.turn = safe}, choking, "Try to take off the amulet [R]");
        row("a cursed one", {.pack = {holy}}, "It constricts your throat!  " + noose + ".|Strngl",
            "Dip the amulet in holy water [#dip] [f] [w]");
        row("too late for two steps", {.pack = {noose, holy}, .turn = safe}, lastBreath, "Pray");
        row("lava", {}, "You sink into the lava, but it only burns slightly!", "Keep moving");
        row("a meal first", {.pack = {"b - an apple", "d - a food ration"}}, "|Weak", "Eat the food ration [e] [d]");
        row("prayer before a snack", {.pack = {"b - an apple"}, .turn = safe}, "|Weak", "Pray");
        row("no waiting while starving", {.pack = {lamp}}, "|Fainting", "Find food");
        row("wounds", {.pack = {"p - a potion of extra healing"}, .hp = 4}, "", "Quaff the potion of extra healing");
        row("wolfsbane", {.pack = {"s - 2 sprigs of wolfsbane"}}, "You feel feverish.", "Eat the sprig of wolfsbane");
        row("lycanthropy can wait", {.pack = {lamp}}, "You feel feverish.", "Wait 81 turns, then pray");
    }

    void bestWayOut()
    {
        QFETCH(const Hero, hero);
        QFETCH(const QString, screen);
        QFETCH(const QString, best);
        const now::Alert alert = now::alertFor(after(hero, {screen})).value_or(now::Alert());
        QCOMPARE(alert.advice.headline.left(best.size()), best);
    }

    void anAmuletThatMayBeUncursedIsTriedAgain()
    {
        const Hero hero{.pack = {"s - 2 uncursed scrolls of remove curse"}};
        QStringList screens{"It constricts your throat!  f - a cursed amulet of strangulation (being worn).|Strngl"};
        const auto best = [&] { return now::alertFor(after(hero, screens))->advice.headline; };
        QVERIFY_HAS(best(), "Read the scroll of remove curse [r] [s]");
        screens << "You feel like someone is helping you.  You find it hard to breathe.|Strngl";
        QVERIFY_HAS(best(), "off the amulet [R]");
    }

    void anOfferingMakesPrayerSafe()
    {
        // A lizard takes 7 * 300 / 24 = 87 off a timeout of 211. Source: pray.c, dosacrifice().
        const Hero hero{.pack = {"k - a lizard corpse"}, .turn = 90};
        const QString ill = "You feel deathly sick.|FoodPois";
        const auto best = [&](const QString& altar) {
            return now::alertFor(after(hero, {"There is an altar to " + altar + " here.  " + ill}))->advice.headline;
        };
        QCOMPARE(best("Shan Lai Ching (lawful)"), "Offer the lizard corpse [#offer] [k], then pray");
        QVERIFY_HAS(best("Huan Ti (chaotic)"), "Find");
    }

    void anotherGodsAltarIsLeftFirst()
    {
        const QString screen = "There is an altar to Huan Ti (chaotic) here.  You are slowing down.|Stone";
        QCOMPARE(now::alertFor(after({.turn = safe}, {screen}))->advice.headline,
                 "Step off this altar, then pray [#pray]");
    }

    void theVerdictAdvisesNoWaitWhileStarving()
    {
        QVERIFY_HAS(now::prayerAnswer(after({}, {"|Hungry"})).text(), "Wait");
        QVERIFY(!now::prayerAnswer(after({}, {"|Fainting"})).text().contains("Wait"));
    }

    void aTypedTroubleRaisesNoAlert()
    {
        Game game = after({}, {""}).game();
        game.piety.trouble = piety::Trouble::Major;
        QVERIFY(!now::alertFor(GameAnalysis(game)));
    }
};

YENDOR_TEST(EmergencyTest)

} // namespace yendor

#include "emergencytest.moc"
