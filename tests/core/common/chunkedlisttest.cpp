#include "core/common/chunkedlist.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace yendor {

class ChunkedListTest : public QObject
{
    Q_OBJECT

private slots:
    void changesAsAListDoesAndLeavesItsCopiesAlone()
    {
        QRandomGenerator random(1);
        ChunkedList<int> list;
        QList<int> plain;
        for (int step = 0; step < 2000; ++step) {
            const ChunkedList<int> before = list;
            const QList<int> plainBefore = plain;
            const qsizetype at = random.bounded(plain.size() + 1);
            const auto isDropped = [step](int item) { return item % 100 == step % 100; };
            switch (at == plain.size() ? 0 : random.bounded(8)) {
            case 0:
                list.insert(at, step);
                plain.insert(at, step);
                break;
            case 1:
                list.removeAt(at);
                plain.removeAt(at);
                break;
            case 2: list[at] = plain[at] = step; break;
            case 3: QCOMPARE(list.removeIf(isDropped), plain.removeIf(isDropped)); break;
            case 4:
                list.editIf(isDropped, [](int& item) { item = -1; });
                std::ranges::replace_if(plain, isDropped, -1);
                break;
            default: list << step; plain << step;
            }
            QCOMPARE(QList<int>(list.begin(), list.end()), plain);
            QCOMPARE(QList<int>(before.begin(), before.end()), plainBefore);
            QVERIFY(list == ChunkedList<int>(plain));
            const qsizetype same = std::ranges::mismatch(plain, plainBefore).in1 - plain.begin();
            QCOMPARE(list.commonPrefix(before), same);
            QCOMPARE(before.commonPrefix(list), same);
        }
        QVERIFY2(list.size() > 200, "It never filled several chunks");
    }

    void copiesOnlyItsEndToGrow()
    {
        const ChunkedList<int> list(QList<int>(1000, 7));
        ChunkedList<int> grown = list;
        grown << 8;
        QCOMPARE(&grown.at(900), &list.at(900));
    }
};

YENDOR_TEST(ChunkedListTest)

} // namespace yendor

#include "chunkedlisttest.moc"
