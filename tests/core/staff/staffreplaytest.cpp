#include "core/staff/json.h"
#include "core/staff/replay.h"
#include "tests/core/staff/plainmodel.h"
#include "tests/support/testing.h"

#include <QJsonArray>

namespace yendor::staff {

class StaffReplayTest : public QObject
{
    Q_OBJECT

    static bool castPlainly(plain::Player& player, const Action& action, QRandomGenerator& dice)
    {
        const int cost = action.amount + (action.amulet ? 1 + dice.bounded(2 * action.amount) : 0);
        if (const int lack = cost - player.energy; lack > 0) {
            if (!player.wielded || player.stored < lack) {
                return false;
            }
            player.checkLeak();
            if (player.stored < lack) {
                return false;
            }
            player.stored -= lack;
            player.energy = cost;
        }
        player.energy -= action.failed ? cost / 2 : cost;
        return true;
    }

    /// Whether the action was carried out.
    static bool playPlainly(plain::Player& player, const Action& action, QRandomGenerator& dice)
    {
        int turns = 1;
        bool done = true;
        switch (action.type) {
        case ActionType::Apply:
            done = player.wielded;
            if (done) {
                player.apply();
            }
            break;
        case ActionType::Cast: done = castPlainly(player, action, dice); break;
        case ActionType::Hit:
            done = player.wielded;
            if (done) {
                player.checkLeak();
                player.stored = std::max(0, player.stored - std::max(player.enchantment, 0) - 1);
            }
            break;
        case ActionType::Wait: turns = action.amount; break;
        case ActionType::Wield: done = !std::exchange(player.wielded, true); break;
        case ActionType::Unwield: done = std::exchange(player.wielded, false); break;
        case ActionType::Enchant: player.enchantment = action.amount; return true;
        default: player.energy = std::min(action.amount, player.maxEnergy); return true;
        }
        for (; done && turns > 0; --turns) {
            player.passTurn(dice);
        }
        return done;
    }

    static Action randomAction(QRandomGenerator& dice)
    {
        const int roll = dice.bounded(20);
        if (roll < 6) {
            return {.type = ActionType::Cast,
                    .amount = 5 * dice.bounded(1, 8),
                    .amulet = dice.bounded(3) == 0,
                    .failed = dice.bounded(5) == 0};
        }
        switch (roll) {
        case 6:
        case 7: return {ActionType::Wait, 50 * dice.bounded(5) + dice.bounded(46, 51)};
        case 8: return {ActionType::Wait, dice.bounded(30)};
        case 9: return {ActionType::Hit};
        case 10: return {ActionType::Unwield};
        case 11:
        case 12: return {ActionType::Wield};
        case 13: return {ActionType::Enchant, dice.bounded(-7, 8)};
        case 14: return {ActionType::SetEnergy, dice.bounded(200)};
        default: return {ActionType::Apply};
        }
    }

private slots:
    void matchesTheRecordedRuns()
    {
        const QList<QByteArray> lines = test::dataFile("cases/staff.run.jsonl").trimmed().split('\n');
        QVERIFY(lines.size() > 100);
        for (const QByteArray& line : lines) {
            const JsonField record = JsonField::parse(line);
            QJsonArray steps;
            for (const Step& step : replay(readRunRequest(record["request"]))) {
                const State& state = step.after;
                QVERIFY(state.stored.isExact() && state.energy.isExact() && state.idle.isExact());
                QCOMPARE(step.mayBeDone, step.refusal == Refusal::None);
                steps << QJsonObject{
                    {"stored", state.stored.most},          {"energy", state.energy.most}, {"hp", state.hp.most},
                    {"recharges", state.recharges.most},    {"leaked", step.leaked.most},  {"sensed", step.isSensed()},
                    {"bonusDamage", step.bonusDamage.most}, {"ok", step.mayBeDone}};
            }
            QCOMPARE(steps, record["expect"]["steps"].value().toArray());
        }
    }

