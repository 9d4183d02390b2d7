#include "core/game/recordingreader.h"
#include "core/words/reviewwords.h"
#include "tests/core/game/pastedgame.h"
#include "tests/core/game/recordedgame.h"
#include "tests/support/recordingtesting.h"
#include "tests/support/testing.h"

#include "core/common/files.h"
#include "core/storage/gamejson.h"
#include <QTest>

namespace yendor {

class ReviewTest : public QObject
{
    Q_OBJECT

    static QStringList tableOf(const Game& game)
    {
        const Review review = reviewOf(game);
        QStringList lines;
        for (const ReviewMoment& moment : review.moments) {
            const words::MomentWords told = words::momentWords(moment, review, game);
            lines << QStringList{told.turns, told.deed, told.odds, told.outcome}.join(" | ");
        }
        return lines;
    }

    static QString leadOf(const Game& game) { return words::reviewLead(reviewOf(game), game).text(); }

    static QString screen(const QString& top, int hp, int turn)
    {
        return top
               + QString("\n\nAda the Skirmisher   St:17 Dx:13 Co:18 In:7 Wi:10 Ch:10 Lawful\n"
                         "Dlvl:1 $:0 HP:%1(40) Pw:2(2) AC:6 Xp:5 T:%2\n")
                     .arg(hp)
                     .arg(turn);
    }

private slots:
    /// The timeout starts at 300, so by turn 1400 a hero who has never prayed is sure to be heard.
    void aDeathIsJudgedByTheLastMove()
    {
        test::PastedGame played;
        played.paste(screen("", 4, 1401)).paste(screen("You die...--More--", 0, 1401));
        QCOMPARE(leadOf(played.game()),
                 "Prayer was safe when Ada died\nDied, on turn 1,401. The last move was made at 4 of 40 hit points.");
        QCOMPARE(tableOf(played.game()), QStringList{"1,401 | Went on at 4 of 40 hit points | Prayer safe | Died"});
    }

    void blowsAfterTheLastMoveAreNoChanceToPray()
    {
        test::PastedGame played;
        played.paste(screen("The troll hits!--More--", 4, 1400)).paste(screen("You die...--More--", 0, 1400));
        QVERIFY(leadOf(played.game()).contains("No major trouble showed on the last move."));
    }

    /// She prays too soon on turns 21 and 25, in a pane of tmux whose shell then shows again.
    void aPrayerThatKillsIsNamedAndLeavesNoGap()
    {
        const Game game = test::recordedGame("366-smitten-in-tmux");
        QCOMPARE(leadOf(game).section(u'\n', 0, 1),
                 "EyesB died of a prayer that was unsafe\nKilled by the wrath of Anhur, on turn 28.");
        QCOMPARE(reviewOf(game).points.last().standing.least, -6); // each costs 3
    }

    void aLifeThatIsSavedLeavesNoDeath()
    {
        test::PastedGame played;
        played.seeEach({"You die...", "But wait...  Your medallion begins to glow!"});
        QCOMPARE(tableOf(played.game()), QStringList());
    }

    void aTroubleThatComesAndGoesIsOneMoment()
    {
        test::PastedGame played;
        for (const auto& [hp, turn] : {std::pair{5, 1401}, {12, 1402}, {3, 1403}, {20, 1404}}) {
            played.paste(screen("", hp, turn));
        }
        QCOMPARE(tableOf(played.game()),
                 QStringList{"1,401 | Went on at 3 of 40 hit points | Prayer safe | Lasted 3 turns"});
    }

    void aTroubleDoesNotLastThroughTheQuietTurnsAfterIt()
    {
        test::PastedGame played;
        played.see("", "Weak").paste(screen("", 40, 1411).replace("T:1411", "T:1411 Weak"));
        played.paste(screen("This food ration is delicious!", 40, 1411)).paste(screen("", 40, 1700));
        QCOMPARE(tableOf(played.game()).first().section(" | ", -1), "Lasted 11 turns");
    }

