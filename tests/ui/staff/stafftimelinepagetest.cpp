#include "core/common/limits.h"
#include "tests/support/pagetesting.h"
#include "ui/staff/timelinepage.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/chartview.h"
#include "ui/widgets/fieldhint.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/working.h"

#include <QComboBox>
#include <QLabel>
#include <QSignalSpy>

namespace yendor::ui::staffpage {

class StaffTimelinePageTest : public QObject
{
    Q_OBJECT

    using Shown = test::ShownPage<TimelinePage>;
    using Type = staff::ActionType;

    static constexpr int storedColumn = 2;
    static constexpr int energyColumn = 3;
    static constexpr int outcomeColumn = 5;

    static void choose(const Shown& shown, Type type)
    {
        auto* types = shown.find<QComboBox>("type");
        QTest::keyClick(types, Qt::Key_Home);
        for (int step = 0; step < static_cast<int>(type); ++step) {
            QTest::keyClick(types, Qt::Key_Down);
        }
    }

    static void add(const Shown& shown, Type type, const QString& text = {})
    {
        choose(shown, type);
        QWidget* field = shown.find(text.isEmpty() ? "type" : type == Type::Cast ? "spell" : "amount");
        if (!text.isEmpty()) {
            test::typeInto(field, text);
        }
        QTest::keyClick(field, Qt::Key_Return);
    }

private slots:
    void aHiddenPageIgnoresCommandsForRowsThatHaveGone()
    {
        Game start;
        start.staff.actions.resize(3);
        test::ShownPage<TimelinePage> shown(start);
        shown.find<TableView>("steps")->setCurrentRow(1);
        shown.page.hide();
        shown.document.reset({});
        for (const char* command : {"editRow", "moveRowUp", "moveRowDown", "removeRows"}) {
            shown.find<QAction>(command)->trigger();
        }
        QCOMPARE(shown.document.undoStack().count(), 0);
    }

    void rowsShowWhatHappened()
    {
        const Shown shown({.staff = {.regenerates = false}});
        add(shown, Type::Apply);
        add(shown, Type::Wait, "300");
        add(shown, Type::Hit);
        add(shown, Type::Cast, "finger");
        add(shown, Type::Unwield);
        add(shown, Type::Apply);

        const auto* steps = shown.find<TableView>("steps");
        QCOMPARE(steps->model()->rowCount(), 6);
        QCOMPARE(test::cellText(steps, 0, outcomeColumn), "Absorbs 72");
        QCOMPARE(test::cellText(steps, 2, outcomeColumn), "Leaks 7 (sensed); 1 bonus damage");
        QCOMPARE(test::cellText(steps, 3, outcomeColumn), "Releases 27");
        QCOMPARE(test::cellText(steps, 3, storedColumn), "37");
        QCOMPARE(test::cellText(steps, 5, outcomeColumn), "Refused: not wielded");

        test::clickCell(shown.find<TableView>("steps"), 2);
        QVERIFY(shown.find<Working>()->text().contains("10% of 72 = 7"));
    }

    void energyAboveTheMaximumRaisesIt()
    {
        // At 120 energy a +0 staff takes its cap of 100, which is 20 more than there is room for.
        const Shown shown({.staff = {.start = {.stored = Range::exactly(420), .hp = 15}}});
        add(shown, Type::SetEnergy, "120");
        QVERIFY_HAS(shown.says(), "Do not apply: the overflow would kill you.");
        QVERIFY(!shown.says().contains("Apply it"));
        QCOMPARE(shown.document.undoStack().count(), 1);
    }

    void whatIsTypedOfThePresentReachesTheHero()
    {
        const Shown shown;
        test::typeInto(shown.find("level"), "14");
        shown.pick("role", "Healer");
        QCOMPARE(shown.game().status, (Status{.role = piety::Role::Healer, .level = 14}));
        QVERIFY(!shown.game().staff.hero.wizard);

        add(shown, Type::SetLevel, "15");
        test::typeInto(shown.find("level"), "13"); // the start is now the past
        QCOMPARE(shown.game().status.level, 15);
        QCOMPARE(shown.game().staff.actions.size(), 1);
    }

