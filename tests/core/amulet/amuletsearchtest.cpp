#include "core/amulet/catalogue.h"
#include "core/read/facts/amuletlookup.h"
#include "tests/support/testing.h"

namespace yendor::amulet {

class AmuletSearchTest : public QObject
{
    Q_OBJECT

    static QList<Kind> found(const QString& text, GameVersion version)
    {
        QList<Kind> kinds;
        for (const Match& match : lookUpAmulets(text, version)) {
            kinds << match.kind;
        }
        return kinds;
    }

private slots:
    void putsFirst_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<QStringList>("texts");

        const auto row = [](Kind kind, const QStringList& texts) {
            QTest::newRow(qPrintable(keyOf(kind))) << kind << texts;
        };
        row(Kind::Change,
            {"change", "chang", "\"oC", "gender", "You are suddenly very feminine!", "disintegrates", "chnage"});
        row(Kind::Esp, {"esp", "\"oESP", "AoESP", "AoE", "telepathy", "telepthy", "amulet of e"});
        row(Kind::Flying, {"fly", "flight", "\"oF", "You are now in flight."});
        row(Kind::Guarding, {"guard", "AoG", "protection", "gaurding"});
        row(Kind::LifeSaving, {"life", "saving", "lifesaving", "life-saving", "\"oLS", "AoLS", "ls", "\u201CoLS",
                               "medallion", "The gnome lord's medallion begins to glow!", "But wait...", "life savng"});
        row(Kind::MagicalBreathing, {"breath", "magic", "\"oMB", "drown", "magical breething", "underwater"});
        row(Kind::Reflection, {"reflect", "reflecton", "relfection", "\"oR", "\"oRef", "amulet of reflecton",
                               "amulte of reflection", "But it reflects from your amulet!", "Medusa"});
        row(Kind::RestfulSleep, {"sleep", "rest", "\"oRS", "You fall asleep.", "You yawn.", "restfull sleep"});
        row(Kind::Strangulation,
            {"strang", "  STRANGULATION ", "\"oS", "strangle", "stangulation", "constricts", "choke",
             "It constricts your throat!", "It constrcts your throat", "You can no longer breathe.",
             "You\u2019re turning blue.", "a cursed amulet of strangulation", "amulet of strang"});
        row(Kind::Unchanging, {"unchang", "AoU", "polymorph", "You feel momentarily different."});
        row(Kind::VersusPoison, {"poison", "versus", "versus poison", "vs poison", "amulet of poison", "\"vP", "\"oVP",
                                 "AoP", "poison resistance", "posion", "amulet versus"});
        row(Kind::Imitation, {"fake", "plastic", "imitation", "cheap", "fake amulet", "immitation"});
        row(Kind::Yendor,
            {"yendor", "AoY", "\"oY", "the Amulet of Yendor", "mysterious force", "clairvoyance", "yendro"});
        row(Kind::Eye, {"eye", "EotA", "aethiopica", "the eye", "magic resistance"});
    }

    void putsFirst()
    {
        QFETCH(const Kind, kind);
        QFETCH(const QStringList, texts);
        for (const QString& text : texts) {
            const QList<Kind> kinds = found(text, GameVersion::NetHack500);
            QVERIFY2(!kinds.isEmpty() && kinds.first() == kind, qPrintable(text));
        }
    }

    void understandsAPlayer_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<QString>("text");

