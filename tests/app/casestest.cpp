#include "app/query.h"
#include "tests/support/recordingtesting.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <cmath>

namespace yendor::app {
namespace {

/// An answer that is not the recorded one.
struct Mismatch {
    QString complaint;
};

QString jsonText(const QJsonValue& value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

void demand(bool holds, const QString& what, const QJsonValue& got, const QJsonValue& want)
{
    if (!holds) {
        throw Mismatch{QString("%1: got %2, want %3").arg(what, jsonText(got).left(200), jsonText(want).left(200))};
    }
}

/// A string is sent as it is.
QJsonObject askFor(const QJsonValue& request)
{
    return answerQuery((request.isString() ? request.toString() : jsonText(request)).toUtf8());
}

bool passes(const QString& test, const QJsonValue& got, const QJsonValue& want)
{
    if (test == u"$range") {
        const double least = got[0].toDouble(-HUGE_VAL);
        const double most = got[1].toDouble(HUGE_VAL);
        return got.isArray() && want["within"][0].toDouble(-HUGE_VAL) <= least && least <= want["truth"].toDouble()
               && want["truth"].toDouble() <= most && most <= want["within"][1].toDouble(HUGE_VAL);
    }
    if (test == u"$in") {
        return want.toArray().contains(got);
    }
    if (test == u"$between") {
        return got.isDouble() && want[0].toDouble() <= got.toDouble() && got.toDouble() <= want[1].toDouble();
    }
    if (test == u"$first") {
        return got[0] == want;
    }
    const bool has = got.isString() ? got.toString().contains(want.toString()) : got.toArray().contains(want);
    return (got.isString() || got.isArray()) && has == (test == u"$has");
}

/// All that `want` has is in `got`. Whole numbers are equal; fractions agree to six places.
void compare(const QJsonValue& got, const QJsonValue& want, const QString& path)
{
    if (want.isObject()) {
        for (const QString& key : want.toObject().keys()) {
            if (key.startsWith(u'$')) {
                demand(passes(key, got, want[key]), path, got, want);
            } else {
                compare(got[key], want[key], path + u'.' + key);
            }
        }
    } else if (want.isArray()) {
        demand(got.isArray() && got.toArray().size() == want.toArray().size(), path, got, want);
        for (qsizetype index = 0; index < want.toArray().size(); ++index) {
            compare(got[index], want[index], QString("%1[%2]").arg(path).arg(index));
        }
    } else if (want.isDouble()) {
        const double number = want.toDouble();
        const double slack = 1e-6 * (std::trunc(number) == number ? 1 : std::max(1.0, std::abs(number)));
        demand(got.isDouble() && std::abs(got.toDouble() - number) <= slack, path, got, want);
    } else {
        demand(got == want, path, got, want);
    }
}

/// The same text as it arrives by way of Windows, a web page, a mail, a colour terminal or a chat.
QStringList formsOf(const QStringList& lines)
{
    const auto eachLine = [&](const QString& before, const QString& after) {
        return before + lines.join(after + before) + after;
    };
    return {eachLine("", "\n"),
            u'\uFEFF' + eachLine("", "\r\n"),
            eachLine("", "\n").replace(u' ', u'\u00A0'),
            eachLine("> ", "\n"),
            eachLine("\x1b[1;33m", "\x1b[0m\n"),
            eachLine("", "\n").replace(QRegularExpression(" +"), " ")};
}

void checkPaste(QJsonObject request, const QJsonValue& recorded)
{
    const QString text = QString::fromUtf8(test::dataFile("cases/" + recorded["paste"].toString()));
    for (const QString& form : formsOf(text.split(u'\n').mid(0, recorded["lines"].toInt(-1)))) {
        request["text"] = form;
        compare(askFor(request), recorded["expect"], "answer");
    }
}

/// A plain copy, and the form that loses most.
void checkGame(QJsonObject request, const QJsonValue& recorded)
{
    if (recorded["saved"].isString()) {
        request["game"] = QJsonDocument::fromJson(test::dataFile("cases/" + recorded["saved"].toString())).object();
    }
    for (const bool collapsed : {false, true}) {
        QJsonArray pastes;
        for (const QJsonValue name : recorded["pastes"].toArray()) {
            const QStringList forms =
                formsOf(QString::fromUtf8(test::dataFile("cases/" + name.toString())).split(u'\n'));
            pastes << (collapsed ? forms.last() : forms.first());
        }
        request["pastes"] = pastes;
        compare(askFor(request), recorded["expect"], "answer");
    }
}

/// The start of a recording, which is kept compressed.
void checkRecording(QJsonObject request, const QJsonValue& recorded)
{
    const QString name = QFileInfo(recorded["recording"].toString()).fileName();
    const QFileInfoList kept = QDir(test::dataPath("recordings")).entryInfoList({name + ".*"});
    demand(kept.size() == 1, "recordings of that name", kept.size(), 1);
    QTemporaryFile cut;
    demand(cut.open(), "a temporary file", cut.errorString(), {});
    cut.write(test::unpacked(kept.first().filePath()).left(recorded["bytes"].toInt(INT_MAX)));
    cut.close();
    if (recorded["saved"].isString()) {
        request["game"] = QJsonDocument::fromJson(test::dataFile("cases/" + recorded["saved"].toString())).object();
    }
    request["file"] = cut.fileName();
    compare(askFor(request), recorded["expect"], "answer");
}

const QStringList& heroFields()
{
    static const QStringList fields{"piety", "luck", "record", "gifts", "crowned", "alignment", "timeout"};
    return fields;
}

/// The chance of each resulting state, whatever its messages.
QJsonObject oddsByState(const QJsonValue& outcomes)
{
    QJsonObject odds;
    for (const QJsonValue outcome : outcomes.toArray()) {
        QString state = jsonText(outcome["altar"]) + jsonText(outcome["anger"]);
        for (const QString& field : heroFields()) {
            state += u' ' + jsonText(outcome[field]);
        }
        odds[state] = odds.value(state).toDouble() + outcome["probability"].toDouble();
    }
    return odds;
}

void checkAct(const QJsonValue& answer, const QJsonValue& expect)
{
    const QJsonObject got = oddsByState(answer["outcomes"]);
    const QJsonObject want = oddsByState(expect["outcomes"]);
    for (const QString& state : got.keys() + want.keys()) {
        compare(got[state].toDouble(), want[state].toDouble(), "chance of " + state);
    }
    for (const QJsonValue outcome : answer["outcomes"].toArray()) {
        for (const QJsonValue message : expect["says"].toArray()) {
            demand(outcome["messages"].toArray().contains(message), "messages", outcome["messages"], message);
        }
    }
    static const QRegularExpression band(
        R"((angry at you|noncommittal|(pleased|exalted) with you|favours you[a-z ]*)\.$)");
    QStringList said;
    for (const QJsonValue outcome : answer["outcomes"].toArray()) {
        said << outcome["messages"].toVariant().toStringList().filter(band);
    }
    said.removeDuplicates();
    if (!expect["band"].isUndefined()) {
        compare(said.join(u' '), expect["band"].toString(), "piety message");
    }
}

QJsonValue outcomesOf(const QJsonObject& hero, const QJsonValue& action)
{
    return askFor(QJsonObject{{"ask", "piety.act"}, {"hero", hero}, {"action", action}}).value("outcomes");
}

bool meetsGoal(const QJsonObject& hero, const QJsonValue& request)
{
    if (request["goal"] == "gift") {
        return hero["gifts"].toInt() == request["hero"]["gifts"].toInt() + 1;
    }
    if (request["goal"] == "crown") {
        const QJsonArray outcomes = outcomesOf(hero, QJsonObject{{"type", "pray"}, {"trouble", "none"}}).toArray();
        return hero["timeout"] == 0 && !outcomes.isEmpty()
               && std::ranges::all_of(outcomes.toVariantList(),
                                      [](const QVariant& each) { return each.toMap()["crowned"].toBool(); });
    }
    return hero["timeout"] == 0 && hero["piety"].toInteger() >= 0 && hero["record"].toInt() >= 0
           && hero["luck"].toInt() + hero["luckBonus"].toInt() >= 0;
}

QString itemKey(const QJsonValue& item)
{
    return jsonText(QJsonArray{item["type"], item["name"], item["age"].toInt(), item["pet"].toBool()});
}

/// Plays the plan: it uses only what the hero has, reaches the goal, and is as good as the recorded one.
void checkPlan(const QJsonValue& request, const QJsonValue& answer, const QJsonValue& expect)
{
    compare(answer["reachable"], expect["reachable"], "reachable");
    if (!expect["reachable"].toBool()) {
        return;
    }
    QStringList items;
    for (const QJsonValue item : request["items"].toArray()) {
        items << itemKey(item);
    }
    QJsonObject hero = request["hero"].toObject();
    qint64 spent = 0;
    qint64 gold = 0;
    int goldOfferings = 0;
    for (const QJsonValue step : answer["steps"].toArray()) {
        const QJsonValue action = step["action"];
        const bool isGold = action["type"] == "gold";
        demand(isGold || items.removeOne(itemKey(action)), "an item of the hero's", action, request["items"]);
        goldOfferings += isGold ? 1 : 0;
        gold += action["amount"].toInteger();
        spent += action["amount"].toInteger() / 2 + expect["foodValues"][action["name"].toString()].toInteger();

        const QJsonValue outcome = outcomesOf(hero, action)[0];
        const bool pleases = outcome["piety"].toInteger() >= hero.value("piety").toInteger()
                             || outcome["gifts"].toInt() > hero.value("gifts").toInt();
        demand(pleases && !hero.value("timeout").isNull(), "a harmless step, before any gift", outcome, hero);
        for (const QString& field : heroFields()) {
            hero[field] = outcome[field];
        }
    }
    demand(gold <= request["gold"].toInteger() && goldOfferings <= 4, "gold", answer["steps"], request["gold"]);
    demand(meetsGoal(hero, request), "goal", hero, request["goal"]);
    const qint64 steps = answer["steps"].toArray().size();
    demand(std::pair(spent, steps) <= std::pair(expect["spent"].toInteger(), expect["steps"].toInteger()),
           "value spent and steps", QJsonArray{spent, steps}, expect);
}

void checkCase(const QJsonValue& recorded)
{
    const QJsonValue request = recorded["request"];
    const QJsonValue expect = recorded["expect"];
    if (recorded["paste"].isString()) {
        checkPaste(request.toObject(), recorded);
        return;
    }
    if (recorded["recording"].isString()) {
        checkRecording(request.toObject(), recorded);
        return;
    }
    if (recorded["pastes"].isArray() || recorded["saved"].isString()) {
        checkGame(request.toObject(), recorded);
        return;
    }
    const QJsonValue answer = askFor(request);
    const bool refusal = expect["error"].isObject();
    demand(answer["error"].isString() == refusal && answer["id"] == request["id"], "answer", answer, expect);
    if (!refusal && request["ask"] == "piety.act") {
        checkAct(answer, expect);
    } else if (!refusal && request["ask"] == "piety.plan") {
        checkPlan(request, answer, expect);
    } else {
        compare(answer, expect, "answer");
    }
}

} // namespace

/// Puts each recorded request under tests/data/cases to the query protocol.
class CasesTest : public QObject
{
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("file");
        const QStringList files = QDir(test::dataPath("cases")).entryList({"*.jsonl"});
        QVERIFY(!files.isEmpty());
        for (const QString& file : files) {
            QTest::newRow(qPrintable(file)) << file;
        }
    }

    void answers()
    {
        QFETCH(const QString, file);
        const QByteArrayList lines = test::dataFile("cases/" + file).trimmed().split('\n');
        for (qsizetype index = 0; index < lines.size(); ++index) {
            try {
                checkCase(QJsonDocument::fromJson(lines[index]).object());
            } catch (const Mismatch& mismatch) {
                QFAIL(qPrintable(QString("line %1, %2").arg(index + 1).arg(mismatch.complaint)));
            }
        }
    }
};

YENDOR_TEST(CasesTest)

} // namespace yendor::app

#include "casestest.moc"
