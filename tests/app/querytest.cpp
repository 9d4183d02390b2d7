#include "app/query.h"
#include "tests/support/testing.h"

#include <sstream>

namespace yendor::app {

class QueryTest : public QObject
{
    Q_OBJECT

private slots:
    void goesOnAfterARefusal()
    {
        std::istringstream input("not json\n\n  \r\n{\"id\":[7]}");
        std::ostringstream output;
        QCOMPARE(serveQueries(input, output), 1);

        const QStringList lines = QString::fromStdString(output.str()).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].contains("Not valid JSON"));
        QVERIFY(lines[1].contains("ask is missing"));
        QVERIFY(lines[1].contains("\"id\":[7]"));
    }

    void lineOverTheLimitIsRefusedAndTheNextAnswered()
    {
        std::istringstream input(std::string(16 * 1024 * 1024 + 1, ' ') + "\n{\"id\":2}\n");
        std::ostringstream output;
        QCOMPARE(serveQueries(input, output), 1);

        const QStringList lines = QString::fromStdString(output.str()).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].contains("limit of 16 MB"));
        QVERIFY(lines[1].contains("\"id\":2"));
    }
};

YENDOR_TEST(QueryTest)

} // namespace yendor::app

#include "querytest.moc"
