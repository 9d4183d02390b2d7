#include "core/read/terminal/recording.h"
#include "core/read/terminal/unpack.h"
#include "tests/support/filetesting.h"
#include "tests/support/recordingtesting.h"

#include <QDir>
#include <QRandomGenerator>
#include <QtEndian>

namespace yendor::read {
namespace {

using test::unpacked;

QByteArray recorded(const QString& name)
{
    return unpacked(test::dataPath("recordings/" + name));
}

QStringList saidIn(QByteArrayView bytes)
{
    return test::sentencesOf(test::framesOf(bytes));
}

QString askedIn(QByteArrayView bytes)
{
    return test::framesOf(bytes).last().question.value_or(Question()).text;
}

QByteArray record(const QByteArray& output, const QByteArray& channel = {})
{
    QByteArray header;
    for (const qsizetype field : {qsizetype{1'700'000'000}, qsizetype{500}, output.size()}) {
        const auto bytes = qToLittleEndian(static_cast<quint32>(field));
        header.append(reinterpret_cast<const char*>(&bytes), sizeof bytes);
    }
    return header + channel + output;
}

QByteArray status(int turn)
{
    return "\x1b[23HAda the Stripling  St:18 Dx:9 Co:17 In:8 Wi:9 Ch:7 Lawful"
           "\x1b[24HDlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1 T:"
           + QByteArray::number(turn) + "\x1b[9;9H";
}

/// As tty clears row 0 for a key, and then writes on it.
QByteArray topLine(const QByteArray& text)
{
    return "\x1b[H\x1b[K\x1b[H" + text + "\x1b[K";
}

} // namespace

class RecordingTest : public QObject
{
    Q_OBJECT

private slots:
    void anyCuttingGivesTheSameFrames_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(test::dataPath("recordings")).entryList(QDir::Files)) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void anyCuttingGivesTheSameFrames()
    {
        QFETCH(const QString, name);
        const QByteArray bytes = recorded(name).left(60'000);
        const QList<Frame> whole = test::framesOf(bytes);
        QVERIFY(!test::sentencesOf(whole).isEmpty());

        QRandomGenerator random(13);
        QVERIFY(test::framesOf(bytes, [&] { return 1 + random.bounded(random.bounded(2) == 0 ? 3 : 60); }) == whole);
    }

    void everyFormatOfAGameSaysTheSame_data()
    {
        QTest::addColumn<QString>("ttyrec");
        QTest::addColumn<QString>("other");

        QTest::newRow("raw log, gzip") << "343-tty-dec.ttyrec.xz" << "343-tty-dec.log.gz";
        QTest::newRow("typescript") << "367-tty-first-altar.ttyrec.xz" << "367-tty-first-altar.typescript.xz";
        QTest::newRow("cast") << "500-tty-utf8-gift.ttyrec.xz" << "500-tty-utf8-gift.cast.xz";
    }

    void everyFormatOfAGameSaysTheSame()
    {
        QFETCH(const QString, ttyrec);
        QFETCH(const QString, other);
        const QStringList messages = saidIn(recorded(ttyrec));
        QVERIFY_HAS(messages.join(u'\n'), "Your sacrifice is consumed");
        QCOMPARE(saidIn(recorded(other)), messages);
    }

    void keysInAChannelledTtyrecAreNotOutput()
    {
        const QByteArray output(1, '\0');
        const QByteArray bytes =
            record(status(1), output) + record(topLine("Keys."), "\x01") + record(topLine("Output."), output);
        QCOMPARE(saidIn(bytes), QStringList("Output."));
    }

    void halfARecordWaits()
    {
        QCOMPARE(saidIn(record(status(1)) + record(topLine("Whole.")) + record(topLine("Half.")).chopped(1)),
                 QStringList("Whole."));
    }

    void pitfallsOfTheEmulator_data()
    {
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<QString>("row");

        QTest::newRow("a repeat before any character") << QByteArray("\x1b[5bok") << "ok";
        QTest::newRow("a repeat") << QByteArray("a\x1b[3bh") << "aaaah";
        QTest::newRow("30 parameters") << "\x1b[" + QByteArray("1;").repeated(29) + "1mok" << "ok";
        QTest::newRow("a huge parameter") << QByteArray("\x1b[99999999999999999999@ok") << "ok";
        QTest::newRow("a long write") << QByteArray(3'000'000, '\r') + "ok" << "ok";
        QTest::newRow("CP437, for good") << QByteArray("\xda\xc4\xbf \xc4\xbf") << "┌─┐ ─┐";
        QTest::newRow("CP437, as told") << QByteArray("\x1b%@\xc4\xbf\x1b%G\xc4\xbf") << "─┐Ŀ";
        QTest::newRow("DEC lines after UTF-8") << QByteArray("\x1b(0\xc2\xb7q\x1b(Bq") << "·─q";
        QTest::newRow("the console's palette") << QByteArray("\x1b]Ro\x1b]P1ff0000k") << "ok";
        QTest::newRow("titles") << QByteArray("\x1bkbash\x1b\\o\x1b]0;bash\ak") << "ok";
        QTest::newRow("saving the cursor") << QByteArray("o\x1b[s\x1b[5;5H\x1b[uk") << "ok";
        QTest::newRow("the second screen") << QByteArray("o\x1b[?1049hgame\x1b[?1049lk") << "ok";
        QTest::newRow("inserting and deleting") << QByteArray("xxk\r\x1b[2P\x1b[@o") << "ok";
    }

    void pitfallsOfTheEmulator()
    {
        QFETCH(const QByteArray, output);
        Emulator emulator;
        emulator.feed(output, [](const TerminalGrid&) {});
        QTEST(emulator.grid().text(0).toString(), "row");
    }

    void historyIsNotNews()
    {
        const QByteArray prompt = "There is a newt corpse here; sacrifice it? [ynq] (n)";
        const QByteArray flash = "Your sacrifice is consumed in a flash of light!";
        const QByteArray offering = topLine(prompt + ' ') + topLine(flash) + status(2);
        const QByteArray walk = topLine(flash) + topLine(prompt + " y") + topLine("You hit it.");
        QCOMPARE(saidIn(status(1) + topLine("You hit it.") + offering + walk + topLine("") + status(3)),
                 QStringList({"You hit it.", "<There is a newt corpse here; sacrifice it? [ynq]: ?>", flash}));
    }

    void aRepeatCountsIfTheTurnPassesWhileItStands()
    {
        const QByteArray hit = topLine("You hit it.");
        QCOMPARE(saidIn(status(1) + hit + status(2) + hit + status(3)).size(), 2);
    }

    void quietTurnsAreSkippedUnlessHitPointsAreLow()
    {
        QByteArray bytes;
        for (int turn = 1; const QByteArray hp : {"16", "16", "16", "4", "5", "6", "7", "8", "9"}) {
            bytes += topLine("") + status(turn++).replace("HP:16", "HP:" + hp.rightJustified(2, '0'));
        }
        QList<int> turns;
        for (const Frame& frame : test::framesOf(bytes)) {
            turns << frame.status.turn.value_or(0);
        }
        QCOMPARE(turns, (QList{1, 3, 4, 5, 6, 9}));
    }

    void aQuestionIsOpenOnlyWhileTheCursorFollowsIt()
    {
        const QByteArray asked = status(1) + topLine("Are you sure you want to pray? [yn] (n) ");
        QCOMPARE(askedIn(asked), "Are you sure you want to pray?");
        QCOMPARE(askedIn(asked + "\x1b[9;9H"), "");
    }

    void aQuestionMayHaveOneCharacterAfterIt() // found by the fuzzer
    {
        QCOMPARE(saidIn(status(1) + topLine("Really attack? [yn] (n)y")), QStringList());
    }

    void aListOfOneItemIsNoReply()
    {
        const QByteArray prompt = "What do you want to sacrifice? [e or ?*]";
        const QByteArray bytes =
            status(1) + topLine(prompt + ' ') + topLine("e - a newt corpse.--More--") + topLine("Nothing happens.");
        QCOMPARE(saidIn(bytes), QStringList({'<' + prompt + ": ?>", "Nothing happens."}));
    }

    void damageIsNamedAndWhatCameBeforeIsKept()
    {
        const QByteArray good = record(status(1)) + record(topLine("You hit it.") + topLine(""));
        QStringList messages;
        Recording recording;
        const QString refusal = test::refusalOf([&] {
            recording.feed(good + QByteArray(12, '\xff'),
                           [&](const Frame& update) { messages += test::sentencesOf({update}); });
        });
        QVERIFY_HAS(refusal, QString("damaged after its first %1 bytes").arg(good.size()));
        QCOMPARE(messages, QStringList("You hit it."));
    }

    void aCutArchiveIsDamaged()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("cut.gz"));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(test::dataFile("recordings/343-tty-dec.log.gz").chopped(500));
        QVERIFY_HAS(test::refusalOf([&] { unpacked(file.fileName()); }), "damaged");
        QVERIFY_HAS(test::refusalOf([&] { unpacked(folder.path()); }), "not a file");
    }
};

YENDOR_TEST(RecordingTest)

} // namespace yendor::read

#include "recordingtest.moc"
