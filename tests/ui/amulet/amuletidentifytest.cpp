#include "tests/support/pagetesting.h"
#include "ui/amulet/identifypage.h"
#include "ui/amulet/scope.h"

#include <QTabWidget>

namespace yendor::ui::amuletpage {

class AmuletIdentifyTest : public QObject
{
    Q_OBJECT

    static inline const Look oval{Appearance::Oval};
    static inline const Look square{Appearance::Square};

    static Game gameWith(const Board& board) { return {.version = Version::NetHack367, .amulets = board}; }

private slots:
    void answersOnAnEmptyBoard()
    {
        const test::ShownPage<IdentifyPage> shown;
        QVERIFY_HAS(shown.says(), "12.7% chance that it strangles you");
        QVERIFY_HAS(shown.says(), "The spoiler's rules would give 12.6%");
        QVERIFY_HAS(shown.says("escape"), "five actions");
        QCOMPARE(shown.game(), Game());
    }

    void goesFromAFindToAVerdict()
    {
        const test::ShownPage<IdentifyPage> shown(gameWith({}));
        shown.pick("newAppearance", "Oval");
        test::click(shown.find("add"));
        QVERIFY_HAS(shown.says("test"), "curse status");

        shown.pick("found", "Cursed");
        QVERIFY_HAS(shown.says(), "31.2% chance that it strangles you");
        QVERIFY_HAS(shown.working(), "Strangulation: 135 × 0.905");
        QVERIFY_HAS(shown.says("test"), "No safe test");

        shown.pick("changed", "Now uncursed");
        QVERIFY_HAS(shown.says(), "It comes off");
        QVERIFY_HAS(shown.says("test"), "put it on");

        shown.pick("identity", "Reflection");
        QVERIFY_HAS(shown.says(), "Safe to put on");
        QVERIFY_HAS(shown.find<TableView>("list")->table().cell(0, 0).text, "reflection (uncursed oval amulet)");
        QCOMPARE(shown.find<ChartView>()->chartData().x.categories, QStringList{"Reflection"});
    }

    void warnsOfNapsWhenTheyAreTheLikelyOutcome()
    {
        // Found cursed, silent when worn: restful sleep has 135 × 0.905 against 600 × 0.05 for the good types.
        Specimen specimen{.look = oval, .found = Buc::Cursed, .changedTo = Buc::Uncursed};
        specimen.record({Sign::WornNoMessage});
        const test::ShownPage<IdentifyPage> shown(gameWith({{specimen}}));
        QVERIFY_HAS(shown.says(), "Probably restful sleep (80%)");
    }

    void aWornStranglerLeadsWithTheWayOut()
    {
        const test::ShownPage<IdentifyPage> shown(
            gameWith({{{.look = oval, .found = Buc::Cursed, .observations = {{Sign::WornConstricts}}}}}));
        QVERIFY_HAS(shown.says(), "Never put it on");
        QTest::keyClick(shown.find("worn"), Qt::Key_Space);
        QCOMPARE(shown.game().status.strangling, true);
        QVERIFY(shown.says().startsWith("You are being strangled. Uncurse it, then take it off."));

        shown.pick("changed", "Now uncursed");
        QVERIFY_HAS(shown.says(), "Take it off now");
        QTest::keyClick(shown.find("worn"), Qt::Key_Space);
        QCOMPARE(shown.game().status.strangling, false);
    }

    void recordsWithdrawsAndUndoes()
    {
        const test::ShownPage<IdentifyPage> shown(gameWith({{{oval}}}));
        shown.pick("sign", "Worn: no nap");
        test::typeInto(shown.find("turns"), "40");
        test::click(shown.find("record"));
        const QList<Observation> recorded{{Sign::StayedAwake, 40}};
        QCOMPARE(shown.game().amulets.amulets[0].observations, recorded);

        auto* observations = shown.find<TableView>("observations");

        test::clickCell(observations, 0);

        QTest::keyClick(observations, Qt::Key_Delete);
        QVERIFY(shown.game().amulets.amulets[0].observations.isEmpty());
        shown.document.undoStack().undo();
        QCOMPARE(shown.game().amulets.amulets[0].observations, recorded);
    }

