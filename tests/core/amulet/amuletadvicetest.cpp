#include "core/amulet/advice.h"
#include "core/amulet/deduction.h"
#include "tests/support/testing.h"

namespace yendor::amulet {

class AmuletAdviceTest : public QObject
{
    Q_OBJECT

    static constexpr Ruleset modern{GameVersion::NetHack367};
    static inline const Look oval{Appearance::Oval};

    static PerKind oddsAlone(const Specimen& specimen) { return deduce({{specimen}}, modern).oddsOf(oval).value(); }
    static Verdict verdictAlone(const Specimen& specimen) { return verdictOn(specimen, oddsAlone(specimen), modern); }

    static QList<Test> testsAlone(const Specimen& specimen)
    {
        QList<Test> tests;
        for (const TestValue value : safeTests(specimen, oddsAlone(specimen), modern)) {
            tests << value.test;
        }
        return tests;
    }

private slots:
    void splitsAnUnknownAmulet()
    {
        const Verdict verdict = verdictAlone({oval});
        QCOMPARE(verdict.strangled, 0.135 * 0.905);
        QCOMPARE(verdict.scare, 0.135 * 0.095);
        QCOMPARE(verdict.stuck, 0.135 * 0.905 + 0.6 * 0.05);
        QCOMPARE(verdict.naps, 0.135 * 0.095);
        QCOMPARE(verdict.genderChange, 0.13);
        QCOMPARE(verdict.good, 0.6 * 0.95);
        QVERIFY(!verdict.worstCase);
    }

    void uncursingKeepsTheEvidenceAndFreesTheNeck()
    {
        const Verdict verdict = verdictAlone({.look = oval, .found = Buc::Cursed, .changedTo = Buc::Uncursed});
        QCOMPARE(verdict.strangled, 0.0);
        QCOMPARE(verdict.scare, 135 * 0.905 / 392);
    }

    void bonesCountAsCursedUntilTested()
    {
        const Verdict verdict = verdictAlone({.look = oval, .origin = Origin::Bones});
        QVERIFY(verdict.worstCase);
        QCOMPARE(verdict.strangled, 0.135);
        QCOMPARE(testsAlone({.look = oval, .origin = Origin::Bones}), QList{Test::Altar});
    }

    void neverAdvisesWearingWhatCouldKill()
    {
        QCOMPARE(testsAlone({oval}), QList{Test::Altar});
        QVERIFY(testsAlone({.look = oval, .found = Buc::Cursed}).isEmpty());
        QCOMPARE(testsAlone({.look = oval, .found = Buc::Uncursed}),
                 (QList{Test::Blindfold, Test::SleepRay, Test::Wait, Test::PutOn}));
    }

    void ranksTestsByWhatTheyTell()
    {
        const Specimen worn{.look = oval, .found = Buc::Uncursed, .observations = {{Sign::WornNoMessage}}};
        QCOMPARE(testsAlone(worn), (QList{Test::Blindfold, Test::SleepRay, Test::Wait}));
        QVERIFY(testsAlone({.look = oval, .found = Buc::Uncursed, .observations = {{Sign::TelepathySeen}}}).isEmpty());
    }

    void anEvenSplitIsOneBit()
    {
        const Specimen chest{.look = oval, .origin = Origin::VladChest, .changedTo = Buc::Blessed};
        QCOMPARE(safeTests(chest, oddsAlone(chest), modern).first().bits, 1.0);
    }
};

YENDOR_TEST(AmuletAdviceTest)

} // namespace yendor::amulet

#include "amuletadvicetest.moc"
