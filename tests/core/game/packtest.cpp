#include "core/piety/ledger/tally.h"
#include "tests/core/game/pastedgame.h"
#include "tests/support/testing.h"

namespace yendor {

class PackTest : public QObject
{
    Q_OBJECT

    static QString summaryOf(const read::Item& item)
    {
        QStringList fields{item.count > 1 ? QString::number(item.count) : QString(),
                           item.buc == read::Buc::Unknown ? QString() : keyOf(item.buc),
                           item.name,
                           item.named.isEmpty() ? QString() : "named=" + item.named,
                           item.charges ? "charges=" + QString::number(*item.charges) : QString(),
                           item.worn ? "worn" : "",
                           item.wielded ? "wielded" : ""};
        fields.removeAll(QString());
        return fields.join(u' ');
    }

    static QString summaryOf(const read::Inventory& inventory)
    {
        QStringList items;
        for (auto item = inventory.items.begin(); item != inventory.items.end(); ++item) {
            items << QString(item.key()) + (item->mayBeGone ? "? " : " ") + summaryOf(*item);
        }
        return items.join("; ");
    }

    static QString list(const QString& entries, const QString& end = "(end)")
    {
        return "Weapons\na - a +1 long sword (weapon in hand)\nComestibles\n" + entries + u'\n' + end;
    }

private slots:
    void readsAnItem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("item");

        const auto row = [](const char* text, const char* item) { QTest::newRow(text) << text << item; };
        row("2 uncursed lizard corpses {20}", "2 uncursed lizard corpse");
        row("3 potions of holy water", "3 blessed potion of holy water");
        row("2 scrolls labeled ELAM EBOW", "2 scroll labeled ELAM EBOW");
        row("2 eucalyptus leaves", "2 eucalyptus leaf");
        row("the blessed rustproof +6 Excalibur (weapon in hand)", "blessed Excalibur wielded");
        row("a wand of wishing (0:3) (unpaid, 500 zorkmids)", "wand of wishing charges=3");
        row("a gray stone named not (cursed)", "gray stone named=not (cursed)");
        row("a cursed oval amulet (being wo", "cursed oval amulet worn");
        row("an uncursed +0 helmet of fire, speed and warning (being worn) {30}",
            "uncursed helmet of fire, speed and warning worn");
        row("cursed amulet of ESP", "cursed amulet of ESP");
    }

    void readsAnItem()
    {
        QFETCH(const QString, text);
        QTEST(summaryOf(read::readItem(text)), "item");
    }

