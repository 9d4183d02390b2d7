#include "core/storage/gamejson.h"
#include "tests/support/filetesting.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace yendor {
namespace {

Game gameIn(const QByteArray& text)
{
    return readGame(parseGameText(text));
}

/// Never change this file: every later version must open it.
QByteArray formatOneSample()
{
    return test::dataFile("games/format-1.json");
}

} // namespace

class GameJsonTest : public QObject
{
    Q_OBJECT

private slots:
    void formatOneOpens()
    {
        const Game game = gameIn(formatOneSample());
        QCOMPARE(game.version, GameVersion::NetHack367);
        QCOMPARE(game.amulets.amulets.size(), 2);
        QCOMPARE(game.amulets.amulets[0].named, "Zoë's \"spare\"");
        QCOMPARE(game.piety.hero.piety, (Range{750, 999}));
        QCOMPARE(game.piety.rows.size(), 13);
        QCOMPARE(game.piety.pack.goldToKeep, 400);
        QCOMPARE(game.staff.start.stored, (Range{100, 180}));
        QCOMPARE(game.staff.actions.size(), 14);
    }

    void savingLosesNothing()
    {
        const Game game = gameIn(formatOneSample());
        QJsonObject saved = QJsonDocument::fromJson(gameText(game)).object();
        saved.remove("status");
        saved["format"] = 1;
        QCOMPARE(saved, QJsonDocument::fromJson(formatOneSample()).object());
        QVERIFY(gameIn(gameText(game)) == game);
        QVERIFY(gameIn(gameText({})) == Game());
    }

    void eachEventHasALine()
    {
        const QByteArray text = gameText(gameIn(formatOneSample()));
        QVERIFY(text.startsWith("{\n  \"format\": 3,\n"));
        QVERIFY(text.contains("\n      { \"turns\": 120, \"type\": \"wait\" },\n"));
    }

    void allButTheFormatMayBeLeftOut() { QVERIFY(gameIn(R"({"format": 1})") == Game()); }

    void editedByHand_data()
    {
        const QString sample = QString::fromUtf8(formatOneSample());
        QString shouted = sample;
        for (const char* name : {"format", "piety", "rows", "type", "jackal", "force bolt", "lawful", "Valkyrie",
                                 "oval", "unknown", "amulet of change", "killPet", "worn-no-message", "food ration"}) {
            shouted.replace(QString("\"%1\"").arg(name), QString("\"%1\"").arg(name).toUpper());
        }
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("a byte order mark") << "\xEF\xBB\xBF" + sample.toUtf8();
        QTest::newRow("CRLF") << sample.toUtf8().replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(u'\uFEFF' + sample));
        QTest::newRow("another letter case") << shouted.toUtf8();
    }

    void editedByHand()
    {
        QFETCH(const QByteArray, text);
        QVERIFY(gameIn(text) == gameIn(formatOneSample()));
    }

    void refusal_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("says");
        const auto changed = [](const char* before, const char* after) {
            return formatOneSample().replace(before, after);
        };
        const QByteArray apply = R"({ "type": "apply" },)";

        QTest::newRow("Latin-1") << changed("jackal", "jack\xe4l") << "Save it as UTF-8";
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("a lost comma") << changed("\"3.6.7\",", "\"3.6.7\"") << "line 4";
        QTest::newRow("newer") << changed("\"format\": 1", "\"format\": 4") << "from a newer";
        QTest::newRow("format 0") << changed("\"format\": 1", "\"format\": 0") << "format is 0";
        QTest::newRow("a misspelt field") << changed("\"amulets\"", "\"amulet\"") << "Did you mean \"amulets\"?";
        QTest::newRow("a misspelt name") << changed("jackal", "jakal") << "piety.rows[0].event.name is \"jakal\"";
        QTest::newRow("too much gold") << changed("1250", "2000000001") << "2000000000";
        QTest::newRow("too many events") << changed(apply, apply.repeated(10'000)) << "the limit is 10000";
        QTest::newRow("deep nesting") << QByteArray(100'000, '[') << "Not valid JSON";
    }

    void refusal()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, says);
        const QString message = test::refusalOf([&] { gameIn(text); });
        QVERIFY2(message.contains(says), qPrintable(message));
    }
};

YENDOR_TEST(GameJsonTest)

} // namespace yendor

#include "gamejsontest.moc"
