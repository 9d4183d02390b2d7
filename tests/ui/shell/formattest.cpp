#include "core/words/format.h"
#include "tests/support/testing.h"

namespace yendor::ui {

class FormatTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyCertaintyReadsAsCertain()
    {
        QCOMPARE(format::percent(0), "0%");
        QCOMPARE(format::percent(0.00001), "<0.1%");
        QCOMPARE(format::percent(0.662), "66.2%");
        QCOMPARE(format::percent(0.75), "75%");
        QCOMPARE(format::percent(0.99999), ">99.9%");
        QCOMPARE(format::percent(1), "100%");
    }

    void rangesShowWhatIsUnknown()
    {
        QCOMPARE(format::range(Range::exactly(2000)), "2,000");
        QCOMPARE(format::range({750, 999}), "750 to 999");
        QCOMPARE(format::range(Range::atLeast(0)), "0 or more");
        QCOMPARE(format::range(Range::atMost(-1)), "-1 or less");
        QCOMPARE(format::range({}), "unknown");
    }
};

YENDOR_TEST(FormatTest)

} // namespace yendor::ui

#include "formattest.moc"