    void followsThePack_data()
    {
        QTest::addColumn<QStringList>("screens");
        QTest::addColumn<QString>("pack");

        const auto row = [](const char* name, const QStringList& screens, const char* pack) {
            QTest::newRow(name) << QStringList{"f - 2 apples.", "g - a lizard corpse."} + screens << pack;
        };
        const char* both = "f 2 apple; g lizard corpse";
        const char* withSword = "a long sword wielded; f 2 apple; g lizard corpse";
        row("a list of the uncursed", {"Items known to be uncursed:\n" + list("f - 2 apples")}, withSword);
        row("the same before 5.0.0",
            {"What type of object do you want an inventory of?\na - Weapons\n(end)", list("f - 2 apples")}, withSword);
        row("a list of what is in use",
            {"Weapons\na - a long sword (weapon in hand)\nArmor\nc - a helmet (being worn)\n(end)"},
            "a long sword wielded; c helmet worn; f 2 apple; g lizard corpse");
        const QString acid = "h - 3 potions of acid.";
        row("one boils", {acid, "One of your potions of acid boils and explodes!"},
            "f 2 apple; g lizard corpse; h 2 potion of acid");
        row("some freeze", {acid, "Some of your potions of acid freeze and shatter!"},
            "f 2 apple; g lizard corpse; h? 3 potion of acid");
        row("all do", {acid, "All of your potions of acid freeze and shatter!"}, both);
        row("a scroll fades", {"h - a scroll of remove curse.", "Your scroll of remove curse fades."}, both);
        row("a wand is spent", {"h - a wand of fire.", "The wand of fire turns to dust."}, both);
        row("a stone slips", {"h - a luckstone (wielded).", "Your stone slips from your hand."},
            "f 2 apple; g lizard corpse; h? luckstone wielded");
        row("gear is shed in water", {"You dump some of your gear to lose weight..."}, "f? 2 apple; g? lizard corpse");
        row("a corpse is tinned", {"What do you want to tin? [g or ?*] g\nh - a tin of lizard meat."},
            "f 2 apple; h tin of lizard meat");
        row("holy water is spent",
            {"h - a potion of holy water.",
             "What do you want to dip a spear into? [h or ?*]\nYour spear glows with a light blue aura."},
            both);
        row("a meal is stopped", {"What do you want to eat? [fg or ?*] g\nYou stop eating the lizard corpse."},
            "f 2 apple; g? lizard corpse");
        row("more of a stack", {"f - an apple."}, "f 3 apple; g lizard corpse");
        row("5.0.0 gives the total", {"f - an apple (7 in total)."}, "f 7 apple; g lizard corpse");
        row("under a load", {"You have much trouble removing h - a chest."}, "f 2 apple; g lizard corpse; h chest");
        row("dropped", {"You drop an apple."}, "f apple; g lizard corpse");
        row("on an altar", {"2 apples land on the altar."}, "g lizard corpse");
        row("bagged", {"You put a lizard corpse into the sack."}, "f 2 apple");
        row("rotted", {"Your lizard corpse rots away."}, "f 2 apple");
        row("a stack rotted", {"h - 3 newt corpses.", "Your newt corpses rot away."}, both);
        row("stolen", {"The water nymph stole 2 apples."}, "g lizard corpse");
        row("sold", {"You sold an apple for 3 gold pieces."}, "f apple; g lizard corpse");
        row("dropped, then sold", {"You drop an apple.", "You sold an apple for 3 gold pieces."},
            "f apple; g lizard corpse");
        row("eaten", {"What do you want to eat? [fg or ?*] g"}, "f 2 apple");
        row("eaten unseen", {"<What do you want to eat? [fg or ?*]: ?>"}, "f? 2 apple; g? lizard corpse");
        row("named by its taste", {"<What do you want to eat? [fg or ?*]: ?>  This lizard corpse tastes okay."},
            "f 2 apple");
        row("missing from the next question",
            {"<What do you want to eat? [fg or ?*]: ?>", "<What do you want to eat? [f or ?*]: ?>"}, "f? apple");
        row("nothing is left", {"You don't have anything to eat."}, "");
        row("not eaten", {"<What do you want to eat? [fg or ?*]: ?>  Never mind."}, both);
        row("thrown", {"<What do you want to throw? [a or ?*]: f>"}, "f apple; g lizard corpse");
        row("drunk", {"h - a clear potion.", "<What do you want to drink? [h or ?*]: h>"}, both);
        row("a scroll read", {"h - a scroll of light.", "<What do you want to read? [h or ?*]: h>"}, both);
        row("a book stays", {"h - a spellbook of light.", "<What do you want to read? [h or ?*]: h>"},
            "f 2 apple; g lizard corpse; h spellbook of light");
        row("another letter", {"Moving: z - a lizard corpse."}, "f 2 apple; z lizard corpse");
        row("missing from the question", {"<What do you want to drop? [a-f or ?*]: ?>  Never mind."}, "f 2 apple");
        row("dropped with verbose off", {"<What do you want to drop? [fg or ?*]: ?>"}, "f? 2 apple; g? lizard corpse");
        row("a whole list", {list("f - an apple")}, "a long sword wielded; f apple");
        row("one page of two", {list("f - an apple", "(1 of 2)")}, "a long sword wielded; f apple; g lizard corpse");
        row("both pages", {list("f - an apple", "(1 of 2)"), "Tools\nk - a sack\n(2 of 2)"},
            "a long sword wielded; f apple; k sack");
        row("one class", {"Tools\nk - a sack\n(end)"}, "f 2 apple; g lizard corpse; k sack");
        row("the floor's menu", {"Pick up what?\n\n" + list("f - a carrot")}, both);
        row("remove curse", {"h - a cursed oval amulet (being worn).", "You feel like someone is helping you."},
            "f 2 apple; g lizard corpse; h oval amulet worn");
    }

    void followsThePack()
    {
        QFETCH(const QStringList, screens);
        QTEST(summaryOf(test::PastedGame().seeEach(screens).game().reader.inventory), "pack");
    }

