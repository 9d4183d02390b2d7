#include "core/common/distribution.h"
#include "core/common/range.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace yendor {

/// Ranges and distributions.
class NumbersTest : public QObject
{
    Q_OBJECT

private slots:
    void rangeArithmeticHoldsEveryTrueValue()
    {
        QRandomGenerator random(2);
        const auto around = [&](qint64 value) {
            return Range{random.bounded(4) == 0 ? -Range::endless : value - random.bounded(50),
                         random.bounded(4) == 0 ? Range::endless : value + random.bounded(50)};
        };
        for (int round = 0; round < 2000; ++round) {
            const qint64 a = random.bounded(-2'000'000'000LL, 2'000'000'000LL);
            const qint64 b = random.bounded(-100, 100);
            const Range first = around(a);
            const Range second = around(b);
            QVERIFY((first + second).contains(a + b) && (first - second).contains(a - b));
            QVERIFY((first | second).contains(first) && (first | second).contains(second));
            QVERIFY((first & around(a)).contains(a));
            QCOMPARE((first + second).hasMost(), first.hasMost() && second.hasMost());
        }
    }

    void twoDice()
    {
        const Distribution sum = Distribution::uniform(1, 6) + Distribution::uniform(1, 6);
        QCOMPARE(sum.least(), 2);
        QCOMPARE(sum.most(), 12);
        QCOMPARE(sum.mean(), 7.0);
        QCOMPARE(sum.chanceOf(7), 6.0 / 36);
        QCOMPARE(sum.chanceAtMost(4), 6.0 / 36);
        QCOMPARE(sum.chanceAtMost(1), 0.0);
        QCOMPARE(sum.percentile(21.0 / 36), 7);
        QCOMPARE(sum.percentile(22.0 / 36), 8);
    }

    void percentileBeyondTheHorizonIsUnknown()
    {
        const Distribution cutOff(9, {0, 0.25, 0.25, 0});
        QCOMPARE(cutOff.least(), 10);
        QCOMPARE(cutOff.percentile(0.5), 11);
        QVERIFY(!cutOff.percentile(0.6));
    }
};

YENDOR_TEST(NumbersTest)

} // namespace yendor

#include "numberstest.moc"