    void waitingWidensEnergyAndEnteringItNarrowsIt()
    {
        // From turn 1, turns 14 and 28 each bring 1 to 3.
        const QList<Step> steps = replay({.start = {.energy = 10},
                                          .actions = {{ActionType::Wait, 26},
                                                      {ActionType::Wait, 1},
                                                      {ActionType::SetEnergy, 15},
                                                      {ActionType::Wait, 9999}}});
        QCOMPARE(steps[0].after.energy, (Range{11, 13}));
        QCOMPARE(steps[1].after.energy, (Range{12, 16}));
        QCOMPARE(steps[2].after.energy, Range::exactly(15));
        QCOMPARE(steps[3].after.energy, Range::exactly(80));
    }

    void aFailedCastKeepsHalfOfWhatTheStaffGave()
    {
        const Step step = act({.stored = Range::exactly(100), .energy = Range::exactly(5)},
                              {.type = ActionType::Cast, .amount = 35, .failed = true});
        QCOMPARE(step.released, Range::exactly(30));
        QCOMPARE(step.after.energy, Range::exactly(18));
    }

    void laterChangesLeaveThePastAlone()
    {
        const QList<Step> steps = replay({.start = {.energy = 0},
                                          .actions = {{ActionType::Wait, 13},
                                                      {ActionType::SetLevel, 30},
                                                      {ActionType::Wait, 6},
                                                      {ActionType::TakeEye},
                                                      {ActionType::Wait, 5},
                                                      {ActionType::SetMaxEnergy, 12},
                                                      {ActionType::SetHp, 7}}});
        QCOMPARE(steps[0].after.energy, (Range{1, 3}));
        QCOMPARE(steps[2].after.energy, (Range{3, 9}));
        QCOMPARE(steps[4].after.energy, (Range{8, 24}));
        QCOMPARE(steps[6].after.energy, (Range{8, 12}));
        QCOMPARE(steps[6].after.hp, Range::exactly(7));
    }

    void longestWaitsDoNotOverflow()
    {
        const State end = endOf({.hero = {.eye = true, .maxEnergy = 2'000'000'000},
                                 .actions = QList<Action>(10'000, {ActionType::Wait, 2'000'000'000})});
        QCOMPARE(end.turn, Range::exactly(20'000'000'000'001));
        QCOMPARE(end.energy, Range::exactly(2'000'000'000));
    }

    void theTruthIsNeverOutsideARange()
    {
        QRandomGenerator dice(5);
        for (int game = 0; game < 4000; ++game) {
            const int least = dice.bounded(501);
            const int most = dice.bounded(2) == 0 ? least : dice.bounded(least, 501);
            const Hero hero{.level = dice.bounded(1, 31), .eye = dice.bounded(4) == 0, .maxEnergy = dice.bounded(200)};
            const Start start{.enchantment = dice.bounded(-7, 8),
                              .stored = {least, most},
                              .recharges = dice.bounded(4),
                              .turn = dice.bounded(1, 99),
                              .energy = dice.bounded(hero.maxEnergy + 1),
                              .hp = dice.bounded(1, 300)};
            State state = startOf({.hero = hero, .start = start});
            plain::Player truth{.enchantment = start.enchantment,
                                .recharges = start.recharges,
                                .stored = dice.bounded(least, most + 1),
                                .energy = start.energy,
                                .maxEnergy = hero.maxEnergy,
                                .hp = start.hp,
                                .turn = start.turn,
                                .period = hero.regeneration().period,
                                .mostGain = hero.regeneration().mostGain};

            for (int row = 0; row < 25 && truth.hp > 0; ++row) {
                const Action action = randomAction(dice);
                truth.leaked = 0;
                const bool done = playPlainly(truth, action, dice);
                const Step step = act(state, action);
                state = step.after;
                QVERIFY(done ? step.mayBeDone : step.refusal != Refusal::None);
                QVERIFY(step.leaked.contains(truth.leaked));
                QVERIFY(state.stored.contains(truth.stored));
                QVERIFY(state.energy.contains(truth.energy));
                QVERIFY(state.hp.contains(truth.hp));
                QVERIFY(state.recharges.contains(truth.recharges));
                QVERIFY(state.idle.contains(truth.idle));
                QVERIFY(state.turn.contains(truth.turn));
            }
        }
    }
};

YENDOR_TEST(StaffReplayTest)

} // namespace yendor::staff

#include "staffreplaytest.moc"
