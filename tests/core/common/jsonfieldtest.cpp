#include "core/common/jsonfield.h"
#include "core/common/alignment.h"
#include "tests/support/filetesting.h"

namespace yendor {

class JsonFieldTest : public QObject
{
    Q_OBJECT

private slots:
    void refusal_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& json, const QString& message) {
            QTest::newRow(name) << json << message;
        };
        const QString levels = "; it must be a whole number from 1 to 30.";

        row("the least", R"({"hero": {"level": 1}})", "");
        row("the most", R"({"hero": {"level": 30.0}})", "");
        row("one over", R"({"hero": {"level": 31}})", "hero.level is 31" + levels);
        row("past 64 bits", R"({"hero": {"level": 1e300}})", "hero.level is 1e+300" + levels);
        row("a fraction", R"({"hero": {"level": 2.5}})", "hero.level is 2.5" + levels);
        row("text", R"({"hero": {"level": "7"}})", R"(hero.level is "7")" + levels);
        row("missing", "{}", "hero.level is missing" + levels);
        row("no object", R"({"hero": []})", "hero is a list; it must be an object, in braces.");
        row("a misspelt field", R"({"hero": {"levle": 1}})",
            R"(Unknown field "hero.levle"; the fields here are level, altars. Did you mean "level"?)");
        row("a misspelt name", R"({"hero": {"level": 1, "altars": ["LAWFUL", "nuetral"]}})",
            R"(hero.altars[1] is "nuetral"; it must be one of lawful, neutral, chaotic. Did you mean "neutral"?)");
        row("a long list", R"({"hero": {"level": 1, "altars": [1, 2, 3]}})",
            "hero.altars has 3 entries; the limit is 2.");
    }

    void refusal()
    {
        QFETCH(const QByteArray, json);
        const QString message = test::refusalOf([&] {
            const JsonField hero = JsonField::parse(json)["hero"];
            hero.allowOnly({"level", "altars"});
            std::ignore = hero["level"].integer(1, 30);
            for (const JsonField& altar : hero["altars"].items(2)) {
                std::ignore = altar.choice<Alignment>();
            }
        });
        QTEST(message, "message");
    }

    void syntaxErrorGivesItsLine()
    {
        QVERIFY(test::refusalOf([] {
                    std::ignore = JsonField::parse("{\n\"a\": 1,\n\"b\": oops\n}");
                }).startsWith("Not valid JSON at line 3, column"));
    }

    void fieldGivenTwiceInDifferentCaseIsRefused()
    {
        const JsonField field = JsonField::parse(R"({"level": 1, "LEVEL": 2})", Qt::CaseInsensitive);
        QVERIFY(test::refusalOf([&] { field.allowOnly({"level"}); }).contains("given twice"));
    }
};

YENDOR_TEST(JsonFieldTest)

} // namespace yendor

#include "jsonfieldtest.moc"
