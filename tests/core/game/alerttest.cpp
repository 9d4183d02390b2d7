#include "core/words/alert.h"
#include "core/game/recordingreader.h"
#include "core/storage/gamejson.h"
#include "tests/support/recordingtesting.h"
#include "tests/support/testing.h"

#include <QTemporaryFile>

namespace yendor::read {

/// Each recording is cut where its game waits for a key. What is expected is what the game went on to do.
class AlertTest : public QObject
{
    Q_OBJECT

    static Game gameAfter(const QByteArray& bytes)
    {
        QTemporaryFile file;
        if (!file.open() || file.write(bytes) != bytes.size() || !file.flush()) {
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        }
        return RecordingReader(file.fileName()).read({}).game;
    }

    static QByteArray recording(const QString& name)
    {
        return test::unpacked(test::dataPath("recordings/" + name + ".ttyrec.xz"));
    }

private slots:
    void theAnswerIsUpWhileTheGameAsks_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("bytes");
        QTest::addColumn<QString>("title");
        QTest::addColumn<Tone>("tone");
        QTest::addColumn<QString>("words");

        using enum Tone;
        const auto row = [](const char* what, const char* name, int bytes, const char* title, Tone tone,
                            const char* words) { QTest::newRow(what) << name << bytes << title << tone << words; };
        const char* debug = "366-tty-strangled";
        row("timeout 300", debug, 928, "Pray?", Danger, "Wait 300 turns");
        row("an altar that was never named", debug, 4478, "Sacrifice?", Warning, "Whose altar is this?");
        row("a hopeful feeling follows", debug, 4916, "Sacrifice?", Good, "Offer it");
        row("a human's own race", debug, 7374, "Sacrifice?", Danger, "own race");
        row("the same on the floor", debug, 8930, "Sacrifice?", Danger, "Do not offer it");
        row("each untested amulet", debug, 7502, "Put it on?", Danger, "h - spherical amulet");
        row("no question", debug, 7979, "", Neutral, "");
        row("timeout 0", debug, 16556, "Pray?", Good, "Yes");
        row("just put on", debug, 16846, "Strangling: 5 actions left", Danger, "Try to take off the amulet [R]");
        row("it is cursed", debug, 16909, "Strangling: 5 actions left", Danger, "It is safe, but may not help");
        row("safe, but it did not help", debug, 17029, "Strangling: 5 actions left", Danger, "Yes, pray [y]");
        row("the prayer cost no action", debug, 17426, "Strangling: 5 actions left", Danger, "");
        row("gasping", debug, 19316, "Strangling: 3 actions left", Danger, "");
        row("turning blue", debug, 19520, "Strangling: 1 action left", Danger, "");
        row("dead", debug, 20194, "", Neutral, "");
        row("back on it without a word", "366-tty-back-to-loki", 23930, "Pray?", Danger, "this is Loki's altar");
        row("a lawful zombie", "366-tty-undead", 15591, "Pray?", Danger, "undead");
    }

    void theAnswerIsUpWhileTheGameAsks()
    {
        QFETCH(const QString, name);
        QFETCH(const int, bytes);
        QFETCH(const QString, words);
        const now::Alert alert =
            now::alertFor(GameAnalysis(gameAfter(recording(name).first(bytes)))).value_or(now::Alert());
        QTEST(alert.title, "title");
        QTEST(alert.advice.tone, "tone");
        QVERIFY_HAS(alert.advice.text(), words);
    }

    void theMapTellsOfSteppingOnAndOff()
    {
        const QByteArray start = "\x1b[2J\x1b[HVelkommen Ada, welcome to NetHack!  You are a lawful human Valkyrie."
                                 "\x1b[9;9H@_._\x1b[23HAda the Stripling  St:18 Dx:9 Co:17 In:8 Wi:9 Ch:7 Lawful"
                                 "\x1b[24HDlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1 T:1\x1b[9;9H";
        const auto step = [](const QByteArray& row, int turn) -> QByteArray {
            return "\x1b[H\x1b[K\x1b[9;9H" + row + "\x1b[24;42H" + QByteArray::number(turn) + "\x1b[9;"
                   + QByteArray::number(9 + row.indexOf('@')) + 'H';
        };
        const QByteArray pray = "\x1b[H\x1b[KAre you sure you want to pray? [yn] (n) ";
        const auto altarAfter = [](const QByteArray& bytes) { return GameAnalysis(gameAfter(bytes)).prayer().place; };

        const QByteArray named =
            start + step(".@._", 400) + "\x1b[HThere is an altar to Loki (chaotic) here.\x1b[9;10H";
        QVERIFY(altarAfter(named + step(".@._", 450)) == piety::Place{piety::Altar::Chaotic});
        const QByteArray off = named + step("._@_", 451);
        QVERIFY(altarAfter(off) == piety::Place{piety::Altar::None});
        QCOMPARE(now::alertFor(GameAnalysis(gameAfter(off + pray)))->advice.tone, Tone::Good);

        const Game saved = readGame(parseGameText(gameText(gameAfter(off))));
        QVERIFY(saved.reader == gameAfter(off).reader);
        QVERIFY(altarAfter(off + step(".@._", 452)) == piety::Place{piety::Altar::Chaotic});
        QVERIFY_HAS(now::alertFor(GameAnalysis(gameAfter(off + step("._.@", 452) + pray)))->advice.headline,
                    "Whose altar");
    }

    /// Debug mode's enlightenment showed Luck 10 and a timeout of 0.
    void anOfferingWithNoReplyHidesNoGift()
    {
        const GameAnalysis analysis(gameAfter(recording("366-tty-full-luck")));
        QCOMPARE(analysis.hero().luck, Range::exactly(10));
        QCOMPARE(analysis.hero().timeout.bounds(), Range::exactly(0));
    }

    void theOnlyAmuletOnOfferIsTheOneThatCrumbled()
    {
        const amulet::Board board = gameAfter(recording("366-tty-change")).amulets;
        QVERIFY(std::ranges::none_of(board.amulets, [](const amulet::Specimen& each) {
            return each.isInPack() && each.look == amulet::Look{amulet::Appearance::Square};
        }));
    }
};

YENDOR_TEST(AlertTest)

} // namespace yendor::read

#include "alerttest.moc"
