#include "core/words/amulet/article.h"
#include "tests/support/pagetesting.h"
#include "ui/amulet/encyclopediapage.h"
#include "ui/amulet/scope.h"

#include <QHeaderView>
#include <QTextBrowser>

namespace yendor::ui::amuletpage {

class AmuletEncyclopediaTest : public QObject
{
    Q_OBJECT

private slots:
    void strangulationOpensWithWhatToDo()
    {
        const test::ShownPage<EncyclopediaPage> shown;
        test::typeInto(shown.find("search"), "strang");
        QCOMPARE(test::cellText(shown.find<TableView>(), 0), "Strangulation");
        QCOMPARE(shown.find<Banner>()->tone(), Tone::Danger);
        QVERIFY_HAS(shown.says(), "five actions");
        QVERIFY_HAS(shown.find<QTextBrowser>()->toPlainText(), "The spoiler's rules would give 90% cursed");
    }

    void aLaterMessageGivesItsOwnCount()
    {
        const test::ShownPage<EncyclopediaPage> shown;
        test::typeInto(shown.find("search"), "You're turning blue");
        QVERIFY_HAS(shown.says(), "one action left");
        QVERIFY(!shown.says().contains("five actions"));
    }

    void arrowsMoveThroughTheMatches()
    {
        const test::ShownPage<EncyclopediaPage> shown;
        test::typeInto(shown.find("search"), "yendor");
        QTest::keyClick(shown.find("search"), Qt::Key_Down);
        QVERIFY_HAS(shown.says(), "Cheap plastic imitation");
    }

    void sortsByAColumn()
    {
        const test::ShownPage<EncyclopediaPage> shown;
        auto* table = shown.find<TableView>();
        const QHeaderView* header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(1) + header->sectionSize(1) / 2, 5});
        test::clickCell(table, 0);
        QCOMPARE(test::cellText(table, 0, 1), "0");
        QVERIFY_HAS(shown.says(), "imitation");
    }

    void anEntryOutlastsAVersionThatLacksIt()
    {
        test::ShownPage<EncyclopediaPage> shown({.version = Version::NetHack500});
        shown.page.open("amulet of flying");
        shown.switchTo(Version::NetHack322);
        QVERIFY_HAS(shown.says(), "NetHack 3.2.2 has no amulet of flying");
        QCOMPARE(shown.find<TableView>()->model()->rowCount(), 11);
        shown.switchTo(Version::NetHack500);
        QVERIFY_HAS(shown.says(), "Amulet of flying");
    }

    void aVersionsChangesHaveOnePlace()
    {
        const test::ShownPage<EncyclopediaPage> shown({.version = Version::NetHack500});
        QCOMPARE(test::cellText(shown.find<TableView>(), 2), "Flying (new)");
        test::typeInto(shown.find("search"), "what changed in 5.0");
        QVERIFY_HAS(shown.says(), "What changed in NetHack 5.0.0");
        QVERIFY_HAS(shown.find<QTextBrowser>()->toPlainText(), "A yawn warns of each nap");
        test::clickCell(shown.find<TableView>(), 1);
        QVERIFY_HAS(shown.find<QTextBrowser>()->toPlainText(), "Changed in NetHack 5.0.0");
    }

    void linksLeadToTheOdds()
    {
        test::ShownPage<EncyclopediaPage> shown;
        const QSignalSpy links(&shown.page, &Page::linkActivated);
        shown.page.open("amulet of ESP");
        auto* entry = shown.find<QTextBrowser>();
        entry->setFocus();
        QTest::keyClick(entry, Qt::Key_Tab);
        QTest::keyClick(entry, Qt::Key_Return);
        QCOMPARE(links.size(), 1);
        QCOMPARE(links.first().first().value<Link>(), (Link{pages::identify, "amulet of ESP"}));
    }

    void theForceTableFollowsTheRules()
    {
        QVERIFY_HAS(asPlainText(articleOn(Kind::Yendor, {})).simplified(), "Lawful 75% 6.25% 11.46% 5.21% 2.08%");
        QVERIFY_HAS(asPlainText(articleOn(Kind::Yendor, {.rules = Rules::Published})).simplified(),
                    "Lawful 75% 6.25% 6.25% 6.25% 6.25%");
    }

    void everyEntryFitsATerminal()
    {
        for (const Version version : valuesOf<Version>()) {
            for (const Kind kind : kindsOf(version)) {
                for (const QString& line : asPlainText(articleOn(kind, {version})).split(u'\n')) {
                    QVERIFY2(line.size() < 80, qPrintable(line));
                }
            }
        }
    }
};

YENDOR_TEST(AmuletEncyclopediaTest)

} // namespace yendor::ui::amuletpage

#include "amuletencyclopediatest.moc"
