#include "core/staff/outlook.h"
#include "tests/support/testing.h"

namespace yendor::staff {

class StaffOutlookTest : public QObject
{
    Q_OBJECT

    static State stateWith(const Start& start) { return startOf({.hero = {.maxEnergy = 200}, .start = start}); }

private slots:
    void safeApplies_data()
    {
        QTest::addColumn<Start>("start");
        QTest::addColumn<int>("applies");
        QTest::addColumn<int>("energy");

        constexpr int any = -1;
        QTest::newRow("empty") << Start{} << 5 << any;
        QTest::newRow("room for exactly one") << Start{.stored = {400, 400}} << 1 << any;
        QTest::newRow("one short of that") << Start{.stored = {401, 401}} << 0 << 111;
        QTest::newRow("the top of a range counts") << Start{.stored = {0, 455}} << 0 << 51;
        QTest::newRow("full") << Start{.stored = {500, 500}} << 0 << 1;
        QTest::newRow("on the last quiet turn") << Start{.stored = {440, 440}, .idle = 300} << 0 << 67;
        QTest::newRow("a due leak makes room") << Start{.stored = {440, 440}, .idle = 301} << 1 << any;
        QTest::newRow("levels off") << Start{.enchantment = -6, .stored = {500, 500}, .idle = 1} << any << any;
        QTest::newRow("+6, used this very turn") << Start{.enchantment = 6, .stored = {490, 490}} << 0 << 36;
        QTest::newRow("worn out") << Start{.enchantment = 5, .stored = {500, 500}, .recharges = 7} << any << any;
    }

    void safeApplies()
    {
        QFETCH(const Start, start);
        const Outlook outlook = outlookOf(stateWith(start));
        QTEST(outlook.safeApplies.value_or(-1), "applies");
        QTEST(outlook.safeEnergy.value_or(-1), "energy");
    }

    void warnsOfHarmAndDeath()
    {
        const Outlook outlook = outlookOf(stateWith({.stored = {440, 480}, .energy = 50, .hp = 25}));
        QCOMPARE(outlook.applyNow.harm, (Range{0, 25}));
        QVERIFY(outlook.applyNow.after.mayBeDead() && !outlook.applyNow.after.isDead());
        QCOMPARE(outlook.applyWhenFull.harm, (Range{40, 80}));
        QVERIFY(outlook.applyWhenFull.after.isDead());
    }

    void namesTheDeadline()
    {
        const Outlook outlook = outlookOf(stateWith({.stored = {100, 415}, .idle = 88, .turn = 1000}));
        QCOMPARE(outlook.turnsLeft, 212);
        QCOMPARE(outlook.useByTurn, 1212);
        QCOMPARE(outlook.loss, (Range{10, 41}));
    }

    void countsCasts_data()
    {
        QTest::addColumn<Start>("start");
        QTest::addColumn<bool>("amulet");
        QTest::addColumn<int>("alone");
        QTest::addColumn<int>("together");

        QTest::newRow("the two add up") << Start{.stored = {95, 95}, .energy = 25} << false << 2 << 12;
        QTest::newRow("the bottom of a range counts") << Start{.stored = {94, 500}, .energy = 25} << false << 2 << 11;
        QTest::newRow("a leak falls due meanwhile")
            << Start{.stored = {95, 95}, .idle = 299, .energy = 25} << false << 2 << 11;
        QTest::newRow("the greatest drain") << Start{.stored = {95, 95}, .energy = 35} << true << 1 << 4;
        QTest::newRow("every cast leaks") // 500 leaks to 100, 90 to 18, 8 to 2
            << Start{.enchantment = 7, .stored = {500, 500}, .energy = 0} << false << 0 << 2;
    }

    void countsCasts()
    {
        QFETCH(const Start, start);
        QFETCH(const bool, amulet);
        const Casts casts = sureCasts(stateWith(start), 10, amulet);
        QTEST(static_cast<int>(casts.byHeroAlone), "alone");
        QTEST(static_cast<int>(casts.withStaff), "together");
    }
};

YENDOR_TEST(StaffOutlookTest)

} // namespace yendor::staff

#include "staffoutlooktest.moc"
