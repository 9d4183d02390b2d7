#include "core/piety/plan/plan.h"
#include "tests/core/piety/pietytesting.h"
#include "tests/core/piety/plaingame.h"

#include <set>

namespace yendor::piety {
namespace {

struct Ware {
    Offering offering;
    PlainGame::Item item;
};

const QList<Ware>& wares()
{
    static const QList<Ware> all{{corpseOf("jackal"), {300}},
                                 {corpseOf("rothe"), {750}},
                                 {corpseOf("gray unicorn"), {1800, 1}},
                                 {corpseOf("black unicorn", 80), {750, 2}},
                                 {foodOf("lembas wafer"), {800}},
                                 {foodOf("food ration"), {100}},
                                 {foodOf("apple"), {50}},
                                 {foodOf("cram ration"), {600}}};
    return all;
}

PlainGame::Item itemOf(const Offering& offering)
{
    const auto* gold = std::get_if<Gold>(&offering);
    return gold ? PlainGame::Item{*gold->amount / 2} : std::ranges::find(wares(), offering, &Ware::offering)->item;
}

/// The value of food and gold spent, and then the steps.
using Cost = std::pair<int, int>;

Cost afterOffering(Cost cost, const Offering& offering)
{
    return {cost.first + (std::holds_alternative<Corpse>(offering) ? 0 : itemOf(offering).value), cost.second + 1};
}

bool reaches(const PlainGame& game, int giftsBefore, Goal goal)
{
    if (goal == Goal::Gift || game.gifts > giftsBefore) {
        return goal == Goal::Gift && game.gifts > giftsBefore;
    }
    return game.canPray(0) && (goal == Goal::Prayer || (game.piety >= 15000 && game.record >= 20));
}

/// Tries every order of the items, with every amount of gold at every point.
class BruteForce
{
public:
    BruteForce(const PlainGame& start, const PlanRequest& request)
        : m_request(request), m_gifts(start.gifts)
    {
        search(start, 0, static_cast<int>(request.gold / 2), 4, {});
    }

    std::optional<Cost> best;

private:
    void search(const PlainGame& game, int used, int purse, int goldSteps, Cost cost)
    {
        if (best && cost >= *best) {
            return;
        }
        if (reaches(game, m_gifts, m_request.goal)) {
            best = cost;
            return;
        }
        const std::array key{used, purse, goldSteps, game.piety, game.record, game.luck, game.timeout};
        if (game.gifts > m_gifts || !m_visited.insert(key).second) {
            return;
        }
        const auto after = [&](const Offering& offering) {
            PlainGame next = game;
            next.offer(itemOf(offering));
            next.said.clear();
            return next;
        };
        for (int index = 0; index < m_request.items.size(); ++index) {
            if (const Offering& item = m_request.items[index]; (used & 1 << index) == 0) {
                search(after(item), used | 1 << index, purse, goldSteps, afterOffering(cost, item));
            }
        }
        for (int value = 1; value <= purse && goldSteps > 0; ++value) {
            const Gold gold{2 * value};
            search(after(gold), used, purse - value, goldSteps - 1, afterOffering(cost, gold));
        }
    }

    const PlanRequest& m_request;
    int m_gifts;
    std::set<std::array<int, 7>> m_visited;
};

PlanRequest requestFor(const PlainGame& game, Goal goal)
{
    Hero hero = devoutHero(game.piety);
    hero.level = game.level;
    hero.record = game.record;
    hero.luck = game.luck;
    hero.timeout = game.timeout;
    hero.gifts = game.gifts;
    return {.hero = hero.state(), .goal = goal};
}

/// What the plan costs if it reaches the goal with only what the hero has.
std::optional<Cost> rehearse(PlainGame game, PlanRequest request, const Plan& made)
{
    const int gifts = game.gifts;
    Cost cost;
    for (const PlanStep& step : made.steps) {
        const auto* gold = std::get_if<Gold>(&step.offering);
        request.gold -= gold ? *gold->amount : 0;
        if (game.gifts > gifts || request.gold < 0 || (!gold && !request.items.removeOne(step.offering))) {
            return std::nullopt;
        }
        game.offer(itemOf(step.offering));
        cost = afterOffering(cost, step.offering);
    }
    return reaches(game, gifts, request.goal) ? std::optional(cost) : std::nullopt;
}

void addRandomWares(PlanRequest& request, QRandomGenerator& random, int count)
{
    for (int each = 0; each < count; ++each) {
        request.items << wares()[random.bounded(wares().size())].offering;
    }
}

} // namespace

class PietyPlanTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesBruteForce()
    {
        int reachable = 0;
        for (quint32 seed = 0; seed < 500; ++seed) {
            QRandomGenerator random(seed);
            const Goal goal = oneOf(random, {Goal::Gift, Goal::Crown, Goal::Prayer});
            const int wanted = goal == Goal::Gift ? 10000 : goal == Goal::Crown ? 15000 : 0;
            const PlainGame game{.dice = &random,
                                 .level = goal == Goal::Crown ? oneOf(random, {2, 10}) : 10,
                                 .piety = wanted - oneOf(random, {-100, 0, 300, 750, 1100, 1900}) - random.bounded(8),
                                 .record = oneOf(random, {20, 20, 16, -1, -4, -9}),
                                 .luck = oneOf(random, {0, 0, -1, -3}),
                                 .timeout = oneOf(random, {0, 0, 2, 61, 170}),
                                 .gifts = goal == Goal::Crown ? random.bounded(2) : 0};
            PlanRequest request = requestFor(game, goal);
            addRandomWares(request, random, 2 + random.bounded(4));
            request.gold = oneOf(random, {0, 3, 9, 16});

            const auto best = BruteForce(game, request).best;
            const Plan made = plan(request);
            const QByteArray which = "seed " + QByteArray::number(seed);
            QVERIFY2((made.obstacle == Obstacle::None) == best.has_value(), which);
            QVERIFY2(!best || (rehearse(game, request, made) == best && made.spent == best->first), which);
            reachable += best ? 1 : 0;
        }
        QVERIFY(reachable > 200);
    }

