#include "core/amulet/verdict.h"
#include "tests/support/testing.h"

namespace yendor::amulet {

class AmuletVerdictTest : public QObject
{
    Q_OBJECT

    static inline const Look oval{Appearance::Oval};

    static SpecimenVerdict judged(const Specimen& specimen, Ruleset ruleset = {GameVersion::NetHack367})
    {
        const Board board{{specimen}};
        return verdictOn(0, board, deduceBothWays(board, ruleset)).value();
    }

private slots:
    void noTestThatCanStickIsSafe()
    {
        // It cannot be strangulation, but it is cursed.
        Specimen specimen{.look = oval, .found = Buc::Cursed, .observations = {{Sign::WornNoMessage}}};
        QCOMPARE(judged(specimen).stance, Stance::MayStick);
        QVERIFY(judged(specimen).tests.isEmpty());

        specimen.found = Buc::Unknown;
        QCOMPARE(judged(specimen).tests.size(), 1);
        QCOMPARE(judged(specimen).tests.first().test, Test::Altar);
    }

    void oneThatIsOnCanBeTestedWhereItIs()
    {
        const SpecimenVerdict verdict = judged({.look = oval, .found = Buc::Cursed, .worn = true});
        QCOMPARE(verdict.stance, Stance::WornAndStuck);
        QCOMPARE(verdict.tests.size(), 3);
        QCOMPARE(verdict.tests.first().test, Test::Wait); // four in five such are restful sleep
    }

    void theSpoilerChangesNoVerdict()
    {
        // By the spoiler no bad amulet is blessed.
        const SpecimenVerdict verdict =
            judged({.look = oval, .found = Buc::Blessed}, {GameVersion::NetHack322, Rules::Published});
        QCOMPARE(verdict.odds[Kind::Strangulation], 0.0);
        QCOMPARE(verdict.stance, Stance::MayChoke);
    }
};

YENDOR_TEST(AmuletVerdictTest)

} // namespace yendor::amulet

#include "amuletverdicttest.moc"