    void aDeathByTheOtherReadingLeads()
    {
        // Seven recharges leave a cap of 30 by the examples, but of 65 by the formula; there is room for 45.
        const Shown shown({.staff = {.start = {.stored = Range::exactly(455), .recharges = 7, .hp = 15}}});
        QVERIFY_HAS(shown.find<Banner>("answer")->headline(), "would kill you");
        QCOMPARE(shown.find<Banner>("preview")->tone(), Tone::Danger);
    }

    void regenerationIsABandUntilEnergyIsEntered()
    {
        const Shown shown({.staff = {.start = {.energy = 10}}});
        add(shown, Type::Wait, "27");
        add(shown, Type::SetEnergy, "14");
        QCOMPARE(test::cellText(shown.find<TableView>("steps"), 0, energyColumn), "12 to 16");
        QCOMPARE(test::cellText(shown.find<TableView>("steps"), 1, energyColumn), "14");
        QVERIFY(std::ranges::any_of(shown.find<ChartView>()->chartData().series, &ChartSeries::isBand));
    }

    void waitsUntilTheTurnThatTheGameShows()
    {
        const Shown shown({.staff = {.start = {.turn = 5000}}});
        choose(shown, Type::Wait);
        test::click(shown.find("until"));
        add(shown, Type::Wait, "5212");
        add(shown, Type::Wait, "5211");
        QCOMPARE(FieldHint::textBeside(shown.find("amount")), "It is already turn 5,212.");
        QCOMPARE(shown.game().staff.actions, (QList<staff::Action>{{Type::Wait, 212}}));
    }

    void saysWhenAnEnergyIsCutToTheMaximum()
    {
        const Shown shown({.staff = {.actions = {{Type::SetEnergy, 80}, {Type::SetEnergy, 81}}}});
        QCOMPARE(test::cellText(shown.find<TableView>("steps"), 0, outcomeColumn), "");
        QVERIFY(
            test::cellText(shown.find<TableView>("steps"), 1, outcomeColumn).startsWith("Cut to your maximum of 80"));
    }

    void chartsHitPointsAlone()
    {
        const Shown shown({.staff = {.start = {.stored = {450, 450}}, .actions = {{Type::Apply}}}});
        const auto* chart = shown.find<ChartView>();
        QCOMPARE(chart->chartData().series.last().points, (QList<QPointF>{{2, 500}}));

        QTest::keyClick(shown.find("charted"), Qt::Key_End);
        QCOMPARE(chart->chartData().series.first().points, (QList<QPointF>{{1, 50}, {2, 28}}));
        QCOMPARE(chart->chartData().series.last().points, (QList<QPointF>{{2, 28}}));
        QVERIFY(chart->chartData().y.most < 100);
    }

    void theBandBendsWhereEnergyIsFull()
    {
        const Shown shown({.staff = {.hero = {.eye = true}, .start = {.energy = 20}, .actions = {{Type::Wait, 999}}}});
        const QList<ChartSeries> series = shown.find<ChartView>()->chartData().series;
        const ChartSeries band = *std::ranges::find_if(series, &ChartSeries::isBand);
        QCOMPARE(band.upper, (QList<QPointF>{{1, 20}, {21, 80}, {61, 80}, {1000, 80}}));
        QCOMPARE(band.points, (QList<QPointF>{{1, 20}, {21, 40}, {61, 80}, {1000, 80}}));
    }