    void staysValidAtTheLimit()
    {
        QRandomGenerator random(1);
        const PlainGame game{.dice = &random, .piety = -4321, .record = -40, .luck = -4, .timeout = 1234, .gifts = 4};
        PlanRequest request = requestFor(game, Goal::Gift);
        addRandomWares(request, random, 500);
        const Plan made = plan(request);
        QCOMPARE(made.obstacle, Obstacle::None);
        QVERIFY(rehearse(game, request, made));
        QVERIFY(!made.provenBest);
    }

    void solvesForTheGoldAndSaysWhatToDrop()
    {
        PlanRequest request = requestFor({.piety = 9000, .timeout = 60}, Goal::Gift);
        request.items = {corpseOf("jackal"), corpseOf("rothe")};
        request.gold = 2000;
        request.goldKept = 100;
        const Plan made = plan(request);
        QCOMPARE(made.steps.size(), 3);
        QCOMPARE(made.steps[0].effects, QList{Effect::Timeout});
        QVERIFY(made.steps[2].offering == Offering(Gold{500})); // 10,000 - 9,000 - 750, at two to one
        QCOMPARE(made.steps[2].goldToDrop, 1600);
    }

    void usesTheLeastCorpseThatWillDo()
    {
        PlanRequest request = requestFor({.piety = 9000}, Goal::Gift);
        for (const bool trollFirst : {true, false}) {
            request.items = {corpseOf("jackal"), corpseOf("soldier ant")}; // 300 and 1,050
            request.items.insert(trollFirst ? 0 : 2, corpseOf("troll"));   // 1,500
            const Plan made = plan(request);
            QCOMPARE(made.steps.size(), 1);
            QVERIFY(made.steps.first().offering == Offering(corpseOf("soldier ant")));
        }
    }

    void warnsOfACorpseThatGoesStale()
    {
        PlanRequest request = requestFor({.piety = 9400}, Goal::Gift);
        request.items = {corpseOf("jackal", 50), corpseOf("jackal", 50)};
        const Plan made = plan(request);
        QVERIFY(!made.steps.at(0).goesStale && made.steps.at(1).goesStale);
    }

    void holdsAtBothEndsOfARange()
    {
        PlanRequest request = requestFor({.gifts = 1}, Goal::Crown);
        request.gold = 50'000;
        request.hero.piety = {10'000, 14'999};
        QCOMPARE(plan(request).spent, 5000);
        request.hero.piety = {9'000, 14'999}; // 6,000 more could reach the gift at 20,000
        QCOMPARE(plan(request).obstacle, Obstacle::GiftInTheWay);
    }

    void anUnknownTimeoutLeavesThePlanOpen()
    {
        Hero hero = devoutHero(9000);
        hero.timeout = Since{TimeoutCause::Prayer, 500};
        const Plan made = plan({.hero = hero.state(), .items = {corpseOf("rothe"), corpseOf("jackal")}});
        QVERIFY(made.openEnded);
        QVERIFY(made.steps.at(0).offering == Offering(corpseOf("jackal")));
        QVERIFY(made.steps.at(1).cleared.least > made.steps.at(0).cleared.least);
    }

    void saysWhyAGoalIsOutOfReach()
    {
        PlanRequest request = requestFor({.piety = 5000, .timeout = 100}, Goal::Gift);
        request.items = {corpseOf("rothe"), corpseOf("white unicorn"), corpseOf("cockatrice"), corpseOf("newt", 51)};
        request.gold = 1000;
        const Plan made = plan(request);
        QCOMPARE(made.obstacle, Obstacle::TooLittle);
        // Two gold pieces pay for a whole turn, so three offerings of gold end the timeout for 1 + 1 + 490.
        QCOMPARE(made.shortfall, 5000 + 492 - 750 - 500);
        QCOMPARE(made.waitingSaves, Range::exactly(500));
        QCOMPARE(made.unusable.size(), 3);

        QCOMPARE(plan(requestFor({.level = 2}, Goal::Gift)).obstacle, Obstacle::LevelTooLow);
        QCOMPARE(plan(requestFor({.record = 19}, Goal::Crown)).obstacle, Obstacle::RecordTooLow);
    }
};

YENDOR_TEST(PietyPlanTest)

} // namespace yendor::piety

#include "pietyplantest.moc"
