#include "ui/piety/pietytool.h"
#include "tests/support/dialogtesting.h"
#include "tests/ui/piety/pietypagetesting.h"
#include "ui/piety/tablespage.h"
#include "ui/widgets/chip.h"

namespace yendor::ui::pietypage {

class PietyToolTest : public QObject
{
    Q_OBJECT

private slots:
    void theLadderMarksTheHero()
    {
        const test::ShownPage<TablesPage> shown({.piety = {.hero = devoutHero(6150)}});
        auto* ladder = shown.find<TableView>("ladder");
        QCOMPARE(ladder->model()->rowCount(), 16);
        QCOMPARE(test::cellText(ladder, ladder->currentRow()), "here");
        QTest::keyClick(ladder, Qt::Key_Up);
        QVERIFY_HAS(test::cellText(ladder, ladder->currentRow(), 2), "Tyr favours you very deeply.");
        QCOMPARE(test::cellText(shown.find<TableView>("thresholds"), 1, 2), "3,850");
    }

    void offeringsFollowTheRules()
    {
        test::ShownPage<TablesPage> shown;
        test::click(shown.find<ChipRow>("choice")->button(1));
        test::typeInto(shown.find("search"), "tripe");
        QVERIFY_HAS(shown.says(), "is worth 66.");
        shown.switchTo(GameVersion::NetHack322, Rules::Published);
        QVERIFY_HAS(shown.says(), "is worth 200.");
    }

    void aMessageIsExplainedWhicheverGodItNames()
    {
        const test::ShownPage<TablesPage> shown;
        QTest::keyClick(shown.find<ChipRow>("choice")->button(2), Qt::Key_Space);
        test::typeInto(shown.find("search"), "The Lady seems groovy.");
        QVERIFY_HAS(shown.says(), "still negative");
        QVERIFY_HAS(pietyTool().search("You have a hopeful feeling.", {}).value(0).detail, "some is left");
    }

    void aSearchHitOpensItsTable()
    {
        test::ShownPage<TablesPage> shown(test::netHackGame());
        const SearchHit hit = pietyTool().search("soldier ant", shown.document.analysis()).value(0);
        QVERIFY_HAS(hit.detail, "is worth 7"); // its difficulty of 6, and 1
        shown.page.open(hit.link.argument);
        QVERIFY_HAS(shown.says(), "is worth 7");
    }

    void whatToGiveAPriestIsATable()
    {
        test::ShownPage<TablesPage> shown(test::netHackGame());
        shown.page.open(pietyTool().search("priest", shown.document.analysis()).value(0).link.argument);
        QCOMPARE(test::cellText(shown.find<TableView>("entries"), 0, 0), "4,000 to 5,999 gold"); // at level 10
    }

    void theExampleHasNoConflict()
    {
        Game game;
        pietyTool().fillExample(game);
        const QList<RowResult> results = replay(game.piety, Rules::Game).results;
        QVERIFY(!results.isEmpty());
        QVERIFY(std::ranges::none_of(results, [](const RowResult& result) { return result.conflict.has_value(); }));
    }
};

YENDOR_TEST(PietyToolTest)

} // namespace yendor::ui::pietypage

#include "pietytooltest.moc"
