#include "core/read/facts/amuletmentions.h"
#include "core/read/paste/plaintext.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace yendor::amulet {

class AmuletMentionsTest : public QObject
{
    Q_OBJECT

    /// The fields that are set, such as "e oval cursed called=x", with "; " between mentions.
    static QString summary(const QString& text)
    {
        QStringList all;
        for (const Mention& mention : readMentions(read::plainLines(text))) {
            QStringList fields{
                mention.letter.isNull() ? QString() : QString(mention.letter),
                mention.looksLikeYendor ? "Yendor?"
                : mention.appearance    ? keyOf(*mention.appearance)
                                        : QString(),
                mention.identity ? keyOf(*mention.identity).section(u' ', -1) : QString(),
                mention.isArtifact ? "artifact" : "",
                mention.buc == Buc::Unknown ? QString() : keyOf(mention.buc),
                mention.called.isEmpty() ? QString() : "called=" + mention.called,
                mention.named.isEmpty() ? QString() : "named=" + mention.named,
                mention.worn ? "worn" : "",
            };
            if (mention.quote) {
                fields << (mention.quote->side == Quote::Side::Buy ? "buy=" : "sell=")
                              + QString::number(mention.quote->zorkmids);
            }
            fields.removeAll(QString());
            all << (fields.isEmpty() ? "unseen" : fields.join(u' '));
        }
        return all.join("; ");
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");

        const auto row = [](const char* name, const QString& text, const QString& expected) {
            QTest::newRow(name) << text << expected;
        };
        row("curses", "e) an uncursed oval amulet (being worn)", "e oval uncursed worn");
        row("curses, no article", "E) cursed amulet of ESP", "E ESP cursed");
        row("selected", "e + a very rusty cubical amulet", "e cubical");
        row("box frames", "│ You hit.   │e) an amulet called esp?    │\n│ ..@.d. │f) an oval amulet│",
            "e called=esp?; f oval");
        row("ASCII frames", "|e) an amulet called esp|ls |\n|f) an oval amulet named x|",
            "e called=esp|ls; f oval named=x");
        row("map first", " |.d..|  ## j - a cursed amulet called x\n  d.... k - a square amulet",
            "j cursed called=x; k square");
        row("never seen", "e - an amulet\nYou feel here an amulet.", "e; unseen");
        row("label is a name", "e - an amulet called amulet of ESP", "e called=amulet of ESP");
        row("label is a status", "e - an amulet called cursed\nf - an oval amulet", "e called=cursed; f oval");
        row("label and name", "e - a blessed amulet called a b named c d (being worn)",
            "e blessed called=a b named=c d worn");
        row("label in brackets", "e - an amulet called not (oval)", "e called=not (oval)");
        row("stop in a menu", "Amulets\ne - an amulet called hm. Try it.", "e called=hm. Try it.");
        row("name is an artifact's", "e - an oval amulet named The Eye of the Aethiopica",
            "e oval named=The Eye of the Aethiopica");
        row("another item's label", "s - a scroll called amulet of ESP\nt - a sack named oval amulet", "");
        row("two messages", "e - an amulet called esp?.  f - an oval amulet named x.  You hear a door open.",
            "e called=esp?; f oval named=x");
        row("more", "e - an amulet called x (being worn).--More--", "e called=x worn");
        row("3.2.2 unpaid", "e - an amulet called x (unpaid)", "e called=x");
        row("3.2.2 quote", "\"For you, good sir; only 266 for this oval amulet.\"", "oval buy=266");
        row("FIQHack floor", "You see here an oval amulet (266 zorkmids).", "oval buy=266");
        row("remembered prices", "e - an amulet called x (unpaid, 200 zorkmids) {buy 200-267 sell 75}",
            "e called=x buy=200");
        row("remembered only", "e - a perforated amulet {buy 200-267 sell 75}", "e perforated");
        row("short of gold", "Asidonhopo offers only 12 gold pieces for your amulet called x.  Sell it? [ynaq] (y)",
            "called=x sell=12");
        row("sold", "You sold an amulet called x for 75 gold pieces.", "called=x sell=75");
        row("Yendor", "e - the Amulet of Yendor named real (being worn)", "e Yendor? named=real worn");
        row("discoveries",
            "* amulet of ESP called x (oval)\n  Amulet of Yendor (Amulet of Yendor)\n"
            "  cheap plastic imitation of the Amulet of Yendor (Amulet of Yendor)",
            "oval ESP called=x; Yendor? Yendor; Yendor? Yendor");
        row("artifact", "o - the Eye of the Aethiopica (weapon in hand)", "o ESP artifact");
        row("wrapped altar", "There is a black flash as a circular amulet named from the old bones hits the\naltar.",
            "circular cursed named=from the old bones");
        row("wrapped name", "There is an amber flash as an amulet of\nESP hits the altar.", "ESP blessed");
        row("wrapped quote", "\"For you, esteemed lady; only 267 zorkmids for this amulet called cursed\n150.\"",
            "called=cursed 150 buy=267");
        row("wrapped note", "e - an amulet called x (being\n    worn)\n(end)", "e called=x worn");
        row("an entry wrapped by mail", "Amulets\np - a cursed amulet of restful\nsleep\nq - an amulet called\nshiny",
            "p sleep cursed; q called=shiny");
        row("a price wrapped", "m - an oval amulet (unpaid, 267\nzorkmids).", "m oval buy=267");
        row("floor list", "Things that are here:\nan amulet called x\na dagger", "called=x");
        row("hallucinating", "There is a light black flash as an oval amulet hits the altar.", "oval");
        row("a blind hero gets no message, so this one could see",
            "You are now wearing a blindfold.\nAn oval amulet lands on the altar.", "oval uncursed");
        row("price list",
            "Fine goods for sale:\n\nan oval amulet, 200 zorkmids\nan amulet called x, 267 zorkmids\n"
            "an amulet called y, no charge\n3 apples, 9 zorkmids each",
            "oval buy=200; called=x buy=267; called=y");
        row("label for sale", "You see here an amulet called x (for sale, 267 zorkmids).", "called=x buy=267");
        row("will cost", "The amulet called x will cost you 200 zorkmids.", "called=x buy=200");
        row("list price", "The list price of the oval amulet is 266 zorkmids.", "oval buy=266");
        row("credit", "Will you accept 67 zorkmids in credit for an amulet called x? [ynaq] (y)", "called=x sell=67");
        row("the Eye by name", "q - an amulet of ESP named The Eye of the Aethiopica",
            "q ESP artifact named=The Eye of the Aethiopica");
        row("FIQHack's extra property", "f - a cursed amulet of reflection called shiny {20}", "f cursed called=shiny");
        row("two extra properties", "f - an amulet of reflection and hunger called x", "f called=x");
        row("an extra property and an appearance", "f - an oval amulet of reflection", "f oval");
        row("several properties", "f - an oval amulet of reflection, speed and fire immunity (being worn) {20}",
            "f oval worn");
        row("several, and a type", "f - a cursed amulet of ESP, warning and speed (being worn)", "f ESP cursed worn");
        row("too many to spell out", "f - an oval amulet (reflect,search,warn,dex,brill) (being worn)", "f oval worn");
        row("curses' pause, close up", "f - an amulet called sleepy.>>", "f called=sleepy");
        row("curses' pause after a name", "You see here an oval amulet named x>>", "oval named=x");
        row("a material", "h - a cursed copper amulet of restful sleep", "h sleep cursed");
        row("a variant's adjectives", "h - a blessed +0 exceptional rusty dragon-hide oval amulet", "h oval blessed");
        row("a material last", "h) uncursed oval silver amulet", "h oval uncursed");
        row("another item's status", "You see a cursed ring and oval amulets.", "oval");
        row("curses' pause", "You see here an amulet called sleepy.  >>", "called=sleepy");
        row("HTML",
            "<h3>Amulets</h3><ul><li><span class=\"nh_item_letter\">k</span> - a cursed amulet of change named "
            "a&amp;b</li><li>l - an oval amulet</li></ul>",
            "k change cursed named=a&b; l oval");
        row("holy water", "Your amulet called x softly glows with a light blue aura.", "called=x");
        row("decomposed accent", "e - an amulet called cafe\u0301", "e called=caf\u00E9");
        row("pet", "Your kitten steps reluctantly over an oval amulet.", "oval");
        row("prompt", "Call an oval amulet: amulet of ESP", "oval");
        row("no item",
            "The amulet disintegrates!  Your amulet vanishes!\nBut it reflects from your amulet!\nAmulets\n"
            "You are already wearing an amulet.\nThe Amulet is bestowing a wish upon you!",
            "");
    }

    void reads()
    {
        QFETCH(QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(summary(text), expected);
        QCOMPARE(summary(text.replace(QRegularExpression(" +"), " ")), expected);
    }
};

YENDOR_TEST(AmuletMentionsTest)

} // namespace yendor::amulet

#include "amuletmentionstest.moc"
