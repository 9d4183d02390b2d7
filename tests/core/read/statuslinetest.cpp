#include "core/read/frame/statusline.h"
#include "tests/support/testing.h"

namespace yendor::read {
namespace {

StatusLine statusOf(const QStringList& lines)
{
    StatusLine status;
    for (const QString& line : lines) {
        readStatusLine(line, status);
    }
    return status;
}

StatusLine statusEndingIn(const QString& words)
{
    return statusOf({"Dlvl:3 $:0 HP:40(40) Pw:2(2) AC:6 Xp:5 T:150 " + words});
}

} // namespace

class StatusLineTest : public QObject
{
    Q_OBJECT

private slots:
    void everyStyleGivesTheSameFigures_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QString>("place");

        const QString title = "Ada the Stripling   St:18/02 Dx:9 Co:17 In:8 Wi:9 Ch:7";
        const auto row = [](const char* name, const QStringList& lines, const char* place) {
            QTest::newRow(name) << lines << place;
        };
        row("tty", {title + " Lawful", "Dlvl:33 $:12 HP:6(52) Pw:2(3) AC:-4 Xp:5/200 T:342 Weak"}, "Dlvl:33");
        row("shortened", {title + " Lawful", "Dl:33 $:12 HP:6(52) Pw:2(3) AC:-4 Xp:5 T:342 Weak"}, "Dlvl:33");
        row("curses", {title + "  Lawful", "Home 3  *:12  HP:6(52)  Pw:2(3)  AC:-4  Xp:5  T:342  Weak"}, "Home 3");
        row("a bar of hit points",
            {"[Ada the Stripling      ] St:18 Dx:9 Co:17 In:8 Wi:9 Ch:7 Lawful",
             "Astral Plane $:12 HP:6(52) Pw:2(3) AC:-4 Exp:5 T:342 Weak"},
            "Astral Plane");
        row("three lines", {title, "Lawful $:12 HP:6(52) Pw:2(3) AC:-4 Xp:5 Weak", "Dl:33 T:342     5.0.0"}, "Dlvl:33");
        row("FIQHack",
            {"Ada the Lawful Stripling   St:14 Dx:15 Co:18",
             "HP:[   6 / 52  ] Def:2 Xp:5(20) Mines:3   In:8 Wi:11 Ch:9",
             "Pw:[   2 / 3   ] $12 S:6267 T:342    Melee Weak"},
            "Mines:3");
        row("FIQHack on two lines",
            {"HP:[ 6 / 52 ] Def:1 Xp:5 Fort Ludios   Ada, Stripling", "Pw:[ 2 / 3 ] $12 S:0 T:342 Weak"},
            "Fort Ludios");
        row("FIQHack's classic",
            {title + " Lawful", "Dungeons:1  $:12  HP:6(52) Pw:2(3) Def:6  Xp:5/0 T:342", "Weak Zombie!!!"},
            "Dungeons:1");
    }

    void everyStyleGivesTheSameFigures()
    {
        QFETCH(const QStringList, lines);
        const StatusLine status = statusOf(lines);
        QTEST(status.place, "place");
        QCOMPARE(status.name, "Ada");
        QCOMPARE(status.rank, "Stripling");
        QVERIFY(status.complete && status.has(Condition::Weak));
        QVERIFY(status.hp == 6 && status.maxHp == 52 && status.energy == 2 && status.maxEnergy == 3);
        QVERIFY(status.gold == 12 && status.level == 5 && status.turn == 342);
    }

    void cursesMayDrawItDownOneSide()
    {
        StatusLine status;
        for (const QString line :
             {"Ada the Stripling", "Hitpoints    :  6 (52)", "Location     : Dlvl:33", "Alignment    : Lawful",
              "Experience   : 5/200", "Time         : 342", "Charisma     :  7", "Weak Burdened", "Stone"}) {
            readSideStatusLine(line, status);
        }
        QVERIFY(status.hp == 6 && status.maxHp == 52 && status.depth == 33 && status.level == 5 && status.turn == 342);
        QVERIFY(status.conditions == (Conditions{Condition::Weak, Condition::Burdened, Condition::Stoning}));
    }

    void wordsAreShortened_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<Condition>("condition");

        QTest::newRow("stoning") << QStringList{"Stone", "Ston", "Sto", "Sto+"} << Condition::Stoning;
        QTest::newRow("sliming") << QStringList{"Slime", "Slim", "Slm"} << Condition::Sliming;
        QTest::newRow("strangling") << QStringList{"Strngl", "Stngl", "Str"} << Condition::Strangling;
        QTest::newRow("food poisoning") << QStringList{"FoodPois", "Fpois", "Poi"} << Condition::FoodPoisoning;
        QTest::newRow("lava") << QStringList{"InLava", "Lav", "La"} << Condition::Lava;
        QTest::newRow("stunned") << QStringList{"Stun", "St"} << Condition::Stunned;
        QTest::newRow("deaf") << QStringList{"Deaf", "Def", "Df"} << Condition::Deaf;
        QTest::newRow("loads") << QStringList{"Stress", "Strs", "Strn", "Ovtx", "Ovld"} << Condition::Stressed;
    }

    void wordsAreShortened()
    {
        QFETCH(const QStringList, words);
        QFETCH(const Condition, condition);
        for (const QString& word : words) {
            QVERIFY2(statusEndingIn(word).conditions == Conditions{condition}, qPrintable(word));
        }
    }

    void theGroundIsNoCondition()
    {
        QCOMPARE(statusEndingIn("Lev Lava").ground, "Lava");
        QVERIFY(!statusEndingIn("Lev Lava").has(Condition::Lava));
        QVERIFY(statusOf({"Pw:[ 2 / 3 ] $0 S:0 T:3 Lava"}).has(Condition::Lava));
        QVERIFY(statusEndingIn("Stone Stone").has(Condition::Stoning));
        QVERIFY(!statusEndingIn("Sword Stone").has(Condition::Stoning));
        // Curses has the conditions after the optional fields.
        QVERIFY(statusEndingIn("Sword  Stone").has(Condition::Stoning));
        QVERIFY(statusEndingIn("Sword Floor Stone").has(Condition::Stoning));
        QVERIFY(statusEndingIn("Sword Slime").has(Condition::Sliming));

        const int fields = statusEndingIn("Floor").optionalFields;
        for (const auto& [words, isStoning] : {std::pair{"Stone", false}, {"Stone Floor", true}}) {
            StatusLine status = statusEndingIn(words);
            status.expectOptionalFields(fields);
            QCOMPARE(status.has(Condition::Stoning), isStoning);
        }
    }

    void whatAPlayerWroteIsNoStatus()
    {
        StatusLine status;
        QVERIFY(!readStatusLine(u"You read: \"Dlvl:1 $:0 HP:1(1) Pw:1(1) T:9\".", status));
        QVERIFY(!readStatusLine(u"You read: \"Ada the Stripling St:18\".", status));
        QVERIFY(status == StatusLine());
    }
};

YENDOR_TEST(StatusLineTest)

} // namespace yendor::read

#include "statuslinetest.moc"
