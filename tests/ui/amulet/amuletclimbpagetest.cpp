#include "tests/support/pagetesting.h"
#include "ui/amulet/climbpage.h"
#include "ui/amulet/scope.h"

#include <QLabel>

namespace yendor::ui::amuletpage {

class AmuletClimbPageTest : public QObject
{
    Q_OBJECT

private slots:
    void theClimbFollowsAlignmentAndVersion()
    {
        test::ShownPage<ClimbPage> shown;
        QVERIFY_HAS(shown.says(), "About 51 attempts");
        QVERIFY_HAS(shown.working(), "The spoiler's rules");
        QCOMPARE(shown.find<ChartView>()->chartData().series.size(), 3);
        shown.pick("alignment", "Chaotic");
        QVERIFY_HAS(shown.says(), "About 40 attempts");
        shown.switchTo(GameVersion::NetHack367);
        QVERIFY_HAS(shown.says(), "22 levels to climb");
        QCOMPARE(test::cellText(shown.find<TableView>(), 2, 1), "32.1");
        shown.switchTo(GameVersion::FiqHack);
        QVERIFY_HAS(shown.says(), "Exactly 22");
        QVERIFY(!shown.find("chart")->isVisible());
    }

    void theClimbStartsWhereTheHeroStands()
    {
        const test::ShownPage<ClimbPage> shown({.version = GameVersion::NetHack500});
        test::typeInto(shown.find("setbacks"), "3");
        QVERIFY_HAS(shown.says(), "About 31 attempts");
        QVERIFY_HAS(shown.says(), "may have weakened the force");
        test::typeInto(shown.find("from"), "1");
        QVERIFY_HAS(shown.says(), "Exactly 1 flight");
    }

    void linksToTheAmulet()
    {
        test::ShownPage<ClimbPage> shown;
        const QSignalSpy links(&shown.page, &Page::linkActivated);
        QVERIFY_HAS(shown.find<QLabel>("force")->text(), "one try at the stairs in four fails");
        test::click(shown.find("entry"));
        QCOMPARE(links.value(0).value(0).value<Link>(), entryLink(Kind::Yendor));
    }
};

YENDOR_TEST(AmuletClimbPageTest)

} // namespace yendor::ui::amuletpage

#include "amuletclimbpagetest.moc"
