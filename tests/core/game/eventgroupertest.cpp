#include "core/game/write/ledger/eventgrouper.h"

#include "core/game/write/ledger/rowmerge.h"
#include "tests/support/testing.h"

namespace yendor::read {

/// The two stages between messages and the ledger: gathering them into events, and placing those among its rows.
class EventGrouperTest : public QObject
{
    Q_OBJECT

    static piety::Message messageCalled(const QString& kind) { return {fromKey<piety::MessageKind>(kind).value()}; }

    static piety::Row rowOf(int turn, const QString& kinds)
    {
        piety::Messages seen;
        std::ranges::transform(kinds.split(u' '), std::back_inserter(seen), messageCalled);
        return pastedRow(Range::exactly(turn), eventBehind(seen.first().kind), seen);
    }

private slots:
    void aMessageCarriesOn_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("next");
        QTest::addColumn<int>("turnsLater");
        QTest::addColumn<bool>("belongs");

        QTest::newRow("a reply") << "Consumed" << "Hopeful" << 0 << true;
        QTest::newRow("a reply on a later turn") << "Consumed" << "Hopeful" << 1 << false;
        QTest::newRow("a second reply") << "Consumed Hopeful" << "Clover" << 0 << false;
        QTest::newRow("a second flash") << "Consumed" << "Consumed" << 0 << false;
        QTest::newRow("wrath for an insult") << "Loyalty" << "Wrath" << 0 << true;
        QTest::newRow("wrath for none") << "Consumed" << "Wrath" << 0 << false;
        QTest::newRow("a prayer's answer") << "Praying Shimmer" << "Pleased" << 3 << true;
        QTest::newRow("one too late") << "Praying Shimmer" << "Pleased" << 5 << false;
        QTest::newRow("wrath after the light") << "Praying Shimmer" << "Wrath" << 3 << false;
    }

    void aMessageCarriesOn()
    {
        QFETCH(const QString, row);
        QFETCH(const QString, next);
        QFETCH(const int, turnsLater);
        piety::Row event = rowOf(100, row);
        QTEST(extendRow(event, messageCalled(next), Range::exactly(100 + turnsLater), true), "belongs");
    }

    void whatHappensDuringAPrayerFollowsIt()
    {
        EventGrouper grouper;
        grouper.open(rowOf(100, "Praying"), 0);
        grouper.add(rowOf(101, "Incident"), 1);
        QVERIFY(grouper.extend(messageCalled("Pleased"), Range::exactly(103), 2, false));
        const QList<Group> groups = grouper.finish();
        QCOMPARE(groups.size(), 2);
        QVERIFY(groups.first().row == rowOf(100, "Praying Pleased"));
    }

    void anOldPageAddsOnlyWhatIsMissing()
    {
        piety::Ledger ledger{.rows = {rowOf(200, "Consumed"), rowOf(300, "Praying")}};
        const QList<FoundRow> page{{rowOf(100, "Wish"), FoundRow::Age::Earlier},
                                   {rowOf(200, "Consumed Hopeful"), FoundRow::Age::Earlier}};
        QVERIFY(mergeRows(ledger, page, 250) == (QList{RowStatus::Earlier, RowStatus::Completes}));
        QVERIFY(ledger.rows == (QList{rowOf(100, "Wish"), rowOf(200, "Consumed Hopeful"), rowOf(300, "Praying")}));
    }

    void newsIsNeverTakenForARepeat()
    {
        piety::Ledger ledger{.rows = {rowOf(200, "Consumed")}};
        QVERIFY(mergeRows(ledger, {{rowOf(200, "Consumed")}}) == QList{RowStatus::New});
        QCOMPARE(ledger.rows.size(), 2);
    }
};

YENDOR_TEST(EventGrouperTest)

} // namespace yendor::read

#include "eventgroupertest.moc"
