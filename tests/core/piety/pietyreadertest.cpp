#include "core/game/pietyreader.h"
#include "core/game/gamereader.h"
#include "core/read/paste/plaintext.h"
#include "tests/core/piety/pietytesting.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace yendor::piety {
namespace {

QString pasted(const char* name)
{
    return QString::fromUtf8(test::dataFile(QString("pastes/fiqhack-%1.txt").arg(name)));
}

read::PietyReading readingOf(const QString& paste)
{
    return read::readPiety(read::plainLines(paste));
}

Ledger ledgerAfter(const QStringList& pastes)
{
    GameReader reader({.version = GameVersion::FiqHack});
    for (const QString& paste : pastes) {
        reader.readText(paste);
    }
    return reader.game().piety;
}

qsizetype offeringsIn(const Rows& rows)
{
    return std::ranges::count_if(rows, [](const Row& row) { return std::holds_alternative<Offer>(row.event); });
}

} // namespace

class PietyReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void aLetterNamesWhatWasOffered()
    {
        const Rows rows = readingOf(pasted("altar-history")).rows;
        QCOMPARE(rows.size(), 6);
        QCOMPARE(rows[0].turn.value(), 3208);
        QCOMPARE(std::get<Corpse>(std::get<Offer>(rows[0].event).offering).name(), "iguana");
        QCOMPARE(std::get<Corpse>(std::get<Offer>(rows[2].event).offering).name(), "rothe");
        QVERIFY(rows[3].event == Event(Offer{}));
        QVERIFY(rows[5].event == Event(Offer{Gold{}}));
    }

    void readsTheSameHoweverItArrives_data()
    {
        QTest::addColumn<QString>("plain");
        QTest::addColumn<QByteArray>("bytes");

        for (const char* name : {"altar-history", "crowning-history", "hallucinating-history", "enlightenment",
                                 "overlapping-pages-history", "screen-80x24", "dumplog"}) {
            const QString plain = pasted(name);
            const auto with = [&](const char* pattern, const QString& replacement) {
                return QString(plain).replace(QRegularExpression(pattern, QRegularExpression::MultilineOption),
                                              replacement);
            };
            const QString ascii = with("[┌┐└┘├┤┬┴┼─]", "-").replace(u'│', u'|');
            const auto row = [&](const char* form, const QByteArray& bytes) {
                QTest::addRow("%s, %s", name, form) << plain << bytes;
            };
            row("ASCII frames in Latin-1", QString(ascii).replace(u' ', u'\u00A0').toLatin1());
            row("CRLF and a BOM", "\xEF\xBB\xBF" + with("\n", "\r\n").toUtf8());
            row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(plain));
            row("collapsed spaces", with(" +", " ").toUtf8());
            row("colour codes", with("You", "\x1b[1;33mYou\x1b[0m").toUtf8());
            row("quoted", with("^", "> ").toUtf8());
        }
    }

    void readsTheSameHoweverItArrives()
    {
        QFETCH(const QString, plain);
        QFETCH(const QByteArray, bytes);
        const Rows rows = readingOf(plain).rows;
        QVERIFY(!rows.isEmpty());
        QVERIFY(readingOf(read::decoded(bytes)).rows == rows);
    }

    void aRepeatedPasteCountsOnce_data()
    {
        QTest::addColumn<int>("firstEnds");
        QTest::addColumn<int>("secondStarts");

        QTest::newRow("the same text") << 38 << 0;
        QTest::newRow("an overlap") << 29 << 17;
        QTest::newRow("the first stops in the middle of an offering") << 23 << 17;
        QTest::newRow("no overlap") << 17 << 17;
    }

    void aRepeatedPasteCountsOnce()
    {
        QFETCH(const int, firstEnds);
        QFETCH(const int, secondStarts);
        const QStringList lines = pasted("altar-history").split('\n');
        const Ledger ledger = ledgerAfter({lines.first(firstEnds).join('\n'), lines.sliced(secondStarts).join('\n')});
        QCOMPARE(offeringsIn(ledger.rows), 6);
        const State hero = replay(ledger, Rules::Game).now.summary();
        QCOMPARE(hero.piety, (Range{2000, 2999}));
        QCOMPARE(hero.timeout.bounds(), Range::exactly(0));
    }

    void theNextScreenRepeatsWhatAWindowCovered()
    {
        const Ledger ledger = ledgerAfter({pasted("enlightenment"), pasted("attributes")});
        QCOMPARE(ledger.hero.god().name(), "The Lady");
        QCOMPARE(offeringsIn(ledger.rows), 1);
        const Replay replayed = replay(ledger, Rules::Game);
        QCOMPARE(replayed.now.summary().piety, (Range{6000, 6999}));
        QVERIFY(std::ranges::none_of(replayed.results, [](const RowResult& row) { return row.conflict.has_value(); }));
    }

    void theStatusLinesLevelHoldsThroughoutTheText()
    {
        // At level 14, piety passes 15,000 with no gift only after an earlier one. The crown's sword is another.
        const Ledger ledger = ledgerAfter({pasted("crowning-history")});
        QCOMPARE(ledger.hero.level, 14);
        const Replay replayed = replay(ledger, Rules::Game);
        QCOMPARE(replayed.now.summary().nextGiftAtOrBeyond(), Range::atLeast(40'000));
        QCOMPARE(replayed.results[1].piety, Range::atLeast(15'000));
    }

    void overlappingPagesCountOnce()
    {
        const QString page = pasted("altar-history");
        QCOMPARE(offeringsIn(readingOf(page + page).rows), 6);
    }

    void otherTextHoldsNothing()
    {
        const read::PietyReading reading = readingOf("You hit the newt!\nThe priest is pleased with you.\n");
        QVERIFY(reading.rows.isEmpty() && reading.items.isEmpty());
    }
};

YENDOR_TEST(PietyReaderTest)

} // namespace yendor::piety

#include "pietyreadertest.moc"
