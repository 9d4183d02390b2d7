#include "core/piety/model/standing.h"
#include "core/storage/gamejson.h"
#include "tests/support/pagetesting.h"
#include "tests/ui/piety/pietypagetesting.h"
#include "ui/piety/ladder.h"
#include "ui/piety/packchip.h"
#include "ui/piety/plannerpage.h"
#include "ui/piety/replies.h"
#include "ui/widgets/card.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace yendor::ui::pietypage {

class PietyPlannerPageTest : public QObject
{
    Q_OBJECT

    using Shown = test::ShownPage<PlannerPage>;

    static void enter(const Shown& shown, const char* field, const QString& typed)
    {
        test::typeInto(shown.find(field), typed);
        QTest::keyClick(shown.find(field), Qt::Key_Return);
    }

    static QString card(const Shown& shown, const char* name)
    {
        return QTest::qWaitFor([&] { return shown.page.isUpToDate(); }) ? shown.find(name)->accessibleDescription()
                                                                        : "still planning";
    }

    static QString step(const Shown& shown, int row, int column = 0)
    {
        return test::cellText(shown.find<TableView>("steps"), row, column);
    }

    static Game veryPleased(int gold)
    {
        Game game{.piety = {.hero = devoutHero(), .now = 8000, .pack = {.gold = gold}}};
        game.piety.hero.piety = {3000, 3999};
        return game;
    }

private slots:
    void aFirstStartGetsAGiftPlanInTwoActions()
    {
        const Shown shown;
        for (const char* field : {"standing", "lastPrayer"}) {
            QCOMPARE(shown.find<QComboBox>(field)->currentText(), "not said");
        }
        QCOMPARE(shown.find<QSpinBox>("level")->text(), "not said");

        auto* ladder = shown.find<Ladder>();
        QTest::mouseClick(ladder, Qt::LeftButton, {}, ladder->rungRect(bandIndex(3000)).center());
        enter(shown, "line", "2 soldier ants, troll, 2 food rations, 9000 gold");

        QCOMPARE(shown.find<QComboBox>("standing")->currentText(), "very pleased");
        QCOMPARE(card(shown, "giftCard"), "Within reach\nUp to 7,000 to go.");
        QCOMPARE(card(shown, "crownCard"), "After the gift\nThen 13,000 more.");
        QCOMPARE(step(shown, 3), "6,800 gold (drop 2,200 first)"); // 7,000 - 2 × 1,050 - 1,500, at two to one
        QCOMPARE(step(shown, 3, 1), "the gift");
        QVERIFY_HAS(shown.says(), "no gift so far. You must be at least level 3.");
    }

    void theSameByKeyboardInAnotherOrder()
    {
        const Shown shown;
        enter(shown, "line", "troll, 20000 gold");
        test::typeInto(shown.find("gifts"), "1");
        test::typeInto(shown.find("level"), "12");
        for (int press = 0; press < 6; ++press) {
            QTest::keyClick(shown.find<Ladder>(), Qt::Key_Up); // noncommittal, and then five more
        }
        QVERIFY_HAS(card(shown, "giftCard"), "Up to 15,000 to go");
        QCOMPARE(shown.game().piety.rows.size(), 1);
        QCOMPARE(shown.game().status.level, 12);

        shown.find("giftCard")->setFocus();
        QTest::keyClick(shown.find("giftCard"), Qt::Key_Right);
        QCOMPARE(shown.game().piety.goal, Goal::Crown);
        shown.find<QComboBox>("standing")->setFocus();
        shown.pick("standing", "not said");
        QVERIFY(shown.game().piety.rows.isEmpty());
    }

