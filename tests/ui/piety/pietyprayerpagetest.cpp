#include "tests/core/piety/pietytesting.h"
#include "tests/support/pagetesting.h"
#include "ui/piety/prayerpage.h"

#include <QLabel>

namespace yendor::ui::pietypage {

class PietyPrayerPageTest : public QObject
{
    Q_OBJECT

    using Shown = test::ShownPage<PrayerPage>;

private slots:
    void worksWithNoLedger()
    {
        const Shown shown;
        shown.pick("source", occasionName(Occasion::Prayer));
        test::typeInto(shown.find("turnsAgo"), "500");
        QVERIFY_HAS(shown.says(), "66.2% safe, if your Luck, piety and record are not negative");
        QVERIFY_HAS(shown.says(), "95% safe in 729 turns");
        QCOMPARE(test::cellText(shown.find<TableView>("conditions"), 1, 1), "unknown");
        QCOMPARE(shown.find<ChartView>()->chartData().series.size(), 3);
    }

    void followsTheLedgerToTheCurrentTurn()
    {
        const Shown shown;
        test::typeInto(shown.find("turn"), "101");
        QVERIFY_HAS(shown.says(), "Do not pray: it is too soon.");
        shown.pick("trouble", "Major");
        QVERIFY_HAS(shown.says(), "is safe now");
        QVERIFY_HAS(shown.says(), "a hero who has never prayed");
    }

    void warnsOfACrowning()
    {
        const Shown shown({.piety = {.hero = devoutHero(16'000)}});
        QVERIFY_HAS(shown.says(), "It will crown you. That drops piety from 16,000 to 5,000");
    }

    void tellsWhenHitPointsAreLow()
    {
        const Shown shown;
        test::typeInto(shown.find("maxHitPoints"), "70");
        QVERIFY_HAS(shown.find<QLabel>("lowHitPoints")->text(), "10 HP or fewer");
    }
};

YENDOR_TEST(PietyPrayerPageTest)

} // namespace yendor::ui::pietypage

#include "pietyprayerpagetest.moc"