    void anAmuletKeepsTheOddsOfBeforeItWasKnown()
    {
        test::PastedGame played;
        played.see("f - an oval amulet.");
        const amulet::Board board = played.game().amulets;
        const double strangles =
            (*deduce(board, {GameVersion::NetHack367}).oddsOf({amulet::Appearance::Oval}))[amulet::Kind::Strangulation];
        played.see("f - an oval amulet (being worn).  It constricts your throat!");
        const ReviewMoment moment = reviewOf(played.game()).moments.first();
        QVERIFY(strangles > 0.1 && strangles < 0.2);
        QVERIFY(std::abs(moment.then.chance.least - strangles) < 1e-5);
        QVERIFY(tableOf(played.game()).first().endsWith("to strangle | It was strangulation"));
    }

    void prayersHaveTheOddsOfTheRecordingCutAtTheirPrompt()
    {
        const QString path = test::dataPath("recordings/367-tty-dec-angry-god.ttyrec.xz");
        const QByteArray bytes = test::unpacked(path);
        const QByteArray prompt = "Are you sure you want to pray? [yn] (n)";
        QList<qint64> offsets;
        for (qsizetype at = bytes.indexOf(prompt); at >= 0; at = bytes.indexOf(prompt, at + 1)) {
            offsets << at + prompt.size();
        }
        QMap<qint64, piety::Chance> atPrompt;
        const auto take = [&](const read::RecordingReader::Update& update, piety::Replayer replayer) {
            atPrompt[*update.game.status.turn] = GameAnalysis(update.game, std::move(replayer)).prayer().chance;
        };
        const Game game = read::RecordingReader(path).read({}, {}, {offsets, take}).game;
        qsizetype prayers = 0;
        for (const ReviewMoment& moment : reviewOf(game).moments) {
            if (moment.kind == ReviewMoment::Kind::Prayer) {
                QVERIFY(moment.then.chance == atPrompt.value(moment.then.turn.value_or(0), {-1, -1}));
                ++prayers;
            }
        }
        QVERIFY(prayers > 1);
        QVERIFY(readGame(JsonField::parse(gameText(game))).journal == game.journal);
    }

    void theChartFallsAtAPrayerAndIgnoresWhatComesLater()
    {
        test::PastedGame played;
        played.see("You begin praying to Tyr.  You are surrounded by a shimmering light.")
            .see("You finish your prayer.  You feel that Tyr is well-pleased.")
            .paste(screen("", 40, 1404));
        const QList<ReviewPoint> points = reviewOf(played.game()).points;
        QCOMPARE(points.first().safe.most, 0);
        QVERIFY(std::ranges::lower_bound(points, 1000, {}, &ReviewPoint::turn)->safe.isCertain());
        QVERIFY(points.last().safe.most < 0.05);
        QCOMPARE(leadOf(played.game()), "The one prayer was safe\n1 prayer.");
    }

    /// The first gift in 5.0.0 has 1 chance in 6. Source: pray.c, bestow_artifact().
    /// No row puts the hero on that altar. A floating eye is worth 750, of the 1,200 that are sure to win one.
    void anOfferingHasTheOddsOfTheAltarThatItShows()
    {
        const Game game = readGame(parseGameText(readFile(test::dataPath("games/format-2-fiqhack.json"))));
        const ReviewMoment first = reviewOf(game).moments.first();
        QVERIFY(first.forAltar);
        QCOMPARE(first.then.chance.least, 0.625);
        QCOMPARE(first.then.chance.most, 0.625);
    }

    void aGiftClosesItsRunOfOfferings()
    {
        const Game game = test::recordedGame("500-tty-utf8-gift");
        const Review review = reviewOf(game);
        const auto gift = std::ranges::find_if(review.moments, [](const auto& each) { return each.line.isGift; });
        QVERIFY(gift != review.moments.end());
        QVERIFY(qFuzzyCompare(gift->then.chance.most, 1.0 / 6));
        QVERIFY(gift->line.isRun());
    }
};

YENDOR_TEST(ReviewTest)

} // namespace yendor

#include "reviewtest.moc"
