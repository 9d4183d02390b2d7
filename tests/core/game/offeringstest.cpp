#include "core/game/gameanalysis.h"
#include "core/piety/ledger/tally.h"
#include "core/piety/model/artifacts.h"
#include "tests/core/game/followedgame.h"
#include "tests/support/testing.h"

namespace yendor {

using test::FollowedGame;
using test::gameOf;

/// Each offering and gift counts once, however the game's pauses and history cut up its messages.
class OfferingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aGiftCountsThoughEscapeSkipsTheGodsWords()
    {
        FollowedGame followed("3.6.7 lawful human Valkyrie");
        followed.play(
            "<What do you want to sacrifice? [f or ?*]: ?>  Your sacrifice is consumed in a flash of light!--More-- | "
            "An object appears at your feet!--More-- | ESC");
        QCOMPARE(piety::giftsIn(followed.game().piety.rows), 1);
        QVERIFY(GameAnalysis(followed.game()).prayer().chance.most < 0.01);
    }

    void aGiftIsKnownByTheNameThatItAppearsWith()
    {
        FollowedGame followed("5.0.0 lawful human Valkyrie");
        followed.play("A silver mace named Demonbane appears at your feet!");
        QCOMPARE(GameAnalysis(followed.game()).hero().artifactsNamed, piety::nethack::artifactBit(u"Demonbane"));
    }

    void aPastedChronicleListsTheGifts()
    {
        GameReader reader(gameOf(GameVersion::NetHack500));
        reader.readText("Logged events:\n Turn\n  700: rejected atheism with a prayer\n"
                        "  900: was bestowed with Mjollnir by Tyr\n--More--\n");
        QCOMPARE(piety::giftsIn(reader.game().piety.rows), 1);
    }

    void anOfferingCountsOnce_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<bool>("isSettled");

        const QString burnt =
            "<There is a newt corpse here; sacrifice it? [ynq]: ?>  Your sacrifice is consumed in a flash of light!";
        QTest::newRow("no reply") << burnt << true;
        QTest::newRow("a pause, and another line") << burnt + "--More-- | The newt bites!" << true;
        QTest::newRow("a pause, and Escape") << burnt + "--More-- | ESC | The newt bites!" << false;
        QTest::newRow("a pause, and no line") << burnt + "--More-- | T:1302 | The newt bites!" << false;
        QTest::newRow("Escape after an object")
            << burnt + "--More-- | An object appears at your feet!--More-- | ESC" << false;
        QTest::newRow("Ctrl-P shows it again") << burnt
                                                      + "--More-- | ESC | You glimpse a four-leaf clover at your feet. "
                                                        "| Your sacrifice is consumed in a flash of light!"
                                               << true;
        QTest::newRow("Ctrl-P, turns later")
            << burnt + "--More-- | ESC | T:1310 | You glimpse a four-leaf clover at your feet." << true;
    }

    void anOfferingCountsOnce()
    {
        QFETCH(const QString, steps);
        FollowedGame followed("3.6.7 lawful human Valkyrie");
        followed.play(steps);
        QCOMPARE(piety::tallyOf(followed.game().piety.rows).offerings, 1);
        QTEST(GameAnalysis(followed.game()).hero().timeout.bounds().most == 0, "isSettled");
    }

    void anOfferingIsOnTheTurnOfItsQuestion()
    {
        FollowedGame followed("3.6.7 lawful human Valkyrie");
        followed.play(
            "<There is a newt corpse here; sacrifice it? [ynq]: ?>  Your sacrifice is consumed in a flash of light!");
        const auto& rows = followed.game().piety.rows;
        const auto offering = std::ranges::find_if(
            rows, [](const piety::Row& row) { return std::holds_alternative<piety::Offer>(row.event); });
        QVERIFY(offering != rows.end());
        QCOMPARE(offering->turn, 1300);
    }

    void aCloverMayBeHiddenByAPause()
    {
        FollowedGame followed("fiqhack lawful human Valkyrie");
        followed.play("<What do you want to sacrifice? [f or ?*]: f>  Your sacrifice is consumed in a flash of "
                      "light!--More-- | Tyr is slightly pleased with you.");
        const piety::State hero = GameAnalysis(followed.game()).hero();
        QCOMPARE(hero.luck, Range::exactly(1));
        QCOMPARE(hero.piety, (Range{1000, 1999}));
    }

    void aFailedConversionOverThreePagesIsOneOffering()
    {
        FollowedGame followed("fiqhack lawful human Valkyrie");
        followed.play(
            "<What do you want to sacrifice? [f or ?*]: f>  Your sacrifice is consumed in a flash of light!--More-- | "
            "You sense a conflict between Tyr and Loki.--More-- | Unluckily, you feel the power of Tyr decrease.");
        QCOMPARE(piety::tallyOf(followed.game().piety.rows).offerings, 1);
    }

    void theLatestVersionSaysCannotInOneWord()
    {
        QCOMPARE(piety::parseMessage("You can't safely pray.", {GameVersion::NetHack500}).value().kind,
                 piety::MessageKind::CannotPray);
    }
};

YENDOR_TEST(OfferingsTest)

} // namespace yendor

#include "offeringstest.moc"
