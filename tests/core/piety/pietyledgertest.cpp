#include "core/common/inputerror.h"
#include "core/piety/ledger/json.h"
#include "core/piety/plan/plan.h"
#include "tests/core/piety/pietytesting.h"

namespace yendor::piety {

class PietyLedgerTest : public QObject
{
    Q_OBJECT

private slots:
    void everyKindOfRowSurvivesTheFile()
    {
        Ledger ledger{
            .hero = {.role = Role::Priest,
                     .priestPantheon = Role::Monk,
                     .race = Race::Elf,
                     .alignment = Alignment::Chaotic,
                     .piety = {3000, 3999},
                     .luck = std::nullopt,
                     .timeout = Since{TimeoutCause::Gift, 40},
                     .luckItem = LuckItem::Uncursed,
                     .restingLuck = -1,
                     .gloves = true,
                     .place = {Altar::Unaligned, true, true, true}},
            .now = 900,
            .pack = {.items = {{corpseOf("rothe", 9), 3, 1, 880}, {foodOf("apple")}}, .gold = 70, .goldToKeep = 5},
            .goal = Goal::Crown,
            .trouble = Trouble::Major,
            .recalled = Since{TimeoutCause::Wrath, 12}};
        const Corpse odd{corpseOf("pony").species, std::nullopt, true, true};
        for (const Event& event : QList<Event>{Offer{}, Offer{Gold{}}, Offer{Gold{7}}, Offer{odd}, Offer{foodOf("egg")},
                                               Offer{FakeAmulet{true}}, Offer{RealAmulet{}}, Pray{std::nullopt},
                                               Pray{Trouble::Minor}, KillPet{PetDeath::Swap}, Wait{30}, Wish{},
                                               Change{Attribute::Luck, -4}, Move{{Altar::None}}, Helm{}, Gap{}}) {
            ledger.rows << Row{5, event};
        }
        ledger.rows << Row{{},
                           Notice{},
                           said({"Huan Ti favours you.", "You last prayed 7 turns ago, and used 2 wishes since then."}),
                           true};
        QVERIFY(readLedger(JsonField(toJson(ledger))) == ledger);
    }

    void levellingUpLeavesThePastAlone()
    {
        Ledger ledger{.hero = devoutHero(9900), .rows = {{8000, Offer{Gold{200}}}}};
        ledger.hero.level = 2;
        ledger.setLevel(3, 8100);
        ledger.append({8100, Offer{Gold{2}}});
        const QList<RowResult> results = replay(ledger, Rules::Game).results;
        QVERIFY(!results.first().mayBe(Effect::Gift));
        QVERIFY(results.last().mayBe(Effect::Gift));
    }

    void anOfferingLeavesThePack()
    {
        Ledger ledger{.pack = {.items = {{foodOf("apple"), 2, 1}}, .gold = 100}};
        for (const Offering& offering : QList<Offering>{foodOf("apple"), foodOf("apple"), Gold{30}}) {
            ledger.append({1, Offer{offering}});
        }
        QCOMPARE(ledger.pack.itemCount(), 1); // the one to keep
        QCOMPARE(ledger.pack.gold, 70);
    }

    void aPlanGetsAgedCorpsesAndNothingKept()
    {
        const Ledger ledger{.hero = devoutHero(),
                            .pack = {.items = {{corpseOf("newt", 10), 1, 0, 7970}, {foodOf("apple"), 2, 2}},
                                     .gold = 100,
                                     .goldToKeep = 60}};
        const PlanRequest request = planRequest(ledger, ledger.hero.state(), Rules::Game);
        QVERIFY(request.items == QList<Offering>{corpseOf("newt", 40)});
        QCOMPARE(request.gold, 40);
    }

    void limitsAreRefused()
    {
        Ledger ledger{.rows = QList<Row>(10'000), .pack = {.items = {{foodOf("apple"), 500}}}};
        QVERIFY_THROWS_EXCEPTION(InputError, ledger.append({}));
        QVERIFY_THROWS_EXCEPTION(InputError, ledger.pack.add({foodOf("pear")}));
        QCOMPARE(ledger.pack.itemCount(), 500);
    }
};

YENDOR_TEST(PietyLedgerTest)

} // namespace yendor::piety

#include "pietyledgertest.moc"
