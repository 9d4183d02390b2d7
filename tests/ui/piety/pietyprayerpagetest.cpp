#include "tests/support/pagetesting.h"
#include "tests/ui/piety/pietypagetesting.h"
#include "ui/piety/prayerpage.h"
#include "ui/widgets/meter.h"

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
        shown.pick("source", occasionName(TimeoutCause::Prayer));
        test::typeInto(shown.find("turnsAgo"), "500");
        QCOMPARE(shown.find<Banner>("answer")->tone(), Tone::Warning);
        QVERIFY_HAS(shown.says(), "Wait 729 turns for 95%");
        QCOMPARE(shown.find<BarList>("troubles")->bars().first().figure, "66%");
        QCOMPARE(shown.find<ChartView>()->chartData().series.size(), 3);
    }

    void aNewGamesNumbersAreNotTakenOnTrust()
    {
        const Shown shown;
        test::typeInto(shown.find("turn"), "5000");
        QVERIFY_HAS(shown.says(), "When did you last pray?");
    }

    void followsTheLedgerToTheCurrentTurn()
    {
        const Shown shown({.piety = {.seenFromStart = true}});
        test::typeInto(shown.find("turn"), "101");
        QVERIFY_HAS(shown.says(), "No: it is too soon");
        QVERIFY_HAS(shown.says(), "Wait 200 turns.");
        shown.pick("trouble", "Major");
        QVERIFY_HAS(shown.says(), "Yes, it is safe");
    }

    void thePlaceIsInViewAndEasyToChange()
    {
        const Shown shown({.piety = {.hero = devoutHero(), .now = 8000}});
        shown.pick("altar", "Altar of Loki");
        QVERIFY_HAS(shown.says(), "No: this is Loki's altar");
        shown.pick("altar", "No altar");
        QVERIFY_HAS(shown.says(), "Yes, it is safe");
        test::click(shown.find("gehennom"));
        QVERIFY_HAS(shown.says(), "No: you are in Gehennom");
    }

    void warnsOfACrowning()
    {
        const Shown shown({.piety = {.hero = devoutHero(16'000)}});
        QVERIFY_HAS(shown.says(), "It will crown you, which sets piety to 5,000");
    }

    void tellsWhenHitPointsAreLow()
    {
        const Shown shown;
        test::typeInto(shown.find("maxHitPoints"), "70");
        QVERIFY_HAS(shown.find<QLabel>("lowHitPoints")->text(), "starts at 10 HP");
    }
};

YENDOR_TEST(PietyPrayerPageTest)

} // namespace yendor::ui::pietypage

#include "pietyprayerpagetest.moc"
