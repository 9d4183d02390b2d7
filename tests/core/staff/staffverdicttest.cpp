#include "core/staff/verdict.h"
#include "tests/support/testing.h"

namespace yendor::staff {

class StaffVerdictTest : public QObject
{
    Q_OBJECT

private slots:
    void nextApply_data()
    {
        QTest::addColumn<Start>("start");
        QTest::addColumn<ApplyRisk>("risk");

        // A +0 staff takes 72 of 80 energy.
        QTest::newRow("just fits") << Start{.stored = {428, 428}} << ApplyRisk::SomeAreSafe;
        QTest::newRow("one over") << Start{.stored = {429, 429}} << ApplyRisk::Overflows;
        QTest::newRow("perhaps over") << Start{.stored = {428, 429}} << ApplyRisk::MayOverflow;
        QTest::newRow("fits only for now") << Start{.stored = {429, 429}, .energy = 10} << ApplyRisk::SafeAtLowEnergy;
        QTest::newRow("one hit point spare") << Start{.stored = {450, 450}, .hp = 23} << ApplyRisk::Overflows;
        QTest::newRow("none spare") << Start{.stored = {450, 450}, .hp = 22} << ApplyRisk::Kills;
        QTest::newRow("perhaps none spare") << Start{.stored = {449, 450}, .hp = 22} << ApplyRisk::MayKill;
        QTest::newRow("levels off") << Start{.enchantment = 6} << ApplyRisk::NeverOverflows;
        QTest::newRow("takes no share") << Start{.enchantment = 9} << ApplyRisk::AbsorbsNothing;
    }

    void nextApply()
    {
        QFETCH(const Start, start);
        QTEST(verdictOn(Timeline{.start = start}).apply.risk, "risk");
    }

    void aLeakFallsDueAfter300Turns()
    {
        const auto leakAt = [](int idle) {
            return verdictOn(Timeline{.start = {.stored = {100, 100}, .idle = idle}}).leak;
        };
        QCOMPARE(leakAt(299), Leak::Later);
        QCOMPARE(leakAt(300), Leak::AfterThisTurn);
        QCOMPARE(leakAt(301), Leak::Certain);
    }

    void theOtherReadingLeadsOnlyIfItCanKill()
    {
        // Seven recharges leave a cap of 30 by the examples and 65 by the formula, which is 20 too many.
        Timeline timeline{.start = {.stored = {455, 455}, .recharges = 7, .hp = 20}};
        QVERIFY(verdictOn(timeline).dissent.value().leads);
        QVERIFY(previewOf(verdictOn(timeline), {ActionType::Apply}).dissent.has_value());
        timeline.start.hp = 21;
        QVERIFY(verdictOn(timeline).dissent.value().worse && !verdictOn(timeline).dissent.value().leads);
    }
};

YENDOR_TEST(StaffVerdictTest)

} // namespace yendor::staff

#include "staffverdicttest.moc"
