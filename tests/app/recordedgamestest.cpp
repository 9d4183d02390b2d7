#include "app/query.h"
#include "tests/support/recordingtesting.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace yendor::app {

/// Whole games that a program played, against the hidden values that the games themselves logged.
class RecordedGamesTest : public QObject
{
    Q_OBJECT

    static bool holds(const QJsonValue& range, const QJsonValue& truth)
    {
        return range[0].toDouble(-HUGE_VAL) <= truth.toDouble() && truth.toDouble() <= range[1].toDouble(HUGE_VAL);
    }

    /// It would cost the hero's life, or keep them from the prayer that saves it.
    static bool isGraveFault(const QJsonValue& answer, const QJsonValue& truth)
    {
        const QJsonValue chance = answer["prayer"]["chance"];
        return truth["safe"].toBool() ? chance[1].toDouble() == 0 && truth["trouble"] != "minor"
                                      : chance[0].toDouble() == 1;
    }

    static bool hasFalseFigure(const QJsonValue& answer, const QJsonValue& truth)
    {
        return answer["prayers"] != truth["prayers"] || answer["offerings"] != truth["offerings"]
               || std::ranges::any_of(std::array{"timeout", "luck", "record", "anger", "piety"}, [&](const char* name) {
                      return truth[name].isDouble() && !holds(answer[name], truth[name]);
                  });
    }

private slots:
    void theAnswersAreTrue_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* name : {"367-reckless-tourist-2", "500-reckless-ranger-2", "fiq-reckless-caveman-80x30"}) {
            QTest::newRow(name) << QStringLiteral(YENDOR_TEST_DATA "/whole-games/") + name;
        }
    }

    void theAnswersAreTrue()
    {
        QFETCH(const QString, path);
        constexpr qsizetype everyNth = 4;
        const QByteArrayList lines = test::unpacked(path + ".truth.jsonl.xz").split('\n');
        QJsonArray truths;
        QJsonArray offsets;
        for (qsizetype index = 0; index < lines.size(); index += everyNth) {
            if (const QJsonObject truth = QJsonDocument::fromJson(lines[index]).object(); truth["wait"] == "command") {
                truths << truth;
                offsets << truth["bytes"];
            }
        }
        const QJsonObject request{{"ask", "game.read"}, {"file", path + ".ttyrec.xz"}, {"at", offsets}};
        const QJsonArray answers =
            answerQuery(QJsonDocument(request).toJson(QJsonDocument::Compact))["moments"].toArray();
        QVERIFY(truths.size() > 20);
        QCOMPARE(answers.size(), truths.size());

        qsizetype faulty = 0;
        qsizetype unknown = 0;
        for (qsizetype index = 0; index < truths.size(); ++index) {
            QVERIFY2(!isGraveFault(answers[index], truths[index]), QJsonDocument(truths[index].toObject()).toJson());
            faulty += hasFalseFigure(answers[index], truths[index]) ? 1 : 0;
            unknown += answers[index]["prayer"]["verdict"] == "unknown" ? 1 : 0;
        }
        QCOMPARE(faulty, 0);
        QVERIFY2(unknown * 10 <= truths.size(), QByteArray::number(unknown));
    }
};

YENDOR_TEST(RecordedGamesTest)

} // namespace yendor::app

#include "recordedgamestest.moc"
