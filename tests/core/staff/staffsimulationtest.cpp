#include "core/staff/entry.h"
#include "core/staff/json.h"
#include "core/staff/replay.h"
#include "core/staff/restate.h"
#include "tests/support/testing.h"

namespace yendor::staff {

class StaffSimulationTest : public QObject
{
    Q_OBJECT

    static Action simulated(ActionType type, int amount = 0)
    {
        return {.type = type, .amount = amount, .simulated = true};
    }

private slots:
    void rest_data()
    {
        QTest::addColumn<Hero>("hero");
        QTest::addColumn<int>("energy");
        QTest::addColumn<int>("endsOn");

        QTest::newRow("full already") << Hero{} << 80 << 1;
        QTest::newRow("2 every 14 turns") << Hero{} << 70 << 70;
        QTest::newRow("one more takes another tick") << Hero{} << 69 << 84;
        QTest::newRow("1.5 every 14 turns") << Hero{.wisdom = 10} << 50 << 280;
        QTest::newRow("the Eye") << Hero{.eye = true} << 0 << 41;
        QTest::newRow("Stressed") << Hero{.encumbrance = Encumbrance::Stressed} << 0 << 1;
    }

    void rest()
    {
        QFETCH(const Hero, hero);
        QFETCH(const int, energy);
        QFETCH(const int, endsOn);
        const State after =
            endOf({.hero = hero, .start = {.energy = energy}, .actions = {simulated(ActionType::Rest)}});
        QCOMPARE(after.turn, Range::exactly(endsOn));
        QCOMPARE(after.energy, Range::exactly(endsOn > 1 ? 80 : energy));
    }

    void onlyASimulatedWaitTakesTheAverage()
    {
        // Seven ticks of 1 to 3.
        QCOMPARE(endOf({.start = {.energy = 0}, .actions = {simulated(ActionType::Wait, 100)}}).energy,
                 Range::exactly(14));
        QCOMPARE(endOf({.start = {.energy = 0}, .actions = {{ActionType::Wait, 100}}}).energy, (Range{7, 21}));
    }

    void aFigureIsRestatedWhereItWasLastSet()
    {
        Timeline timeline{.actions = {{ActionType::SetLevel, 11}, {ActionType::TakeEye}, {ActionType::Apply}}};
        restate(timeline, {ActionType::SetLevel, 20});
        restate(timeline, {ActionType::DropEye});
        restate(timeline, {ActionType::SetMaxEnergy, 200});
        QCOMPARE(timeline,
                 (Timeline{.hero = {.maxEnergy = 200},
                           .start = {.energy = 200},
                           .actions = {{ActionType::SetLevel, 20}, {ActionType::DropEye}, {ActionType::Apply}}}));
    }

    void aSimulatedRunIsSavedAndClosesUpWhenARowGoes()
    {
        Timeline timeline{
            .actions = {simulated(ActionType::Apply), simulated(ActionType::Rest), simulated(ActionType::Hit)}};
        QCOMPARE(readTimeline(JsonField(toJson(timeline))), timeline);
        removeEntries(timeline, {rowsOf(timeline.actions)[1]});
        QCOMPARE(timeline.actions, (QList{simulated(ActionType::Apply), simulated(ActionType::Hit)}));
    }
};

YENDOR_TEST(StaffSimulationTest)

} // namespace yendor::staff

#include "staffsimulationtest.moc"
