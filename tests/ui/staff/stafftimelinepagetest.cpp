#include "core/common/limits.h"
#include "tests/support/pagetesting.h"
#include "ui/charts/chartview.h"
#include "ui/staff/timelinepage.h"
#include "ui/tables/tableview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fieldhint.h"
#include "ui/widgets/meter.h"
#include "ui/widgets/working.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace yendor::ui::staffpage {

class StaffTimelinePageTest : public QObject
{
    Q_OBJECT

    using Shown = test::ShownPage<TimelinePage>;
    using Type = staff::ActionType;

    static constexpr int whatColumn = 1;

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
        const char* name = type == Type::Cast ? "spell" : type == Type::Wait ? "turn" : "amount";
        QWidget* field = shown.find(text.isEmpty() ? "type" : name);
        if (!text.isEmpty()) {
            test::typeInto(field, text);
        }
        QTest::keyClick(field, Qt::Key_Return);
    }

    static QString label(const Shown& shown, const char* name) { return shown.find<QLabel>(name)->text().simplified(); }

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

    void oneRowLogsAnApplyAndKeepsTheChargeExact()
    {
        // A +2 staff takes 70% of 80 energy, and leaks 30% after 200 turns.
        const Shown shown({.staff = {.start = {.enchantment = 2, .stored = {315, 315}, .turn = 5000, .energy = 20}}});
        QVERIFY(!shown.find("steps")->isVisible());
        test::typeInto(shown.find("turn"), "5126");
        QCOMPARE(shown.find<QSpinBox>("energyThen")->text(), "unknown");
        test::typeInto(shown.find("energyThen"), "80");
        QCOMPARE(label(shown, "preview"), "Takes 56, for 371 stored.");
        test::click(shown.find("submit"));

        QCOMPARE(shown.find<TableView>("steps")->grid().mid(1),
                 (exporting::Grid{{"5,126", "Applied at 80", "+56", "371"}}));
        QVERIFY(shown.says().startsWith("Two safe applies left\nUse it by turn 5,326, or it leaks 111 energy."));
        QCOMPARE(shown.find<Meter>()->gauge().value, 371.0);
        QCOMPARE(shown.find<Meter>()->gauge().upTo, 483.0);
        QCOMPARE(label(shown, "heroLine"), "Assumed: Level 10 Wizard · 24 energy (max 80) · 50 HP");
        QCOMPARE(shown.game().status, (Status{.turn = 5126, .energy = 24}));
        QCOMPARE(shown.document.undoStack().count(), 1);
    }

    void rowsShowWhatHappened()
    {
        const Shown shown({.staff = {.regenerates = false, .start = {.turn = 100}}});
        add(shown, Type::Apply);
        add(shown, Type::Wait, "401");
        add(shown, Type::Hit);
        add(shown, Type::Cast, "finger");
        add(shown, Type::Unwield);
        add(shown, Type::Apply);

        QCOMPARE(shown.find<TableView>("steps")->grid().mid(1),
                 (exporting::Grid{{"100", "Applied at 80", "+72", "72"},
                                  {"401", "Hit. Leaks 7", "-8", "64"},
                                  {"402", "Cast finger of death", "-27", "37"},
                                  {"403", "Put it away", "", "37"},
                                  {"404", "Applied at 0. It is not wielded", "", "37"}}));
        QCOMPARE(shown.game().status.turn, std::nullopt); // counted, not read off the game
        test::clickCell(shown.find<TableView>("steps"), 1);
        QVERIFY_HAS(shown.working(), "10% of 72 = 7. You sense it.");
    }

    void energyAboveTheMaximumRaisesIt()
    {
        // At 120 energy a +0 staff takes its cap of 100, which is 20 more than there is room for.
        const Shown shown({.staff = {.start = {.stored = Range::exactly(420), .hp = 15}}});
        add(shown, Type::SetEnergy, "120");
        QVERIFY_HAS(shown.says(), "Do not apply\nThe overflow would kill you.");
        QVERIFY(!shown.says().contains("Use it"));
        QCOMPARE(shown.document.undoStack().count(), 1);
    }

    void whatIsTypedOfThePresentReachesTheHero()
    {
        const Shown shown;
        QVERIFY(!shown.find("level")->isVisible());
        test::click(shown.find("editSetup"));
        test::typeInto(shown.find("level"), "14");
        shown.pick("role", "Healer");
        QCOMPARE(shown.game().status, (Status{.role = piety::Role::Healer, .level = 14}));
        QVERIFY(!shown.game().staff.hero.wizard);

        add(shown, Type::Apply);
        test::typeInto(shown.find("level"), "15"); // the start is now the past
        QCOMPARE(shown.game().status.level, 15);
        QCOMPARE(shown.game().staff.hero.level, 14);
        QCOMPARE(label(shown, "heroLine"), "Level 15 · 8 energy (max 80) · 50 HP");
        QCOMPARE(test::cellText(shown.find<TableView>("steps"), 1, whatColumn), "Status updated");
    }

    void aDeathByTheOtherReadingLeads()
    {
        // Seven recharges leave a cap of 30 by the examples, but of 65 by the formula; there is room for 45.
        const Shown shown({.staff = {.start = {.stored = Range::exactly(455), .recharges = 7, .hp = 15}}});
        const QString warning = "If each overflow lowers the cap by 5, the overflow would kill you.";
        QVERIFY(shown.says().startsWith("Do not apply\n" + warning));
        QVERIFY(label(shown, "preview").startsWith(warning));

        add(shown, Type::Apply);
        QVERIFY_HAS(shown.says(), "by 5, an apply in the timeline kills you.");
    }

    void anUnknownEnergyMakesTheChargeARange()
    {
        // Two ticks of 1 to 3 bring 10 energy to 12 to 16, of which the staff takes 90%.
        const Shown shown({.staff = {.start = {.energy = 10}}});
        add(shown, Type::Wait, "28");
        add(shown, Type::Apply);
        QCOMPARE(label(shown, "charge"), "10 to 14");
    }

    void waitsUntilTheTurnThatTheGameShows()
    {
        const Shown shown({.staff = {.start = {.turn = 5000}}});
        add(shown, Type::Wait, "5212");
        add(shown, Type::Wait, "5211");
        QCOMPARE(FieldHint::textBeside(shown.find("turn")), "It is already turn 5,212.");
        QCOMPARE(shown.game().staff.actions, (QList<staff::Action>{{Type::Wait, 212}}));
    }

    void saysWhenAnEnergyIsCutToTheMaximum()
    {
        const Shown shown({.staff = {.actions = {{Type::SetEnergy, 80}, {Type::SetEnergy, 81}}}});
        QCOMPARE(test::cellText(shown.find<TableView>("steps"), 0, whatColumn), "Set energy to 80");
        QVERIFY_HAS(test::cellText(shown.find<TableView>("steps"), 1, whatColumn), "Cut to your maximum of 80");
    }

    void chartsHitPointsAlone()
    {
        const Shown shown({.staff = {.start = {.stored = {450, 450}}, .actions = {{Type::Apply}}}});
        const auto* chart = shown.find<ChartView>();
        QCOMPARE(chart->chartData().series.last().points, (QList<QPointF>{{2, 500}}));

        shown.pick("charted", "Hit points");
        QCOMPARE(chart->chartData().series.first().points, (QList<QPointF>{{1, 50}, {2, 28}}));
        QCOMPARE(chart->chartData().series.last().points, (QList<QPointF>{{2, 28}}));
        QVERIFY(chart->chartData().y.most < 100);
    }

    void theBandBendsWhereEnergyIsFull()
    {
        const Shown shown({.staff = {.hero = {.eye = true}, .start = {.energy = 20}, .actions = {{Type::Wait, 999}}}});
        shown.pick("charted", "Your energy");
        const QList<ChartSeries> series = shown.find<ChartView>()->chartData().series;
        const ChartSeries band = *std::ranges::find_if(series, &ChartSeries::isBand);
        QCOMPARE(band.upper, (QList<QPointF>{{1, 20}, {21, 80}, {61, 80}, {1000, 80}}));
        QCOMPARE(band.points, (QList<QPointF>{{1, 20}, {21, 40}, {61, 80}, {1000, 80}}));
    }

    void warnsBeforeAnApplyThatHurtsOrKills()
    {
        const Shown shown;
        const auto* answer = shown.find<Banner>("answer");
        test::click(shown.find("editSetup"));
        test::typeInto(shown.find("stored"), "300");
        test::typeInto(shown.find("idle"), "88");
        QVERIFY(shown.says().startsWith("Two safe applies left\nUse it by turn 213, or it leaks 30 energy."));
        QCOMPARE(label(shown, "casts"), "76, or 16 without the staff");

        test::typeInto(shown.find("storedMost"), "450");
        QVERIFY_HAS(shown.says(),
                    "It may overflow\nAn apply now could cost you 22 HP. It is safe at 56 energy or less.");
        QCOMPARE(label(shown, "casts"), "at least 76, or 16 without the staff");

        test::typeInto(shown.find("hp"), "22");
        QCOMPARE(answer->tone(), Tone::Danger);
        QVERIFY(label(shown, "preview").startsWith("May kill you"));
    }

    void rowsAreEditedMovedDeletedAndUndone()
    {
        using Actions = QList<staff::Action>;
        const Actions actions{{Type::Apply}, {Type::Wait, 10}, {Type::SetEnergy, 9}, {Type::Hit}};
        const Shown shown({.staff = {.actions = actions}});
        auto* steps = shown.find<TableView>("steps");
        test::clickCell(steps, 1);
        QTest::keyClick(steps, Qt::Key_Return);
        test::typeInto(shown.find("turn"), "402");
        QTest::keyClick(shown.find("turn"), Qt::Key_Return);
        QCOMPARE(shown.game().staff.actions,
                 (Actions{{Type::Apply}, {Type::Wait, 400}, {Type::SetEnergy, 9}, {Type::Hit}}));

        QTest::keyClick(steps, Qt::Key_Up, Qt::AltModifier);
        QTest::keyClick(steps, Qt::Key_Delete);
        QCOMPARE(shown.game().staff.actions, (Actions{{Type::Wait, 401}, {Type::Apply}}));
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
        test::click(shown.find("editSetup"));
        test::typeInto(shown.find("stored"), "501");
        QCOMPARE(shown.game().staff, staff::Timeline{});

        test::typeInto(shown.find("maxEnergy"), "120"); // passes through 1 and 12
        QCOMPARE(shown.game().staff.hero.maxEnergy, 120);
        QCOMPARE(shown.game().staff.start.energy, 80);
    }

    void refusesPastTheLimit()
    {
        const Shown shown({.staff = {.actions = QList<staff::Action>(limits::events, {Type::Hit})}});
        test::click(shown.find("submit"));
        QCOMPARE(label(shown, "preview"), "A timeline holds at most 10,000 actions.");
        QCOMPARE(shown.document.undoStack().count(), 0);
    }
};

YENDOR_TEST(StaffTimelinePageTest)

} // namespace yendor::ui::staffpage

#include "stafftimelinepagetest.moc"