    void namesWhatClashes()
    {
        const test::ShownPage<IdentifyPage> shown(
            gameWith({{{.look = oval, .observations = {{Sign::FellAsleep}}}}, {{square, Kind::RestfulSleep}}}));
        QVERIFY_HAS(shown.says(), "I fell asleep");
        QVERIFY_HAS(shown.says(), "Identified as amulet of restful sleep (square)");
        QCOMPARE(shown.find<TableView>("grid")->model()->rowCount(), 0);

        auto* list = shown.find<TableView>("list");
        test::clickCell(list, 1);
        QTest::keyClick(list, Qt::Key_Delete);
        QVERIFY_HAS(shown.says(), "can only be an amulet of restful sleep");
    }

    void switchingVersionLosesNothing()
    {
        const Board board{{{.look = {Appearance::Cubical}, .origin = Origin::SokobanPrize},
                           {.look = oval, .observations = {{Sign::WornFlying}}}}};
        test::ShownPage<IdentifyPage> shown({.version = Version::NetHack500, .amulets = board});
        const QString before = shown.says();
        shown.switchTo(Version::NetHack322);
        QVERIFY_HAS(shown.says(), "NetHack 3.2.2 has no such amulet");
        QCOMPARE(shown.find<QComboBox>("sign")->findText("flight", Qt::MatchContains), -1);
        shown.switchTo(Version::NetHack500);
        QCOMPARE(shown.game().amulets, board);
        QCOMPARE(shown.says(), before);
    }

    void aLabelIsTextAndCanBeResolved()
    {
        const test::ShownPage<IdentifyPage> shown(gameWith({{{{.label = "<b>%1&"}}}}));
        QVERIFY_HAS(shown.says(), "called \"<b>%1&\"");
        shown.pick("appearance", "Square");
        QCOMPARE(shown.game().amulets.amulets[0].look, square);
    }

    void anIdentityCannotPushOutAnother()
    {
        const test::ShownPage<IdentifyPage> shown(gameWith({{}, {{{}, Kind::Esp}, {oval, Kind::Change}}}));
        QCOMPARE(shown.find<QComboBox>("appearance")->findText("Oval"), -1);
        shown.pick("appearance", "Square");
        QCOMPARE(shown.game().amulets.identities, (QList<Identity>{{square, Kind::Esp}, {oval, Kind::Change}}));
    }

    void aShortWindowPutsTheInputsInATab()
    {
        test::ShownPage<IdentifyPage> shown;
        shown.page.resize(800, 500);
        QTRY_COMPARE(shown.find<QTabWidget>()->count(), 3);
        QVERIFY(shown.find("add")->isVisible());
        shown.page.resize(1100, 760);
        QTRY_COMPARE(shown.find<QTabWidget>()->count(), 2);
        QVERIFY(shown.find("add")->isVisible() && shown.find("grid")->isVisible());
    }

    void theGridPicksTheAmulet()
    {
        test::ShownPage<IdentifyPage> shown(gameWith({{{oval}, {.look = square, .found = Buc::Cursed}}}));
        test::clickCell(shown.find<TableView>("grid"), 7);
        QVERIFY_HAS(shown.says(), "cursed square amulet");
        test::clickCell(shown.find<TableView>("grid"), 0);
        QVERIFY_HAS(shown.says(), "newly found amulet (circular)");
        shown.page.open("amulet of ESP");
        QVERIFY_HAS(shown.says(), "oval amulet");
    }
};

YENDOR_TEST(AmuletIdentifyTest)

} // namespace yendor::ui::amuletpage

#include "amuletidentifytest.moc"
