#include "core/game/gameanalysis.h"
#include "core/game/gamereader.h"
#include "core/game/recordingreader.h"
#include "core/game/updatehero.h"
#include "core/storage/gamejson.h"
#include "core/words/piety/prayeradvice.h"
#include "tests/core/piety/pietytesting.h"

namespace yendor {

class UnwatchedTest : public QObject
{
    Q_OBJECT

    using Doubt = piety::Doubt;
    using Safety = piety::Safety;

    static piety::PrayerVerdict verdictOn(const Game& game) { return GameAnalysis(game).prayer(); }

    static Game chosen()
    {
        Game game;
        game.chooseVersion(GameVersion::NetHack367);
        return game;
    }

    static Game afterScreen(const Game& game, const QString& message, int turn)
    {
        GameReader reader(game);
        reader.readText(message + QString(22, u'\n')
                        + "Sigrun the Stripling    St:18 Dx:12 Co:18 In:8 Wi:9 Ch:8 Lawful\n"
                        + QString("Dlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1/0 T:%1\n").arg(turn));
        return reader.game();
    }

    /// Watched from its start until turn 400, with no prayer.
    static Game watched()
    {
        Game game =
            afterScreen(chosen(), "Velkommen Sigrun, welcome to NetHack!  You are a lawful dwarven Valkyrie.", 1);
        updateHero(game, {.turn = 400});
        game.reader.turn = 400;
        return game;
    }

    static Game recorded(const QString& name)
    {
        return read::RecordingReader(QStringLiteral(YENDOR_TEST_DATA "/recordings/") + name).read(Game()).game;
    }

private slots:
    void aNewGameHasNoHeroAndNoPast()
    {
        Game game = chosen();
        updateHero(game, {.turn = 5000});
        game.piety.append({5000, piety::Offer{piety::corpseOf("jackal")}});
        QVERIFY(!GameAnalysis(game).god());
        QCOMPARE(verdictOn(game).safety, Safety::Unknown);
        QCOMPARE(verdictOn(game).doubt, Doubt::LastPrayer);
    }

    void theLastPrayerSurvivesSettingTheTurn_data()
    {
        QTest::addColumn<QString>("order");
        for (const char* order : {"rtv", "trv", "vrt", "rvt", "rgtv", "vtrg"}) {
            QTest::newRow(order) << order;
        }
    }

    void theLastPrayerSurvivesSettingTheTurn()
    {
        QFETCH(const QString, order);
        Game game;
        for (const QChar step : order) {
            if (step == u'r') {
                game.piety.recall(piety::Since{piety::TimeoutCause::Prayer, 50});
            } else if (step == u't') {
                updateHero(game, {.turn = 5000});
            } else if (step == u'g') {
                vouch(game.piety, Doubt::Standing);
            } else {
                game.chooseVersion(GameVersion::NetHack367);
            }
        }
        QVERIFY(game.piety.hero.versions == GameVersions{GameVersion::NetHack367});
        QCOMPARE(game.piety.lastRoll().value().turns, 50);
        QCOMPARE(verdictOn(game).safety, Safety::Unsafe);
        updateHero(game, {.turn = 5100});
        QCOMPARE(game.piety.lastRoll().value().turns, 150);
    }

    /// rnz(350) is at most 1,229 with a chance of 95%.
    void eachQuestionCanBeAnsweredOnTheSpot()
    {
        Game game = chosen();
        updateHero(game, {.turn = 9000});
        game.piety.recall(piety::Since{piety::TimeoutCause::Prayer, 1300});
        for (const Doubt doubt : {Doubt::Standing, Doubt::Crown}) {
            QCOMPARE(verdictOn(game).doubt, doubt);
            QVERIFY(!piety::words::vouchText(verdictOn(game)).isEmpty());
            vouch(game.piety, doubt);
        }
        QCOMPARE(verdictOn(game).safety, Safety::Safe);
    }

