#include "core/storage/gamejson.h"
#include "tests/support/pagetesting.h"
#include "tests/ui/piety/pietypagetesting.h"
#include "ui/piety/plannerpage.h"
#include "ui/piety/replies.h"

#include <QPushButton>
#include <QSpinBox>

namespace yendor::ui::pietypage {

class PietyPlannerPageTest : public QObject
{
    Q_OBJECT

    using Shown = test::ShownPage<PlannerPage>;

    static void carry(const Shown& shown, const QString& typed)
    {
        test::typeInto(shown.find("picker"), typed);
        QTest::keyClick(shown.find("picker"), Qt::Key_Return);
    }

    static QString settled(const Shown& shown)
    {
        return QTest::qWaitFor([&] { return shown.find("busy")->isHidden(); }) ? shown.says() : "still planning";
    }

private slots:
    void plansAGiftAndMovesItToTheLedger()
    {
        Hero hero = devoutHero(8000);
        hero.timeout = 60;
        const Shown shown({.piety = {.hero = hero}});
        carry(shown, "jackal");
        carry(shown, "rothe");
        QVERIFY_HAS(settled(shown), "Not enough yet");

        carry(shown, "lembas");
        QCOMPARE(shown.game().piety.pack.items.last().keep, 1);
        test::typeInto(shown.find("gold"), "3000");
        // Two gold pieces pay for a whole turn, so gold ends the timeout for 1 + 1 + 290, and saves the jackal.
        QVERIFY_HAS(settled(shown), "2 gold ×2 and 580 gold, then offer jackal corpse, rothe corpse and 1,900 gold.");
        QVERIFY_HAS(test::cellText(shown.find<TableView>("steps"), 5, 3), "Drop 516 gold first.");

        const int edits = shown.document.undoStack().count();
        test::click(shown.find("move"));
        QCOMPARE(shown.document.undoStack().count(), edits + 1);
        QVERIFY(replay(shown.game().piety, Rules::Game).results.last().mayBe(Effect::Gift));
        QCOMPARE(shown.game().piety.pack.gold, 516);
        QCOMPARE(shown.game().piety.pack.itemCount(), 1);
    }

    void isRedoneAsMessagesComeIn()
    {
        Hero hero = devoutHero(9500);
        hero.timeout = Since{TimeoutCause::Prayer, 300};
        const Shown shown({.piety = {.hero = hero, .pack = {.gold = 9000}}});
        carry(shown, "jackal");
        QVERIFY_HAS(settled(shown), "until you see a feeling of reconciliation or a clover");
        test::reply(shown.page, "reconciliation");
        QVERIFY_HAS(settled(shown), "Drop 8,000 gold, and offer the other 1,000");
    }

    void absolutionIsNotTheEndWhileTimeoutMayBeLeft()
    {
        Hero hero = devoutHero();
        hero.record = -6;
        hero.timeout = Since{TimeoutCause::Gift, 0};
        const Shown shown({.piety = {.hero = hero, .pack = {.gold = 20'000}, .goal = Goal::Prayer}});
        QVERIFY_HAS(settled(shown), "until you see a feeling of reconciliation or a clover");
        QCOMPARE(test::cellText(shown.find<TableView>("steps"), 0, 0), "1,200 gold"); // 6 points at 100 of value
    }

    void aRememberedPrayerIsNotPassedOver()
    {
        const Shown shown({.piety = {.now = 5000, .goal = Goal::Prayer, .recalled = Since{TimeoutCause::Prayer, 10}}});
        QVERIFY_HAS(settled(shown), "Not enough yet");
        QCOMPARE(shown.find<Banner>("answer")->tone(), Tone::Warning);
    }

    void neverSaysToOfferOnAnotherGodsAltar()
    {
        Hero hero = devoutHero();
        hero.record = -3;
        hero.place = {Altar::Chaotic};
        const Shown shown({.piety = {.hero = hero, .pack = {.gold = 2000}, .goal = Goal::Prayer}});
        QVERIFY(settled(shown).startsWith("Not on this altar"));
        shown.pick("altar", "Altar of Tyr");
        QVERIFY(settled(shown).startsWith("Drop "));
    }

    void aCursedLuckstoneIsInTheWayOfTheCrown()
    {
        const Shown shown(readGame(parseGameText(test::dataFile("faults/cursed-luckstone.json"))));
        QVERIFY_HAS(settled(shown), "uncurse your luckstone");
        QCOMPARE(shown.find<Banner>("answer")->tone(), Tone::Warning);
    }

    void netHackGetsAnOrderAndAChart()
    {
        const Shown shown(test::netHackGame());
        carry(shown, "soldier ant");
        QCOMPARE(test::cellText(shown.find<TableView>("steps"), 0, 0), "soldier ant corpse");
        QVERIFY(shown.find("chartCard")->isVisible());
        QVERIFY(!shown.find("gold")->isVisible());
    }

    /// A mnemonic clicks its button 100 ms later, by when an undo may have emptied the plan.
    void aLateClickOnAnEmptyPlanDoesNothing()
    {
        Hero hero = devoutHero(9500);
        hero.timeout = {};
        hero.place = {Altar::None};
        const Shown shown({.piety = {.hero = hero}});
        carry(shown, "jackal");
        settled(shown);
        QVERIFY(shown.find("reply")->isVisible());
        shown.document.undoStack().undo();
        settled(shown);
        emit shown.find<Replies>("reply")->replied({});
        emit shown.find<QPushButton>("move")->clicked();
        QVERIFY(shown.game().piety.rows.isEmpty());
    }

    void aLateChangeToAnItemThatHasGoneDoesNothing()
    {
        const Shown shown({.piety = {.hero = devoutHero()}});
        carry(shown, "lembas");
        shown.find<QSpinBox>("age")->stepUp();
        QCOMPARE(shown.document.undoStack().count(), 1);
        shown.document.undoStack().undo();
        shown.find<QSpinBox>("count")->stepUp();
        QVERIFY(shown.game().piety.pack.items.isEmpty());
    }

    void saysWhatNoOfferingCanMend()
    {
        const Shown shown({.piety = {.seenFromStart = true}});
        QVERIFY_HAS(settled(shown), "No gift comes before level 3");
        shown.pick("goal", "Crowning");
        QVERIFY_HAS(settled(shown), "Crowning needs a record of 20");
    }
};

YENDOR_TEST(PietyPlannerPageTest)

} // namespace yendor::ui::pietypage

#include "pietyplannerpagetest.moc"
