#include "core/game/updatehero.h"
#include "core/staff/verdict.h"
#include "core/storage/gamejson.h"
#include "tests/support/testing.h"

namespace yendor {

class UpdateStaffTest : public QObject
{
    Q_OBJECT

    using Type = staff::ActionType;

    /// One apply on turn 1,000 takes 72 of 80 energy.
    static Game charged() { return {.staff = {.start = {.turn = 1000}, .actions = {{Type::Apply}}}}; }

    static Status healerOn(int turn)
    {
        return {.role = piety::Role::Healer,
                .turn = turn,
                .level = 3,
                .hp = 20 + turn % 7,
                .energy = 90 + turn % 5,
                .maxEnergy = 95,
                .intelligence = 9,
                .wisdom = 17,
                .encumbrance = staff::Encumbrance::Stressed};
    }

    static constexpr staff::Hero healer{3, false, 9, 17, staff::Encumbrance::Stressed, false, 95};

private slots:
    void setsTheStartUntilSomethingHappens()
    {
        Game game;
        updateHero(game, healerOn(35));
        updateHero(game, healerOn(700));
        QCOMPARE(game.staff, (staff::Timeline{.hero = healer, .start = {.turn = 700, .energy = 90, .hp = 20}}));
    }

    void leavesThePastAloneAndDoesNotPileUp()
    {
        Game game = charged();
        for (int turn = 1002; turn <= 1050; ++turn) {
            updateHero(game, healerOn(turn));
            QVERIFY(game.staff.actions.size() <= 10);
        }
        QCOMPARE(game.staff.hero, staff::Hero());
        QCOMPARE(game.staff.start, charged().staff.start);

        const staff::State now = staff::endOf(game.staff);
        QCOMPARE(now.hero, healer);
        QCOMPARE(now.stored, Range::exactly(72));
        QCOMPARE(now.idle, Range::exactly(50));
        QCOMPARE(now.energy, Range::exactly(90));
        QCOMPARE(now.hp, Range::exactly(20));
        QCOMPARE(readGame(parseGameText(gameText(game))).staff, game.staff);
    }

    void regenerationRunsFromTheLastEnergyTold()
    {
        Game game = charged();
        updateHero(game, {.turn = 1008, .hp = 30, .energy = 2});
        for (int turn = 1009; turn <= 1036; ++turn) {
            updateHero(game, {.turn = turn});
        }
        updateHero(game, {.charisma = 7});
        QCOMPARE(game.staff.actions.size(), 5);
        QCOMPARE(staff::endOf(game.staff).energy, (Range{4, 8})); // 1 to 3 on each of turns 1,022 and 1,036
        QCOMPARE(staff::endOf(game.staff).hp, Range::exactly(30));
    }

    void aChargedStaffAgesWithNoActions()
    {
        Game game{.staff = {.start = {.stored = {300, 300}, .turn = 1000}}};
        updateHero(game, {.turn = 1301});
        QCOMPARE(staff::verdictOn(game.staff).leak, staff::Leak::Certain);
    }

    void aClockThatWasNeverSetProvesNoLeak()
    {
        // With the leak of 45 counted on, there would seem to be room for 72 more.
        Game game{.staff = {.start = {.stored = {451, 451}}, .actions = {{Type::Hit}}}};
        updateHero(game, {.turn = 5000, .energy = 80});
        QCOMPARE(staff::verdictOn(game.staff).leak, staff::Leak::Possible);
        QCOMPARE(staff::verdictOn(game.staff).apply.risk, staff::ApplyRisk::MayOverflow);
    }

    void aMistypedTurnCanBePutRight()
    {
        Game game = charged();
        for (const int turn : {1, 11, 110, 11000, 1100}) {
            updateHero(game, {.turn = turn});
        }
        QCOMPARE(staff::endOf(game.staff).idle, Range::exactly(100));
    }

    void impossibleFiguresStillSave()
    {
        Game game;
        updateHero(game, {.turn = 0, .level = 49, .hp = 0, .maxEnergy = 5, .intelligence = 0});
        QCOMPARE(readGame(parseGameText(gameText(game))).staff,
                 (staff::Timeline{.hero = {.maxEnergy = 5}, .start = {.energy = 5}}));
    }
};

YENDOR_TEST(UpdateStaffTest)

} // namespace yendor

#include "updatestafftest.moc"