    void aBandSaysWhatMayDo()
    {
        const Shown shown(veryPleased(13'000));
        QCOMPARE(card(shown, "giftCard"), "Perhaps within reach\n500 more makes it sure.");
        QCOMPARE(step(shown, 0, 1), "perhaps the gift");
    }

    void crowningHasStepsThroughTheGift()
    {
        const Shown shown(veryPleased(50'000));
        test::click(shown.find("crownCard"));
        QVERIFY_HAS(shown.says(), "you need 13,000 more: 20,000 in all");
        QCOMPARE(step(shown, 0, 1), "the gift");
        QCOMPARE(step(shown, 2, 1), "15,000");
    }

    void doneWritesTheStepAndAsksForTheReply()
    {
        const Shown shown;
        shown.pick("standing", "very pleased");
        enter(shown, "line", "troll, 20000 gold");
        QVERIFY(!shown.find("reply")->isVisible());
        test::click(shown.find("done"));
        QVERIFY(shown.game().piety.rows.last().event == Event(Offer{corpseOf("troll")}));
        QVERIFY(shown.game().piety.pack.items.isEmpty());

        test::reply(shown.page, "favours you.");
        QCOMPARE(shown.document.analysis().hero().piety, (Range{5000, 5499}));
        QVERIFY(!shown.find("reply")->isVisible());
        QVERIFY(shown.says().startsWith("Drop 10,000 gold, and offer 10,000 gold"));
    }

    void aFixedPlanIsEnteredInOneStep()
    {
        const Shown shown({.piety = {.hero = devoutHero(8000), .now = 8000}});
        enter(shown, "line", "jackal, rothe, 3000 gold");
        test::click(test::child(*shown.find("stepsCard"), "cardLink"));
        QCOMPARE(shown.document.undoStack().count(), 2);
        QVERIFY(replay(shown.game().piety, Rules::Game).results.last().mayBe(Effect::Gift));
        QCOMPARE(shown.game().piety.pack.gold, 1100); // 2,000 - 300 - 750, at two to one
    }

    void aMisspeltNameIsMarkedAndTheRestKept()
    {
        const Shown shown;
        enter(shown, "line", "troll, 2 jakals");
        QCOMPARE(shown.game().piety.pack.itemCount(), 1);
        QCOMPARE(shown.find<QLineEdit>("line")->text(), "2 jakals");
        QVERIFY_HAS(shown.find<QLabel>("problem")->text(), "jakals");
        test::click(shown.find("correct"));
        QCOMPARE(shown.game().piety.pack.itemCount(), 3);
        QVERIFY(!shown.find("unread")->isVisible());
    }

    void aChipIsEditedAndRemoved()
    {
        const Shown shown(veryPleased(0));
        enter(shown, "line", "3 food rations, troll");
        const QList<PackChip*> chips = shown.page.findChildren<PackChip*>();
        QCOMPARE(chips.first()->text(), "3 food rations, keep 2 · 100 piety");
        test::click(chips.last());
        test::typeInto(shown.find("age"), "51");
        QCOMPARE(chips.last()->text(), "troll, too old");
        QTest::keyClick(chips.last(), Qt::Key_Delete);
        QTest::mouseClick(chips.first(), Qt::LeftButton, {}, {chips.first()->width() - 8, 8});
        QVERIFY(shown.game().piety.pack.items.isEmpty());
    }

    void aLargePackIsPlannedInTheBackground()
    {
        const Shown shown(veryPleased(0));
        enter(shown, "line", "9 soldier ants");
        QVERIFY(card(shown, "giftCard").startsWith("Within reach"));
        QCOMPARE(shown.find<TableView>("steps")->model()->rowCount(), 7);
    }

    void prayerHasItsOddsConditionsAndWater()
    {
        Shown shown({.piety = {.hero = devoutHero(), .now = 8000}});
        shown.page.open(plannerLink(Goal::Prayer).argument);
        shown.pick("lastPrayer", "I prayed");
        test::typeInto(shown.find("turnsAgo"), "500");
        QVERIFY_HAS(card(shown, "prayerCard"), "66%");
        QVERIFY_HAS(shown.says(), "Wait 729 turns");
        QCOMPARE(shown.find<ChartView>("prayerChart")->chartData().series.size(), 3);
        QVERIFY_HAS(shown.find<QLabel>("outcome")->text(), "turns holy");

        shown.pick("where", "Chaotic altar");
        QVERIFY_HAS(card(shown, "prayerCard"), "Loki's altar");
        QVERIFY_HAS(shown.find<QLabel>("outcome")->text(), "unholy");
        test::typeInto(shown.find("maxHitPoints"), "70");
        QVERIFY_HAS(shown.find<QLabel>("guide")->text(), "for you, 10 or fewer");
    }

    void theLastPrayerIsNotTheLastGift()
    {
        Game game = veryPleased(0);
        game.piety.append({4000, Pray{Trouble::None}});
        game.piety.append({7000, Offer{Gold{20'000}}, {{MessageKind::Gift}}});
        QCOMPARE(Shown(game).find<QComboBox>("lastPrayer")->currentText(), "T:4000");
        game.piety.append({7500, Gap{}});
        QCOMPARE(Shown(game).find<QComboBox>("lastPrayer")->currentText(), "not said");
    }

    void doesNotAdviseADyingHeroToWait()
    {
        Game game = veryPleased(0);
        game.piety.append({7990, Pray{Trouble::None}});
        game.piety.trouble = Trouble::Major;
        game.status.strangling = true;
        QVERIFY_HAS(card(Shown(game), "prayerCard"), "There is no time to wait.");
    }

    void warnsOfACrowning()
    {
        const Shown shown({.piety = {.hero = devoutHero(16'000), .goal = Goal::Prayer}});
        QVERIFY_HAS(shown.says(), "It will crown you, which sets piety to 5,000");
    }

    void neverSaysToOfferOnAnotherGodsAltar()
    {
        const Shown shown(veryPleased(20'000));
        shown.pick("where", "Chaotic altar");
        QVERIFY(shown.says().startsWith("Not on this altar"));
        QVERIFY(!shown.find("done")->isVisible());
        shown.pick("where", "My own altar");
        QVERIFY(shown.says().startsWith("Drop "));
    }

    void aUnicornWaitsForTheAlignment()
    {
        const Shown shown;
        shown.pick("standing", "very pleased");
        enter(shown, "line", "gray unicorn");
        QVERIFY(!shown.find("steps")->isVisible());
        test::click(shown.find("more"));
        shown.pick("alignment", "lawful");
        QCOMPARE(step(shown, 0), "gray unicorn");
        test::typeInto(shown.find("piety"), "9000");
        test::typeInto(shown.find("luck"), "0");
        QCOMPARE(step(shown, 0, 1), "the gift");
    }

    void aCursedLuckstoneIsInTheWayOfTheCrown()
    {
        const Shown shown(readGame(parseGameText(test::dataFile("faults/cursed-luckstone.json"))));
        QVERIFY_HAS(shown.says(), "uncurse your luckstone");
    }

    void netHackHasAChartInPlaceOfTheLadder()
    {
        const Shown shown(test::netHackGame());
        enter(shown, "line", "soldier ant");
        QCOMPARE(step(shown, 0), "soldier ant");
        QVERIFY(card(shown, "giftCard").startsWith("1 offering in 10"));
        QVERIFY(card(shown, "crownCard").startsWith("Needs Luck 10"));
        QVERIFY(shown.find("giftChart")->isVisible() && !shown.find<Ladder>()->isVisible());
    }

    void theOldestVersionOffersTheNearest()
    {
        Game game;
        game.chooseVersion(GameVersion::NetHack322);
        const Shown shown(game);
        QVERIFY(!shown.find("planner")->isVisible());
        test::click(shown.find("nearestVersion"));
        QVERIFY(shown.find("planner")->isVisible());
        QVERIFY_HAS(shown.find<QLabel>("title")->text(), "3.4.3");
    }

    /// A mnemonic clicks its button 100 ms later, by when an undo may have emptied the plan.
    void aLateClickOnAnEmptyPlanDoesNothing()
    {
        const Shown shown(veryPleased(0));
        enter(shown, "line", "jackal");
        shown.document.undoStack().undo();
        emit shown.find<Replies>("reply")->replied({});
        emit shown.find<QPushButton>("done")->clicked();
        emit shown.find<PackChip>()->removed();
        QVERIFY(shown.game().piety.rows.isEmpty());
    }
};

YENDOR_TEST(PietyPlannerPageTest)

} // namespace yendor::ui::pietypage

#include "pietyplannerpagetest.moc"
