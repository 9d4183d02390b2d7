#include "core/read/facts/variants.h"
#include "core/read/paste/plaintext.h"
#include "tests/support/testing.h"

#include <QDir>

namespace yendor::read {

class VariantsTest : public QObject
{
    Q_OBJECT

private slots:
    void names_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("name");

        QTest::newRow("welcome") << "Hello Ann, welcome to EvilHack!  You are an unaligned Infidel." << "EvilHack";
        QTest::newRow("restored") << "Hello Ann, the elven Ranger, welcome back to xNetHack!" << "xNetHack";
        QTest::newRow("wrapped") << "Hello Ann, the elven Ranger, welcome back to\ndNetHack!" << "dNetHack";
        QTest::newRow("a longer name") << "Hello Ann, welcome to notdNetHack!" << "notdNetHack";
        QTest::newRow("dumplog") << "Windows GnollHack Version 4.1.3 - last build today" << "GnollHack";
        QTest::newRow("banner") << "UnNetHack, Copyright 2009-2012\n  Based on NetHack, Copyright 1985" << "UnNetHack";
        QTest::newRow("long banner") << "This is SuperLotsoAddedStuffHack-Extended Magic 1997-2005" << "SLASH'EM";
        QTest::newRow("no apostrophe") << "Hello Ann, welcome to SlashEM!" << "SLASH'EM";
        QTest::newRow("a recording's head") << "Game: Slash'EM-0.0.8E0F1" << "SLASH'EM";
        QTest::newRow("by an amulet") << "f - an uncursed amulet versus stone" << "";
        QTest::newRow("a name outranks an amulet") << "Hi, welcome to EvilHack!\nf - an amulet of danger" << "EvilHack";

        QTest::newRow("NetHack") << "Hello Ann, welcome to NetHack!\nUnix NetHack Version 3.6.7" << "none";
        QTest::newRow("a later game") << "Hi Ann, welcome to EvilHack!\nHi Ann, welcome to FIQHack!" << "none";
        QTest::newRow("the hero's name") << "Hello EvilHack, welcome to NetHack!\nEvilHack the Digger" << "none";
        QTest::newRow("an engraving") << "You read: \"Ann, welcome to EvilHack!\"." << "none";
        QTest::newRow("a label") << "f - an amulet called amulet versus stone" << "none";
        QTest::newRow("a server's menu") << " e) EvilHack 0.8.4" << "none";
    }

    void names()
    {
        QFETCH(const QString, text);
        QTEST(variantOf(plainLines(text)).value_or(Variant{"none"}).name, "name");
    }

    void theCoveredGamesAreNoVariants()
    {
        const QStringList names = QDir(test::dataPath("pastes")).entryList(QDir::Files);
        QVERIFY(!names.isEmpty());
        for (const QString& name : names) {
            QVERIFY2(!variantOf(plainLines(decoded(test::dataFile("pastes/" + name)))), qPrintable(name));
        }
    }

    void aQuestionNeedsOnlyTheName()
    {
        QCOMPARE(variantAskedAbout("reflection in slash\u2019em"), Variant{"SLASH'EM"});
        QCOMPARE(variantAskedAbout("amulet of magic resistance"), Variant{});
        QVERIFY(!variantAskedAbout("reflection in nethack"));
    }
};

YENDOR_TEST(VariantsTest)

} // namespace yendor::read

#include "variantstest.moc"
