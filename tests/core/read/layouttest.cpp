#include "core/read/paste/splitter.h"
#include "core/read/terminal/recording.h"
#include "tests/support/recordingtesting.h"
#include "tests/support/testing.h"

#include <QDir>

namespace yendor::read {
namespace {

constexpr const char* titleRow = "Ada the Stripling  St:18 Dx:9 Co:17 In:8 Wi:9 Ch:7 Lawful";
constexpr const char* figuresRow = "Dlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1 T:7";

/// Rows and columns count from 1, as the terminal's do.
QByteArray at(int row, int column, const QByteArray& text)
{
    return "\x1b[" + QByteArray::number(row) + ';' + QByteArray::number(column) + 'H' + text;
}

QByteArray statusAt(int row, int column = 1)
{
    return at(row, column, titleRow) + at(row + 1, column, figuresRow);
}

} // namespace

class LayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void aPrayerIsSeenInAnyLayout_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(test::dataPath("layouts")).entryList(QDir::Files)) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    /// In each, a Valkyrie of NetHack 3.6.6 looks at her pack, prays, presses Ctrl-X, and is asked to pray again.
    void aPrayerIsSeenInAnyLayout()
    {
        QFETCH(const QString, name);
        const QList<Frame> frames = test::framesOf(test::unpacked(test::dataPath("layouts/" + name)));
        const QStringList said = test::sentencesOf(frames);
        QCOMPARE(said.filter("welcome to NetHack!").size(), 1);
        QCOMPARE(said.count("<Are you sure you want to pray? [yn]: ?>"), 1);
        QCOMPARE(said.count("You begin praying to Tyr."), 1);
        QCOMPARE(said.count("You finish your prayer."), 1);

        QStringList shown;
        for (const Frame& frame : frames) {
            QVERIFY(!frame.messagesHidden);
            std::ranges::transform(frame.pieces, std::back_inserter(shown), &ScreenLine::text);
        }
        QVERIFY(!shown.filter("+1 long sword (weapon in hand)").isEmpty());
        QVERIFY(shown.contains("You are lawful, on a mission for Tyr"));

        const Frame& last = frames.last();
        QCOMPARE(last.question.value_or(Question()).text, "Are you sure you want to pray?");
        QCOMPARE(last.status.rank, "Stripling");
        QCOMPARE(last.status.place, "Dlvl:1");
        QVERIFY(last.status.turn > 3 && last.status.alignment == Alignment::Lawful);
    }

    void theMessageRowIsFoundFromTheStatus_data()
    {
        QTest::addColumn<QByteArray>("output");

        const QByteArray said = "You hit the newt.";
        QByteArray edge;
        for (int row = 1; row <= 24; ++row) {
            edge += at(row, 1, "The shell says so.") + at(row, 41, "│");
        }
        QTest::newRow("alone") << statusAt(23) + at(1, 1, said);
        QTest::newRow("a short terminal") << statusAt(19) + at(1, 1, said);
        QTest::newRow("a bar on top") << at(1, 1, "\x1b[42m[0] 0:nethack*\x1b[m") + statusAt(24) + at(2, 1, said);
        QTest::newRow("a bar on top of a short terminal")
            << at(1, 1, "\x1b[42m[0] 0:nethack*\x1b[m") + statusAt(23) + at(2, 1, said);
        QTest::newRow("a pane on the left") << edge + statusAt(23, 42) + at(1, 42, said);
    }

    void theMessageRowIsFoundFromTheStatus()
    {
        QFETCH(const QByteArray, output);
        QCOMPARE(test::sentencesOf(test::framesOf(output)), QStringList("You hit the newt."));
    }

    void aPasteMayHaveItsStatusAtTheSide_data()
    {
        QTest::addColumn<QString>("pattern");

        QTest::newRow("left, in frames") << "│%1││%2│";
        QTest::newRow("right, with none") << "%2%1";
    }

    void aPasteMayHaveItsStatusAtTheSide()
    {
        QFETCH(const QString, pattern);
        const auto screen = [&](const QString& message, int turn) {
            const QStringList side{"Ada the Stripling",
                                   "",
                                   "Hitpoints    :  5 (16)",
                                   "Location     : Dlvl:3",
                                   "Alignment    : Lawful",
                                   "Time         : " + QString::number(turn),
                                   "Charisma     :  8",
                                   "",
                                   "Hungry"};
            QStringList lines(pattern.startsWith(u'│') ? "┌──────────────────────────┐┌─────┐" : "");
            for (const QString& row : side + QStringList(14)) {
                lines << pattern.arg(row.leftJustified(26), (lines.size() == 1 ? message : "").leftJustified(80));
            }
            return lines;
        };
        QList<PastedScreen> screens = splitScreens(screen("You hit the newt.", 7) + screen("You kill the newt!", 8));
        screens.removeIf([](const PastedScreen& each) { return each.sentences.isEmpty(); });
        QCOMPARE(screens.size(), 2);
        QCOMPARE(screens[0].status.turn, 7);
        QCOMPARE(screens[1].sentences.size(), 1);
        QCOMPARE(screens[1].sentences.first().text, "You kill the newt!");
        const StatusLine& status = screens[1].status;
        QVERIFY(status.complete && status.turn == 8 && status.hp == 5 && status.has(Condition::Hungry));
        QCOMPARE(status.name, "Ada");
    }

    void eachChangeOfTheStatusIsRead()
    {
        const QByteArray start = statusAt(23) + at(1, 1, "You hit the newt.");
        const auto statusAfter = [&](const QByteArray& change) {
            return test::framesOf(start + change + at(1, 1, "You miss the newt.")).last().status;
        };
        QCOMPARE(statusAfter(at(24, 42, "8")).turn, 8);
        QCOMPARE(statusAfter(at(24, 42, "10")).turn, 10);
        QCOMPARE(statusAfter(at(24, 16, "2")).hp, 12);
        QCOMPARE(statusAfter(at(24, 6, "2") + at(24, 42, "8")).depth, 2);
        QCOMPARE(statusAfter(at(23, 9, "Fighter  ")).rank, "Fighter");
    }

    void fiqHacksQuestionIsOpenWhereverTheCursorIs()
    {
        const QByteArray status = at(23, 1, "HP:[  40 / 40  ] Def:2 Xp:5 Dungeons:1   Ada, Skirmisher")
                                  + at(24, 1, "Pw:[  2 / 2  ] $0 S:6267 T:9");
        const QByteArray asked = status + at(1, 1, "Are you sure you want to pray? [yn] (n)") + at(9, 9, "@");
        QVERIFY(test::framesOf(asked).last().question);
        QVERIFY(!test::framesOf(asked + at(1, 1, "<Are you sure you want to pray? [yn]: n>")).last().question);
    }

    void messagesInTheWrongPlaceAreReported()
    {
        const QByteArray stray = statusAt(23) + at(12, 1, "You begin praying to Tyr.");
        QVERIFY(test::framesOf(stray).last().messagesHidden);
        QVERIFY(!test::framesOf(statusAt(23)).last().messagesHidden);
        QVERIFY(!test::framesOf(stray + at(1, 1, "You hit it.")).last().messagesHidden);
    }

    void aDumplogIsNoGame()
    {
        const QByteArray dumplog = "Game began 2026-01-01 10:00:00, ended 2026-01-01 11:00:00.\r\n"
                                   + QByteArray("\r\n").repeated(23) + titleRow + "\r\n" + figuresRow + "\r\n";
        Recording recording;
        recording.feed(dumplog, [](const Frame&) {});
        QVERIFY(!recording.showsGame());
    }

    void aMenuIsReadWithoutTheMapBesideIt()
    {
        const QByteArray menu = at(1, 41, " What do you want to sacrifice?") + at(2, 20, "|...@..|")
                                + at(2, 41, " f - a newt corpse") + at(3, 41, " g - a rat corpse")
                                + at(4, 42, "(end) ");
        const Frame asked = test::framesOf(statusAt(23) + menu).last();
        QCOMPARE(asked.question.value_or(Question()).letters(), "fg");

        const QByteArray chosen = at(3, 44, "+") + at(1, 41, "\x1b[K") + at(2, 41, "\x1b[K") + at(3, 41, "\x1b[K")
                                  + at(4, 41, "\x1b[K") + at(1, 1, "Nothing happens.");
        const QList<Frame> frames = test::framesOf(statusAt(23) + menu + chosen);
        QCOMPARE(test::sentencesOf(frames),
                 QStringList({"<What do you want to sacrifice? [fg or ?*]: g>", "Nothing happens."}));
        QVERIFY(std::ranges::any_of(frames, [](const Frame& frame) {
            return frame.pieces.size() == 4 && frame.pieces[1].text == u"f - a newt corpse";
        }));
    }

    void aLongMessageRunsOnOverTheMap()
    {
        const QByteArray output = statusAt(23) + at(1, 1, "Hello Ada, welcome to NetHack!  You are a neutral\x1b[K\r\n")
                                  + "gnomish Archeologist.\x1b[K--More--";
        const QList<Frame> frames = test::framesOf(output);
        QCOMPARE(test::sentencesOf(frames).last(), "You are a neutral gnomish Archeologist.");
        QVERIFY(frames.last().paused);
    }

    void aWelcomeMayWrapAcrossAPause()
    {
        const QByteArray curses = at(23, 1, titleRow) + at(24, 1, "Dlvl:1  $:0  HP:16(16)  Pw:2(2)  AC:6  Xp:1  T:1");
        const QByteArray output = curses + at(1, 1, "Hello Ada, welcome to NetHack!  You are a neutral gnomish>>")
                                  + at(1, 1, "Archeologist.\x1b[K");
        QCOMPARE(test::framesOf(output).last().sentences.size(), 2);
        QCOMPARE(test::sentencesOf(test::framesOf(output)).last(), "You are a neutral gnomish Archeologist.");
    }

    void escapeIsAPauseWithNoMessageAfterIt()
    {
        const auto skips = [](const QByteArray& output) {
            return std::ranges::count_if(test::framesOf(output), &Frame::skipped);
        };
        const QByteArray paused = statusAt(23) + at(1, 1, "Your sacrifice is consumed in a flash of light!--More--");
        QCOMPARE(skips(paused), 0);
        QCOMPARE(skips(paused + at(1, 1, "You have a hopeful feeling.\x1b[K")), 0);
        QCOMPARE(skips(paused + at(1, 1, "\x1b[K")), 1);
        QCOMPARE(skips(paused + at(1, 1, "\x1b[K") + at(9, 9, "@") + at(1, 1, "You hit it.")), 1);

        const QByteArray recalled = paused + at(1, 1, "\x1b[K") + at(9, 9, "@")
                                    + at(1, 1, "Your sacrifice is consumed in a flash of light!  You feel so.");
        QCOMPARE(test::sentencesOf(test::framesOf(recalled)),
                 QStringList({"Your sacrifice is consumed in a flash of light!", "You feel so."}));
    }

    void theHeroStandsOnWhatWasLastDrawnThere()
    {
        const QByteArray start = statusAt(23) + at(9, 9, "@_.") + at(9, 9, "");
        const QByteArray underDog = start + at(9, 10, "d") + at(9, 9, ".@") + at(9, 10, "");
        QVERIFY(test::framesOf(underDog).last().position == (HeroPosition{{9, 7}, HeroPosition::Ground::Altar}));
        const QByteArray asDragon = underDog + at(9, 10, "_D") + at(9, 11, "");
        QVERIFY(test::framesOf(asDragon).last().position == (HeroPosition{{10, 7}, HeroPosition::Ground::Floor}));
    }
};

YENDOR_TEST(LayoutTest)

} // namespace yendor::read

#include "layouttest.moc"
