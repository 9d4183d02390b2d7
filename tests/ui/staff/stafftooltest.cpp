#include "ui/staff/stafftool.h"
#include "core/staff/json.h"
#include "core/staff/replay.h"
#include "core/words/staff/topics.h"
#include "tests/support/pagetesting.h"
#include "ui/staff/referencepage.h"
#include "ui/staff/scope.h"
#include "ui/tables/tableview.h"
#include "ui/widgets/chip.h"

#include <QPushButton>

namespace yendor::ui::staffpage {

class StaffToolTest : public QObject
{
    Q_OBJECT

private slots:
    void searchLeadsToTheReference()
    {
        const SearchHit spell = staffTool().search("finger", {}).first();
        QVERIFY(spell.detail.contains("35 energy, or 36 to 105"));
        test::ShownPage<ReferencePage> shown;
        shown.page.open(spell.link.argument);
        const auto* spells = shown.find<TableView>("spells");
        QVERIFY(spells->isVisible());
        QCOMPARE(test::cellText(spells, spells->currentRow()), "finger of death");

        QCOMPARE(staffTool().search("leak", {}).first().link.argument, "Leaks");
        QCOMPARE(staffTool().search("oscar kind", {}).first().link.argument, "The patch and its authors");
    }

    void referenceHasTheSummaryTable()
    {
        const test::ShownPage<ReferencePage> shown;
        test::click(shown.find<ChipRow>("choices")->button(1));
        const auto* summary = shown.find<TableView>("summary");
        QVERIFY(summary->isVisible());
        QCOMPARE(summary->grid()[10], (QStringList{"+2", "70%", "80", "10", "45", "200 turns", "30%", "3", "500"}));
    }

    void contradictionsLinkToTopics()
    {
        const QList<Difference> differences = staffTool().differences();
        QCOMPARE(differences.size(), 5);
        for (const Difference& difference : differences) {
            const QString& target = difference.link.argument;
            QVERIFY(target == u"summary" || std::ranges::count(topics(), target, &Topic::title) == 1);
        }
    }

    void exampleLeaksOverflowsAndCanBeSaved()
    {
        Game game;
        staffTool().fillExample(game);
        const QList<staff::Step> steps = staff::replay(game.staff);
        for (const auto figure : {&staff::Step::leaked, &staff::Step::harm, &staff::Step::released}) {
            QVERIFY(std::ranges::any_of(steps, [&](const staff::Step& step) { return (step.*figure).least > 0; }));
        }
        for (qsizetype row = 1; row < steps.size(); ++row) {
            if (const staff::Action& action = game.staff.actions[row]; action.type == staff::ActionType::SetEnergy) {
                QVERIFY(steps[row - 1].after.energy.contains(action.amount));
            }
        }
        QCOMPARE(staff::readTimeline(JsonField(staff::toJson(game.staff))), game.staff);
    }
};

YENDOR_TEST(StaffToolTest)

} // namespace yendor::ui::staffpage

#include "stafftooltest.moc"
