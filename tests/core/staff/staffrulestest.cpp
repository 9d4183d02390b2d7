#include "core/staff/hero.h"
#include "core/staff/spells.h"
#include "core/staff/staff.h"
#include "tests/support/testing.h"

namespace yendor::staff {

class StaffRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void figures_data()
    {
        QTest::addColumn<int>("enchantment");
        QTest::addColumn<QList<int>>("figures");

        // Share, cap when new, cap after 7 recharges by each reading, idle limit, leak, melee bonus.
        QTest::newRow("-7") << -7 << QList{100, 170, 100, 135, -50, 80, 1};
        QTest::newRow("-1") << -1 << QList{100, 110, 40, 75, 250, 20, 1};
        QTest::newRow("+0") << 0 << QList{90, 100, 30, 65, 300, 10, 1};
        QTest::newRow("+3") << 3 << QList{60, 70, 0, 35, 150, 40, 4};
        QTest::newRow("+6") << 6 << QList{30, 40, 0, 5, 0, 70, 7};
        QTest::newRow("+12") << 12 << QList{0, 0, 0, 0, -300, 100, 13};
    }

    void figures()
    {
        QFETCH(const int, enchantment);
        const Staff staff{enchantment};
        QTEST((QList{staff.sharePercent(), staff.cap(), Staff{enchantment, 7, Reading::Examples}.cap(),
                     Staff{enchantment, 7, Reading::Formula}.cap(), staff.idleLimit(), staff.leakPercent(),
                     staff.meleeBonus()}),
              "figures");
    }

    void energyToAbsorbIsTheLeast()
    {
        for (int enchantment = -12; enchantment <= 12; ++enchantment) {
            const Staff staff{enchantment, 1};
            for (int amount = 1; amount <= 250; ++amount) {
                const auto energy = staff.energyToAbsorb(amount);
                QVERIFY(energy ? staff.absorbed(*energy) == amount && staff.absorbed(*energy - 1) < amount
                               : staff.absorbed(2'000'000'000) < amount);
            }
        }
    }

    void levelsOff()
    {
        QCOMPARE(mostHeld({6}), 58);
        QCOMPARE(mostHeld({7}), 38);
        QCOMPARE(mostHeld({-6}), 229);
        QCOMPARE(mostHeld({-7}), 213);
        QCOMPARE(mostHeld({5}), 500);
        QCOMPARE(mostHeld({5, 7}), 0);
    }

    void countsBlows()
    {
        QCOMPARE(blowsWhenFull({0}), 500);
        QCOMPARE(blowsWhenFull({5}), 84); // 83 of 6, and one of 2
        QCOMPARE(blowsWhenFull({7}), 3);  // 500 leaks to 100, 92 to 19, 11 to 3
    }

    void regenerates()
    {
        const auto periods = [](bool wizard) {
            QList<int> list;
            for (const int level : {1, 5, 10, 14, 20, 25, 30}) {
                list << Hero{.level = level, .wizard = wizard}.regeneration().period;
            }
            return list;
        };
        QCOMPARE(periods(true), (QList{18, 16, 14, 12, 9, 6, 4}));
        QCOMPARE(periods(false), (QList{24, 22, 18, 16, 12, 8, 5}));
        QCOMPARE((Hero{.intelligence = 22, .wisdom = 22}.regeneration().mostGain), 3);
        QCOMPARE((Hero{.intelligence = 22, .wisdom = 23}.regeneration().mostGain), 4);
        QVERIFY(!Hero{.encumbrance = Encumbrance::Burdened}.regeneration().isStopped());
        QVERIFY(Hero{.encumbrance = Encumbrance::Stressed}.regeneration().isStopped());
        QCOMPARE((Hero{.encumbrance = Encumbrance::Stressed, .eye = true}.regeneration()), (Regeneration{1, 3}));
    }

    void knowsTheSpells()
    {
        QCOMPARE(spells().size(), 40);
        QCOMPARE(findSpell("Finger of Death")->cost(), 35);
        QVERIFY(!findSpell("wish"));
        QCOMPARE(castingCost(35, true), (Range{36, 105}));
    }
};

YENDOR_TEST(StaffRulesTest)

} // namespace yendor::staff

#include "staffrulestest.moc"