        const auto rows = [](Kind kind, const QStringList& texts) {
            for (const QString& text : texts) {
                QTest::newRow(qPrintable(text)) << kind << text;
            }
        };
        rows(Kind::Change, {"it made me a man", "turned me into a woman", "what does the amulet of change do?"});
        rows(Kind::Esp, {"what is esp good for", "blessed greased amulet of ESP", "I see monsters through walls"});
        rows(Kind::LifeSaving,
             {"k - a blessed amulet of life saving (being worn)", "Vlad's Tower", "Vlad\u2019s tower", "\u201EoLS",
              "\u00ABoLS\u00BB", "''oLS", "should I wear \"oLS", "I died and came back"});
        rows(Kind::MagicalBreathing, {"which amulet lets me breathe underwater", "\uFF02oMB", "Plane of Water"});
        rows(Kind::Reflection, {"Sokoban", "Castle", "what does the amulet of relfection do", "floating eye"});
        rows(Kind::RestfulSleep, {"keep falling asleep", "I put on an oval amulet and keep dozing off",
                                  "e) cursed amulet of restful sleep named esp {20}"});
        rows(Kind::Strangulation, {"Strngl", "Stngl", "I can't breathe", "help I'm choking",
                                   "Dlvl:3 $:0 HP:12(12) Pw:3(3) AC:6 Xp:2 T:300 Blind Strngl",
                                   "g - an oval amulet (being worn).  It constricts your throat!",
                                   "Your oval amulet still constricts your neck!"});
        rows(Kind::Unchanging, {"what does the amulet of unchanging do", "can't change back", "turning to slime"});
        rows(Kind::VersusPoison, {"f - an uncursed amulet versus poison (unpaid, 200 zorkmids)"});
        rows(Kind::Imitation, {"Rogue level", "is this a fake amulet of yendor"});
        rows(Kind::Yendor,
             {"Sanctum", "hotter", "o - the Amulet of Yendor named fake", "I keep getting sent back down"});
        rows(Kind::Eye, {"q - an amulet of ESP named The Eye of the Aethiopica"});
    }

    void understandsAPlayer()
    {
        QFETCH(const Kind, kind);
        QFETCH(const QString, text);
        QCOMPARE(found(text, GameVersion::NetHack367).mid(0, 1), QList{kind});
    }

    void aLabelOrANameProvesNothing()
    {
        const GameVersion version = GameVersion::FiqHack;
        QCOMPARE(found("f - an oval amulet named life saving", version), ordinaryKinds(version));
        QCOMPARE(found("f - a cursed amulet of reflection called shiny {20}", version), ordinaryKinds(version));
    }

    void breathIsAStatusOnlyInFiqHack()
    {
        QCOMPARE(found("Breath", GameVersion::FiqHack).mid(0, 2), (QList{Kind::Strangulation, Kind::MagicalBreathing}));
        QCOMPARE(found("Breath", GameVersion::NetHack367).value(0), Kind::MagicalBreathing);
    }

    void knowsWhatTheVersionLacks()
    {
        QCOMPARE(absentAmuletIn("flying", GameVersion::NetHack367), Kind::Flying);
        QCOMPARE(absentAmuletIn("e - an amulet of guarding", GameVersion::FiqHack), Kind::Guarding);
        QCOMPARE(absentAmuletIn("what does unchanging do", GameVersion::NetHack322), Kind::Unchanging);
        QVERIFY(!absentAmuletIn("flying", GameVersion::NetHack500));
        QVERIFY(!absentAmuletIn("change", GameVersion::NetHack322));
        QVERIFY(!absentAmuletIn("", GameVersion::NetHack322));
    }

    void knowsAQuestionAboutAVersion()
    {
        const GameVersion chosen = GameVersion::NetHack367;
        for (const QString text : {"what changed in 5.0", "What's new in NetHack 5.0.0?", "3.7 changes", "5.0"}) {
            QCOMPARE(changesAskedFor(text, chosen), GameVersion::NetHack500);
        }
        QCOMPARE(changesAskedFor("what is different in FIQHack", chosen), GameVersion::FiqHack);
        QCOMPARE(changesAskedFor("3.2", chosen), GameVersion::NetHack322);
        QCOMPARE(changesAskedFor("what's new", chosen), chosen);
        for (const QString text : {"", "5", "change", "changed", "amulet of change", "reflection in 5.0"}) {
            QVERIFY2(!changesAskedFor(text, chosen), qPrintable(text));
        }
    }

    void everyNameAndMessageFindsItsAmulet()
    {
        const GameVersion version = GameVersion::FiqHack;
        for (const Kind kind : kindsOf(version)) {
            QCOMPARE(found(keyOf(kind), version).value(0), kind);
            for (const Message& message : messagesOf(kind, version)) {
                QVERIFY2(message.kinds.size() > 1 || found(message.text, version).value(0) == kind,
                         qPrintable(message.text));
            }
        }
    }

    void anAppearanceCouldBeAnyOrdinaryType()
    {
        QCOMPARE(found("square", GameVersion::NetHack322), ordinaryKinds(GameVersion::NetHack322));
        QCOMPARE(found("an oval amulet", GameVersion::NetHack500), ordinaryKinds(GameVersion::NetHack500));
        QVERIFY(found("concave", GameVersion::NetHack322).isEmpty());
        QCOMPARE(found("Amulet of Yendor", GameVersion::NetHack322).first(2), (QList{Kind::Yendor, Kind::Imitation}));
    }

    void blankFindsAllAndNonsenseNone()
    {
        QCOMPARE(found(" ", GameVersion::NetHack343), kindsOf(GameVersion::NetHack343));
        QCOMPARE(found("Ao", GameVersion::NetHack343), kindsOf(GameVersion::NetHack343));
        QVERIFY(found("qqqxz", GameVersion::NetHack343).isEmpty());
        QVERIFY(found("(*", GameVersion::NetHack343).isEmpty());
        QVERIFY(found("flying", GameVersion::FiqHack).isEmpty());
    }

    void explainsAMessageWithItsBlanksFilled()
    {
        const auto matches =
            findMessages("There is a black flash as an oval amulet hits the altar.", GameVersion::NetHack322);
        QCOMPARE(matches.size(), 1);
        QCOMPARE(matches.first().message.meaning, "It is cursed.");
    }
};

YENDOR_TEST(AmuletSearchTest)

} // namespace yendor::amulet

#include "amuletsearchtest.moc"