    void pastesThatDoNotJoinAreNotGreen()
    {
        QCOMPARE(piety::words::prayerAdvice(verdictOn(watched())).tone, Tone::Good);
        Game game = afterScreen(watched(), "You hear a door open.", 1800);
        QVERIFY(readGame(parseGameText(gameText(game))).piety == game.piety);
        const Advice advice = piety::words::prayerAdvice(verdictOn(game));
        QCOMPARE(advice.tone, Tone::Warning);
        QCOMPARE(advice.headline, "Safe, if you have not prayed since turn 400");
        vouch(game.piety, verdictOn(game).doubt);
        QCOMPARE(piety::words::prayerAdvice(verdictOn(game)).tone, Tone::Good);
    }

    void anInterruptionIsAGapOnlyIfTurnsWereMissed()
    {
        Game game = watched();
        game.piety.interrupt();
        QCOMPARE(verdictOn(game).safety, Safety::Unknown);
        QCOMPARE(verdictOn(afterScreen(game, {}, 400)).safety, Safety::Safe);

        game = afterScreen(game, {}, 450);
        QCOMPARE(verdictOn(game).safety, Safety::Unknown);
        QCOMPARE(verdictOn(game).unwatchedSince, 400);
        vouch(game.piety, verdictOn(game).doubt);
        QCOMPARE(verdictOn(game).safety, Safety::Safe);
    }

    void aGameRestoredLaterIsUnknown()
    {
        const piety::PrayerVerdict verdict = verdictOn(recorded("restored-later.ttyrec"));
        QCOMPARE(verdict.safety, Safety::Unknown);
        QCOMPARE(verdict.doubt, Doubt::Unwatched);
    }

    void playWhileDetachedIsAGap()
    {
        const auto screen = [](int turn) {
            return "\x1b[H\x1b[2J\x1b[9;9H@\x1b[23;1HSigrun the Stripling    St:18 Dx:12 Co:18 In:8 Wi:9 Ch:8 Lawful"
                   "\x1b[24;1HDlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1/0 T:"
                   + QByteArray::number(turn) + "\x1b[9;9H";
        };
        const auto safetyAfter = [](const QByteArray& output) {
            GameReader reader(watched());
            read::Recording recording;
            recording.feed(output, [&](const read::Frame& frame) { reader.read(frame); });
            std::ranges::for_each(recording.latest(), [&](const read::Frame& frame) { reader.read(frame); });
            return verdictOn(reader.game()).safety;
        };
        const QByteArray detached = screen(400) + "\x1b[H\x1b[2J[detached (from session 0)]\r\n$ tmux attach\r\n";
        QCOMPARE(safetyAfter(detached), Safety::Safe);
        QCOMPARE(safetyAfter(detached + screen(400)), Safety::Safe);
        QCOMPARE(safetyAfter(detached + screen(450)), Safety::Unknown);
        QCOMPARE(safetyAfter(screen(400) + screen(450)), Safety::Safe); // a long search
        QCOMPARE(safetyAfter(screen(400) + "\x1b[23;1H\x1b[JMove the cursor with the direction keys.\x1b[9;9H"
                             + screen(450)),
                 Safety::Safe);
        const QByteArray otherScreen = screen(400) + "\x1b[?1049h\x1b[24;1H[detached (from session 0)]\r";
        QCOMPARE(safetyAfter(otherScreen + screen(450)), Safety::Unknown);
    }

    void withNoTurnTimeStillPasses()
    {
        const piety::PrayerVerdict verdict = verdictOn(recorded("no-time.ttyrec.xz"));
        QCOMPARE(verdict.safety, Safety::Unknown);
        QVERIFY_HAS(piety::words::prayerAdvice(verdict).text(), "OPTIONS=time");
    }

    void hiddenMessagesLeaveNoVerdict()
    {
        Game game = watched();
        game.piety.messagesHidden = true;
        QCOMPARE(verdictOn(game).chance, piety::Chance::unknown());
        QCOMPARE(verdictOn(game).doubt, Doubt::Messages);
    }
};

YENDOR_TEST(UnwatchedTest)

} // namespace yendor

#include "unwatchedtest.moc"
