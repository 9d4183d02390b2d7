#include "tests/fuzz/fuzzing.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRandomGenerator>

namespace yendor::fuzz {

/// The fuzzers' own checks, on their seeds and on a few seeded mutations of them. A fault aborts.
class FuzzingTest : public QObject
{
    Q_OBJECT

private slots:
    void seeds_data()
    {
        QTest::addColumn<Input>("input");
        QTest::addColumn<QByteArray>("seed");
        for (const QString& paste : QDir(test::dataPath("pastes")).entryList(QDir::Files)) {
            const Input input = paste.startsWith("fiqhack") ? Input::PietyText : Input::AmuletText;
            QTest::newRow(qPrintable(paste)) << input << test::dataFile("pastes/" + paste);
        }
        QTest::newRow("game") << Input::GameFile << test::dataFile("games/format-1.json");
        QTest::newRow("query") << Input::Query << QByteArray(R"({"ask":"amulet.force","alignment":"lawful"})");
    }

    void seeds()
    {
        QFETCH(const Input, input);
        QFETCH(const QByteArray, seed);
        QVERIFY(feed(input, seed));

        QRandomGenerator random(4);
        for (int round = 0; round < 10; ++round) {
            const auto somewhere = [&] { return random.bounded(seed.size()); };
            const QByteArray piece = seed.mid(somewhere(), 40);
            feed(input, QByteArray(seed).replace(somewhere(), 20, piece));
        }
    }
};

YENDOR_TEST(FuzzingTest)

} // namespace yendor::fuzz

#include "fuzzingtest.moc"
