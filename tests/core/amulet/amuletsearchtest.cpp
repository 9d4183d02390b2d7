#include "core/amulet/catalogue.h"
#include "core/amulet/search.h"
#include "tests/support/testing.h"

namespace yendor::amulet {

class AmuletSearchTest : public QObject
{
    Q_OBJECT

    static QList<Kind> found(const QString& text, Version version)
    {
        QList<Kind> kinds;
        for (const Match& match : findAmulets(text, version)) {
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
            const QList<Kind> kinds = found(text, Version::NetHack500);
            QVERIFY2(!kinds.isEmpty() && kinds.first() == kind, qPrintable(text));
        }
    }

    void everyNameAndMessageFindsItsAmulet()
    {
        const Version version = Version::FiqHack;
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
        QCOMPARE(found("square", Version::NetHack322), ordinaryKinds(Version::NetHack322));
        QCOMPARE(found("an oval amulet", Version::NetHack500), ordinaryKinds(Version::NetHack500));
        QVERIFY(found("concave", Version::NetHack322).isEmpty());
        QCOMPARE(found("Amulet of Yendor", Version::NetHack322).first(2), (QList{Kind::Yendor, Kind::Imitation}));
    }

    void blankFindsAllAndNonsenseNone()
    {
        QCOMPARE(found(" ", Version::NetHack343), kindsOf(Version::NetHack343));
        QCOMPARE(found("Ao", Version::NetHack343), kindsOf(Version::NetHack343));
        QVERIFY(found("qqqxz", Version::NetHack343).isEmpty());
        QVERIFY(found("(*", Version::NetHack343).isEmpty());
        QVERIFY(found("flying", Version::FiqHack).isEmpty());
    }

    void explainsAMessageWithItsBlanksFilled()
    {
        const auto matches =
            findMessages("There is a black flash as an oval amulet hits the altar.", Version::NetHack322);
        QCOMPARE(matches.size(), 1);
        QCOMPARE(matches.first().message.meaning, "It is cursed.");
    }
};

YENDOR_TEST(AmuletSearchTest)

} // namespace yendor::amulet

#include "amuletsearchtest.moc"
