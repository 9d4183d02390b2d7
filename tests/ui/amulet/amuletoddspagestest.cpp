#include "tests/support/pagetesting.h"
#include "ui/amulet/climbpage.h"
#include "ui/amulet/eatingpage.h"
#include "ui/amulet/pricespage.h"
#include "ui/amulet/scope.h"

namespace yendor::ui::amuletpage {

class AmuletOddsPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void theClimbFollowsAlignmentAndVersion()
    {
        test::ShownPage<ClimbPage> shown;
        QVERIFY_HAS(shown.says(), "51.0 attempts");
        QVERIFY_HAS(shown.says(), "The spoiler's rules");
        QCOMPARE(shown.find<ChartView>()->chartData().series.size(), 3);
        shown.pick("alignment", "Chaotic");
        QVERIFY_HAS(shown.says(), "40.1 attempts");
        shown.switchTo(Version::NetHack367);
        QVERIFY_HAS(shown.says(), "32.1 attempts on average to climb 22 levels");
        shown.switchTo(Version::FiqHack);
        QVERIFY_HAS(shown.says(), "Exactly 22");
    }

    void theClimbStartsWhereTheHeroStands()
    {
        const test::ShownPage<ClimbPage> shown({.version = Version::NetHack500});
        test::typeInto(shown.find("setbacks"), "3");
        QVERIFY_HAS(shown.says(), "to 31.1 attempts");
        test::typeInto(shown.find("from"), "1");
        QVERIFY_HAS(shown.says(), "Exactly 1 flight");
    }

    void eatingGivesEffectAndDeath()
    {
        const test::ShownPage<EatingPage> shown;
        test::typeInto(shown.find("count"), "3");
        QVERIFY_HAS(shown.says(), "48.8%");
        QCOMPARE(test::cellText(shown.find<TableView>(), 0, 5), "21");
        shown.pick("kind", "Strangulation");
        QVERIFY_HAS(shown.says(), "kills you 46.9%");
        test::click(shown.find("chokeProof"));
        QVERIFY_HAS(shown.says(), "none of death");
        shown.pick("kind", "Life saving");
        QVERIFY_HAS(shown.says(), "never does anything");
    }

    void pricesRoundAsTheVersionDoes()
    {
        test::ShownPage<PricesPage> shown;
        test::typeInto(shown.find("charisma"), "10");
        test::click(shown.find("surcharge"));
        test::click(shown.find("lowball"));
        QVERIFY_HAS(shown.says(), "asks 266 zorkmids, and offers 57");
        shown.switchTo(Version::NetHack367);
        QVERIFY_HAS(shown.says(), "asks 267 zorkmids, and offers 56");
        QVERIFY_HAS(shown.working(), "266.67 → rounded 267");
    }

    void pricesLinkToAndFromTheEntry()
    {
        test::ShownPage<PricesPage> shown;
        const QSignalSpy links(&shown.page, &Page::linkActivated);
        shown.page.open(keyOf(Kind::Imitation));
        QVERIFY_HAS(shown.says(), "will not buy it");
        test::click(shown.find("entry"));
        QCOMPARE(links.value(0).value(0).value<Link>(), entryLink(Kind::Imitation));
    }
};

YENDOR_TEST(AmuletOddsPagesTest)

} // namespace yendor::ui::amuletpage

#include "amuletoddspagestest.moc"