    void warnsBeforeAnApplyThatHurtsOrKills()
    {
        const Shown shown;
        const auto* answer = shown.find<Banner>("answer");
        test::typeInto(shown.find("stored"), "300");
        test::typeInto(shown.find("idle"), "88");
        QCOMPARE(answer->headline(), "2 safe applies left. Use it within 212 turns or lose 30 energy.");
        QCOMPARE(shown.find<QLabel>("casts")->text(), "76 (16 without the staff)");

        test::typeInto(shown.find("storedMost"), "450");
        QVERIFY(answer->headline().startsWith("Applying now could overflow, for up to 22 damage."));
        QVERIFY(answer->text().contains("cannot overflow at 56 energy or less"));
        QCOMPARE(shown.find<QLabel>("casts")->text(), "At least 76 (16 without the staff)");

        test::typeInto(shown.find("hp"), "22");
        QCOMPARE(answer->tone(), Tone::Danger);
        QVERIFY(shown.find<Banner>("preview")->headline().startsWith("May kill you"));
    }

    void warnsOfWhatTheOtherReadingWouldDo()
    {
        const Shown shown({.staff = {.start = {.stored = {450, 450}, .recharges = 7, .hp = 15}}});
        QVERIFY_HAS(shown.says(), "1 safe apply left.");
        QVERIFY(shown.find<Banner>("answer")->text().contains("formula: Do not apply: the overflow would kill you."));

        test::typeInto(shown.find("energy"), "10");
        QVERIFY(shown.find<Banner>("answer")->text().contains("formula: An apply is safe only at 56 energy or less."));

        test::typeInto(shown.find("energy"), "80");
        add(shown, Type::Apply);
        QVERIFY(shown.find<Banner>("answer")->text().contains("formula: An apply in this timeline kills you."));
    }

    void rowsAreEditedMovedDeletedAndUndone()
    {
        const QList<staff::Action> actions{{Type::Apply}, {Type::Wait, 10}, {Type::Hit}};
        const Shown shown({.staff = {.actions = actions}});
        auto* steps = shown.find<TableView>("steps");
        test::clickCell(steps, 1);
        QTest::keyClick(steps, Qt::Key_Return);
        test::typeInto(shown.find("amount"), "400");
        QTest::keyClick(shown.find("amount"), Qt::Key_Return);
        QCOMPARE(shown.game().staff.actions, (QList<staff::Action>{{Type::Apply}, {Type::Wait, 400}, {Type::Hit}}));

        QTest::keyClick(steps, Qt::Key_Up, Qt::AltModifier);
        QTest::keyClick(steps, Qt::Key_Delete);
        QCOMPARE(shown.game().staff.actions, (QList<staff::Action>{{Type::Apply}, {Type::Hit}}));
        shown.document.undoStack().setIndex(0);
        QCOMPARE(shown.game().staff.actions, actions);
    }

    void editingEndsWhenItsRowGoes()
    {
        const Shown shown;
        add(shown, Type::Wait, "5");
        QTest::keyClick(shown.find("steps"), Qt::Key_Return);
        QVERIFY(shown.find("cancel")->isVisible());
        shown.document.undoStack().undo();
        QVERIFY(!shown.find("cancel")->isVisible());
    }

    void badInputIsExplainedAndLosesNothing()
    {
        const Shown shown;
        add(shown, Type::Cast, "firebsll");
        QVERIFY(FieldHint::textBeside(shown.find("spell")).contains("fireball"));
        test::typeInto(shown.find("stored"), "501");
        QCOMPARE(shown.game().staff, staff::Timeline{});

        test::typeInto(shown.find("maxEnergy"), "120"); // passes through 1 and 12
        QCOMPARE(shown.game().staff.hero.maxEnergy, 120);
        QCOMPARE(shown.game().staff.start.energy, 80);
    }

    void refusesPastTheLimit()
    {
        const Shown shown({.staff = {.actions = QList<staff::Action>(limits::events, {Type::Hit})}});
        const QSignalSpy refusals(&shown.document, &GameDocument::refused);
        test::click(shown.find("submit"));
        QCOMPARE(refusals.value(0).value(0), "A timeline holds at most 10,000 actions.");
    }
};

YENDOR_TEST(StaffTimelinePageTest)

} // namespace yendor::ui::staffpage

#include "stafftimelinepagetest.moc"
