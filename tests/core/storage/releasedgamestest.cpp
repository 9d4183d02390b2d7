#include "core/game/gameanalysis.h"
#include "core/piety/ledger/tally.h"
#include "core/storage/gamejson.h"
#include "tests/support/filetesting.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace yendor {
namespace {

/// The first place at which `now` lacks a value that `before` has; empty if there is none.
QString firstLoss(const QJsonValue& before, const QJsonValue& now, const QString& place)
{
    QString loss = before.isObject() || before.isArray() || before == now ? QString() : place;
    const QJsonObject fields = before.toObject();
    for (auto field = fields.begin(); field != fields.end() && loss.isEmpty(); ++field) {
        loss = firstLoss(field.value(), now[field.key()], place + u'.' + field.key());
    }
    const QJsonArray items = before.toArray();
    for (qsizetype index = 0; index < items.size() && loss.isEmpty(); ++index) {
        loss = firstLoss(items[index], now[index], place + u'.' + QString::number(index));
    }
    return loss;
}

} // namespace

/// Release 0.2.0 wrote these files, and gave these figures for them. Never change either.
class ReleasedGamesTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsItsFigures_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("god");
        QTest::addColumn<QList<qsizetype>>("counts"); // prayers, offerings, gifts, amulets, the staff's actions
        QTest::addColumn<int>("luck");
        using Counts = QList<qsizetype>;
        QTest::newRow("NetHack") << "format-2-nethack.json" << "Tyr" << Counts{7, 41, 1, 3, 0} << 0;
        QTest::newRow("FIQHack") << "format-2-fiqhack.json" << "Thoth" << Counts{2, 21, 0, 5, 14} << 10;
        QTest::newRow("autosave") << "format-2-autosaves/autosave-1.json" << "Venus" << Counts{7, 9, 1, 10, 0} << 0;
        QTest::newRow("replaced") << "format-2-autosaves/autosave-3.json" << "Thoth" << Counts{2, 21, 0, 1, 0} << 10;
    }

    void keepsItsFigures()
    {
        QFETCH(const QString, file);
        QFETCH(const int, luck);
        const Game game = readGame(parseGameText(test::dataFile("games/" + file)));
        const GameAnalysis analysis(game);
        const piety::Tally tally = tallyOf(game.piety.rows);
        QTEST(analysis.god().value().name(), "god");
        QTEST((QList<qsizetype>{tally.prayers, tally.offerings, giftsIn(game.piety.rows), game.amulets.amulets.size(),
                                game.staff.actions.size()}),
              "counts");
        QVERIFY(analysis.hero().luck.least <= luck && luck <= analysis.hero().luck.most);
        QCOMPARE(keyOf(analysis.prayer().safety), "safe");
        if (game.version == GameVersion::FiqHack) {
            QCOMPARE(analysis.hero().piety, Range::exactly(8810));
        }
    }

    void opensWhole_data() { keepsItsFigures_data(); }

    void opensWhole()
    {
        QFETCH(const QString, file);
        const QByteArray text = test::dataFile("games/" + file);
        const Game game = readGame(parseGameText(text));
        const QJsonDocument before = QJsonDocument::fromJson(text);
        const QJsonDocument now = QJsonDocument::fromJson(gameText(game));
        for (const char* field : {"version", "ruledOut", "rules", "status", "amulets", "piety", "staff"}) {
            QCOMPARE(firstLoss(before[field], now[field], field), "");
        }
        QCOMPARE(game.reader.name, "Hero");
        QVERIFY(readGame(parseGameText(gameText(game))) == game);
    }

    /// Rows hold their messages by wording.
    void everyWordingOfFormatTwoIsKept()
    {
        const QStringList lines = QString::fromUtf8(test::dataFile("format-2-messages.tsv")).trimmed().split('\n');
        QVERIFY(lines.size() > 300);
        for (const QString& line : lines.sliced(1)) {
            const QStringList cells = line.split('\t');
            for (const QString& key : cells.at(2).split(',')) {
                const auto message = piety::parseMessage(cells.at(3), {fromKey<GameVersion>(key).value()});
                QVERIFY2(message, qPrintable(line));
                QCOMPARE(wording(*message), cells.at(3));
                if (cells.at(0) != u"Remark") { // a remark meant nothing then, and may now
                    QVERIFY2(keyOf(message->kind) == cells.at(0), qPrintable(line));
                    QVERIFY2(message->value == cells.at(1).toInt(), qPrintable(line));
                }
            }
        }
    }
};

YENDOR_TEST(ReleasedGamesTest)

} // namespace yendor

#include "releasedgamestest.moc"