    /// The hero has broken a mirror, so prayer is safe exactly when a luck item gives +3.
    void luckBonus_data()
    {
        QTest::addColumn<QStringList>("screens");
        QTest::addColumn<double>("chance");

        const auto row = [](const char* name, const QStringList& screens, double chance) {
            QTest::newRow(name) << screens << chance;
        };
        const QString stone = "f - an uncursed luckstone.";
        // Of 1 to 6 draws among 15 items, the mean of (14/15)^n.
        const double spared = 0.79;
        row("none", {}, 0);
        row("picked up", {stone}, 1);
        row("lifted", {"You have a little trouble lifting " + stone}, 1);
        row("dropped", {stone, "You drop an uncursed luckstone."}, 0);
        row("bagged", {stone, "You put an uncursed luckstone into the sack."}, 0);
        row("stolen", {stone, "The water nymph stole an uncursed luckstone."}, 0);
        row("sold", {stone, "You sold an uncursed luckstone for 30 gold pieces."}, 0);
        row("thrown", {stone, "What do you want to throw? [a or ?*] f"}, 0);
        row("thrown unseen", {stone, "<What do you want to throw? [a or ?*]: ?>"}, 0.8);
        row("dropped with verbose off", {stone, "<What do you want to drop? [af or ?*]: ?>"}, 0.8);
        row("not in a whole list", {stone, list("d - an apple")}, 0);
        row("a theft that names nothing", {stone, "It stole something."}, 0.8);
        row("one of two is dropped", {stone, "g - a blessed luckstone.", "You drop a blessed luckstone."}, 1);
        row("a caster curses", {stone, "You feel as if you need some help."}, spared);
        row("the aura is the same curse",
            {stone, "You feel as if you need some help.", "You feel a malignant aura surround you."}, spared);
        row("the Wizard meddles", {stone, "You notice a black glow surrounding you."}, spared);
        row("Magicbane",
            {stone, "You feel as if you need some help.",
             "You feel a malignant aura surround the magic-absorbing blade."},
            1);
        row("the pack settles it", {stone, "You feel as if you need some help.", list("f - an uncursed luckstone")}, 1);
        row("unholy water", {stone, "Your luckstone glows with a black aura."}, 0);
        row("holy water", {"f - a cursed luckstone.", "Your luckstone glows amber."}, 1);
        row("an uncursed gray stone", {"f - an uncursed gray stone."}, 10.0 / 28);
        row("two of them", {"f - an uncursed gray stone.", "g - an uncursed gray stone."}, 1 - (18.0 * 18 / 28 / 28));
        row("a cursed one is no help", {"f - a cursed gray stone."}, 0);
        row("an untested one", {"f - a gray stone."}, 0.9 * 10 / 38);
    }

    void luckBonus()
    {
        QFETCH(const QStringList, screens);
        QFETCH(const double, chance);
        const piety::Chance safe =
            test::PastedGame().see("You break your looking glass.  That's bad luck!").seeEach(screens).prayer().chance;
        QVERIFY2(qAbs(safe.least - chance) < 1e-3 && qAbs(safe.most - chance) < 1e-3,
                 qPrintable(QString("%1 to %2").arg(safe.least).arg(safe.most)));
    }

    void anArcheologistsFedoraIsLuck()
    {
        const auto luckAfter = [](GameVersion version) {
            test::PastedGame game(version, "Archeologist", "Digger");
            return game.see("You were wearing an uncursed +0 fedora.").prayer().hero.luck.least;
        };
        QCOMPARE(luckAfter(GameVersion::NetHack500), -1);
        QCOMPARE(luckAfter(GameVersion::NetHack367), 0);
    }

    void theMitreIsReadFromThePack()
    {
        test::PastedGame game(GameVersion::FiqHack, "Priest", "Aspirant");
        QVERIFY(!game.seeEach({"Gehennom:33"}).prayer().chance.isPossible());
        QVERIFY(game.see("m - the uncursed +0 Mitre of Holiness (being worn) {50}").prayer().chance.isCertain());
        QVERIFY(!game.see("You were wearing the uncursed +0 Mitre of Holiness.").prayer().chance.isPossible());
    }

    void aHiddenAnswerIsNamedByWhatHasGone()
    {
        const QString burnt = ": ?>  Your sacrifice is consumed in a flash of light!";
        test::PastedGame game(GameVersion::FiqHack);
        game.gold = 300;
        game.seeEach(
            {"f - a jackal corpse.", "g - a newt corpse.", "<What do you want to sacrifice? [$fg or ?*]" + burnt});
        game.gold = 0;
        game.see("The newt bites!");
        game.seeEach(
            {"<What do you want to sacrifice? [fg or ?*]" + burnt + "--More--",
             "You glimpse a four-leaf clover at your feet.",
             "<What do you want to sacrifice? [g or ?*]: g>  Your sacrifice is consumed in a flash of light!"});
        const QList<piety::Offering> offered = piety::offeredIn(game.game().piety.rows);
        QCOMPARE(offered.size(), 3);
        QVERIFY(offered[0] == piety::Offering(piety::Gold{300}));
        QCOMPARE(std::get<piety::Corpse>(offered[1]).name(), "jackal");
    }

    void thePlannerGetsTheAltarsCorpses()
    {
        test::PastedGame game;
        game.seeEach({"You kill the jackal!", "You miss the newt.",
                      "There is an altar to Tyr (lawful) here.  You see here a jackal corpse."});
        const piety::Ledger& ledger = game.game().piety;
        QCOMPARE(ledger.pack.items.size(), 1);
        const auto corpse = std::get<piety::Corpse>(ledger.pack.items.first().on(ledger.now));
        QCOMPARE(corpse.name(), "jackal");
        // The kill came on the second screen back, or in the turn before that screen.
        QVERIFY(corpse.age == 2 || corpse.age == 3);
        QVERIFY(game.seeEach({"Dlvl:2"}).game().piety.pack.items.isEmpty());
    }
};

YENDOR_TEST(PackTest)

} // namespace yendor

#include "packtest.moc"
