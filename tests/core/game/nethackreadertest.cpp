#include "core/game/gameanalysis.h"
#include "core/game/gamereader.h"
#include "core/piety/ledger/nethackexample.h"
#include "core/piety/ledger/tally.h"
#include "core/storage/gamejson.h"
#include "core/words/alert.h"
#include "core/words/piety/goalanswer.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/prayeradvice.h"
#include "core/words/piety/topics.h"
#include "tests/core/game/recordedgame.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace yendor {
namespace {

QString ttyScreen(const QString& top, int turn, const QString& figures = "Dlvl:3 $:0 HP:40(40)")
{
    return QString("%1\n\nAda the Stripling   St:17 Dx:13 Co:18 In:7 Wi:10 Ch:10 Lawful\n%2 Pw:2(2) AC:6 Xp:5 T:%3\n")
        .arg(top, figures)
        .arg(turn);
}

/// A game seen from its start, and then these screens.
Game netHackAfter(const QStringList& screens, std::optional<GameVersion> version = {})
{
    Game game;
    if (version) {
        game.chooseVersion(*version);
    }
    GameReader reader(game);
    reader.readText(ttyScreen("Velkommen Ada, welcome to NetHack!  You are a lawful human Valkyrie.", 1));
    for (const QString& screen : screens) {
        reader.readText(screen);
    }
    return reader.game();
}

piety::Corpse freshCorpse(const char* name)
{
    return piety::corpseNamed(name, netHackPrayerVersions).value();
}

} // namespace

class NetHackReaderTest : public QObject
{
    Q_OBJECT

private slots:
    /// The screens are of NetHack 3.6.6 in debug mode, whose enlightenment gives the hidden numbers.
    void aRealGameStaysInRange()
    {
        static const QRegularExpression figure(R"((lucky|safely pray|angry with you) \((-?\d+)\))");
        GameReader reader({});
        int checked = 0;
        const QString screens = QString::fromUtf8(test::dataFile("pastes/play/nethack-altar-screens.txt"));
        for (const QString& screen : screens.split(u'\f')) {
            const piety::State before = GameAnalysis(reader.game()).hero();
            reader.readText(screen);
            const GameAnalysis after(reader.game());
            for (const QRegularExpressionMatch& match : figure.globalMatch(screen)) {
                for (const piety::State& hero : {before, after.hero()}) {
                    const Range range = match.captured(1) == u"lucky"         ? hero.luck
                                        : match.captured(1) == u"safely pray" ? hero.timeout.bounds()
                                                                              : hero.anger;
                    QVERIFY2(range.contains(match.captured(2).toInt()), qPrintable(screen));
                }
                ++checked;
            }
            QVERIFY2(std::ranges::none_of(after.piety().results,
                                          [](const auto& result) { return result.conflict.has_value(); }),
                     qPrintable(screen));
        }
        QCOMPARE(checked, 9);
        QCOMPARE(piety::tallyOf(reader.game().piety.rows).prayers, 2);
        QCOMPARE(piety::tallyOf(reader.game().piety.rows).offerings, 6);
        QVERIFY(readGame(JsonField::parse(gameText(reader.game()))).piety == reader.game().piety);
    }

    void verdicts_data()
    {
        QTest::addColumn<QStringList>("screens");
        QTest::addColumn<QString>("safety");

        const QString kill = "You kill the jackal!";
        const QString prayer = "You begin praying to Tyr.  You are surrounded by a shimmering light.";
        QTest::newRow("the first timeout has run out") << QStringList{ttyScreen(kill, 301)} << "safe";
        QTest::newRow("a turn short of that") << QStringList{ttyScreen(kill, 300)} << "unsafe";
        QTest::newRow("a fifth of the hit points")
            << QStringList{ttyScreen(kill, 150, "Dlvl:3 $:0 HP:8(40)")} << "safe";
        QTest::newRow("one more") << QStringList{ttyScreen(kill, 150, "Dlvl:3 $:0 HP:9(40)")} << "unsafe";
        QTest::newRow("just after a prayer")
            << QStringList{ttyScreen(kill, 400), ttyScreen(prayer, 401),
                           ttyScreen("You finish your prayer.  You feel that Tyr is pleased.", 404)}
            << "unsafe";
        QTest::newRow("a peaceful was angered") << QStringList{ttyScreen("The gnome gets angry!", 400)} << "risky";
        QTest::newRow("and a stethoscope clears that up")
            << QStringList{ttyScreen("You have a feeling of reconciliation.", 390), ttyScreen("You caitiff!", 400),
                           ttyScreen("Status of Ada (stridently lawful):  Level 5  HP 40(40)  AC 6.", 410)}
            << "safe";
        QTest::newRow("a pet drowned") << QStringList{
            ttyScreen("You feel guilty about losing your pet like this.", 400),
            ttyScreen(kill, 5000)} << "unsafe";
        QTest::newRow("above Gehennom") << QStringList{ttyScreen(kill, 9000, "Dlvl:25 $:0 HP:40(40)")} << "safe";
        QTest::newRow("perhaps in it") << QStringList{ttyScreen(kill, 9000, "Dlvl:26 $:0 HP:40(40)")} << "unknown";
        QTest::newRow("in it") << QStringList{ttyScreen(kill, 9000, "Dlvl:30 $:0 HP:40(40)")} << "unsafe";
        QTest::newRow("Escape may have hidden a gift")
            << QStringList{ttyScreen("Your sacrifice is consumed in a flash of light!--More--", 900)} << "unknown";
        QTest::newRow("no reply was hidden")
            << QStringList{ttyScreen("Your sacrifice is consumed in a flash of light!", 900)} << "safe";
    }

    void verdicts()
    {
        QFETCH(const QStringList, screens);
        QTEST(keyOf(GameAnalysis(netHackAfter(screens)).prayer().safety), "safety");
    }

    void aQuestionNamesTheCorpse()
    {
        const Game game =
            netHackAfter({ttyScreen("There is a tiger corpse here; sacrifice it? [ynq] (n) y\nYour sacrifice is "
                                    "consumed in a flash of light!\nYou have a hopeful feeling.",
                                    2)});
        // A tiger pays off 112, on turn 1 or 2.
        const Range timeout = GameAnalysis(game).hero().timeout.bounds();
        QVERIFY(timeout.contains(299 - 112) && timeout.most - timeout.least <= 2);
    }

    void aWishForNothingAddsNoTimeout_data()
    {
        QTest::addColumn<QStringList>("tops");
        QTest::addColumn<int>("wishes");

        const QString offer = "You may wish for an object.";
        const QString later = "\nYou hear a door open.";
        QTest::newRow("a wish") << QStringList{offer + "\nFor what do you wish? a wand of nothing" + later} << 1;
        QTest::newRow("nothing") << QStringList{offer + "\nFor what do you wish? nothing" + later} << 0;
        QTest::newRow("without verbose") << QStringList{"For what do you wish? Nil" + later} << 0;
        QTest::newRow("after a pause") << QStringList{offer + "--More--", "For what do you wish? none" + later} << 0;
        QTest::newRow("still being typed") << QStringList{offer + "--More--", "For what do you wish? nothing"} << 1;
    }

    void aWishForNothingAddsNoTimeout()
    {
        QFETCH(const QStringList, tops);
        QFETCH(const int, wishes);
        QStringList screens;
        std::ranges::transform(tops, std::back_inserter(screens), [](const QString& top) { return ttyScreen(top, 1); });
        QCOMPARE(GameAnalysis(netHackAfter(screens)).hero().timeout.bounds().most, 300 + 149 * wishes);
    }

    void artifactsAreKnownByName_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("made");

        QTest::newRow("picked up") << "f - a war hammer named Mjollnir." << 1;
        QTest::newRow("identified") << "f - the blessed rustproof +2 Mjollnir (weapon in hand)." << 1;
        QTest::newRow("underfoot, by its appearance") << "You see here a glass orb named the Orb of Fate." << 1;
        QTest::newRow("another item of that name") << "f - a dagger named Mjollnir." << 0;
        QTest::newRow("a gray stone may be flint") << "f - a gray stone named The Heart of Ahriman." << 0;
        QTest::newRow("a pet of that name") << "You swap places with Sting." << 0;
    }

    void artifactsAreKnownByName()
    {
        QFETCH(const QString, line);
        QFETCH(const int, made);
        const Game game = netHackAfter({ttyScreen(line, 20), ttyScreen(line, 40)});
        const GameAnalysis analysis(readGame(JsonField::parse(gameText(game))));
        QCOMPARE(analysis.hero().artifactsMade.least, made);
        QCOMPARE(piety::words::nextGiftAdvice(analysis.piety().now).text().contains("Mjollnir"),
                 made == 0 || !line.contains("Mjollnir"));
    }

    void theMoonShowsInTheBackground_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<Range>("rest");

        const QString moon = " There is a full moon in effect.\n";
        const QString friday = " Bad things can happen on Friday the 13th.\n";
        const QString end = " You have 160 experience points.\n";
        QTest::newRow("full moon") << moon + end << Range::exactly(1);
        QTest::newRow("Friday") << " It is nighttime.\n" + friday + end << Range::exactly(-1);
        QTest::newRow("both") << moon + friday + end << Range::exactly(0);
        QTest::newRow("neither") << end << Range::exactly(0);
        QTest::newRow("the rest is cut off") << moon << Range{-1, 1};
    }

    void theMoonShowsInTheBackground()
    {
        QFETCH(const QString, lines);
        QFETCH(const Range, rest);
        GameReader reader({});
        reader.readText(ttyScreen("You kill the jackal!", 900));
        reader.readText("Background:\n You are lawful, on a mission for Tyr\n You entered the dungeon 900 turns ago.\n"
                        + lines);
        QCOMPARE(GameAnalysis(reader.game()).hero().restingLucks(), rest);
    }

    void theBackgroundTellsWhoTheHeroIs()
    {
        GameReader reader({});
        reader.readText(ttyScreen("You kill the jackal!", 900));
        reader.readText("Background:\n You are a Warrior, a level 5 dwarven Valkyrie.\n"
                        " You are lawful, now on a mission for Tyr\n You started out neutral.\n");
        const piety::State hero = GameAnalysis(reader.game()).hero();
        QVERIFY(hero.race == piety::Race::Dwarf);
        QVERIFY(hero.convertedFrom == Alignment::Neutral);
    }

    void theSameQuestionAskedAgainIsNews()
    {
        QStringList screens{ttyScreen("n - 3 newt corpses.", 9)};
        for (const int turn : {9, 10, 11}) {
            screens << ttyScreen("What do you want to sacrifice? [n or ?*]", turn)
                    << ttyScreen("Your sacrifice is consumed in a flash of light!--More--", turn)
                    << ttyScreen("You have a hopeful feeling.", turn + 1);
        }
        const piety::Ledger ledger = netHackAfter(screens).piety;
        const auto isNewt = [](const piety::Row& row) {
            const auto* offer = std::get_if<piety::Offer>(&row.event);
            const auto* corpse = offer ? std::get_if<piety::Corpse>(&offer->offering) : nullptr;
            return corpse && corpse->name() == u"newt";
        };
        QCOMPARE(std::ranges::count_if(ledger.rows, isNewt), 3);
    }

    /// Luck rises by 1 on each turn that 600 divides, and "unlucky" may be as low as -2 after one mirror.
    void theWaitForBadLuckGoesByItsWorst()
    {
        const Game game =
            netHackAfter({ttyScreen("A looking glass shatters into a thousand pieces!", 621),
                          ttyScreen("Current Attributes:\n You are nominally aligned.\n You are unlucky.\n"
                                    " You can not safely pray.",
                                    621)},
                         GameVersion::NetHack367);
        const GameAnalysis analysis(game);
        QCOMPARE(analysis.hero().luck, (Range{-2, -1}));
        QCOMPARE(analysis.prayer().waitFairlySafe, 1800 - 621);
    }

    void enlightenmentIsReadBesideTheMap()
    {
        const Game game = netHackAfter({ttyScreen("  -------    Attributes:\n"
                                                  "  |.....|     You have sinned.\n"
                                                  "  |..@...##   You are very unlucky.\n"
                                                  "  -------     You can't safely pray.\n\n"
                                                  "             Miscellaneous:\n"
                                                  "              Total elapsed playing time is 9 minutes.\n"
                                                  "             (end)",
                                                  1400)});
        const piety::State hero = GameAnalysis(game).hero();
        QCOMPARE(game.version.fitting(), GameVersions{GameVersion::NetHack500});
        QCOMPARE(hero.luck, (Range{-9, -5}));
        QCOMPARE(hero.anger, Range::exactly(0));
    }

    /// The second list has the record on one page and the prayer on the next. With no line about luck, it is 0.
    void enlightenmentIsReadAcrossPages()
    {
        using enum piety::MessageKind;
        for (const QString name : {"500-tty-enlightened", "500-curses-enlightened"}) {
            const Game game = test::recordedGame(name);
            const piety::Row last = game.piety.rows.value(game.piety.rows.size() - 1);
            QVERIFY(last.turns().least > 1);
            QVERIFY(findMessage(last.seen, Aligned) && findMessage(last.seen, CannotPray));
            QVERIFY(findMessage(last.seen, NoLuckItem));
        }
    }

    /// Nine offerings get the same answer, in a message window of one row that each question wipes.
    void likeMessagesInOneRowAreEachCounted()
    {
        const Game game = test::recordedGame("500-curses-popups");
        QCOMPARE(std::ranges::count_if(game.piety.rows,
                                       [](const auto& row) { return std::holds_alternative<piety::Offer>(row.event); }),
                 9);
    }

    /// The question about the character is in the framed messages, below the map, before there is any status.
    void messagesBelowAreFoundAfterPickingACharacter()
    {
        const Game game = test::recordedGame("500-curses-smitten");
        QCOMPARE(game.piety.rows.size(), 1);
        QVERIFY(findMessage(game.piety.rows.value(0).seen, piety::MessageKind::Wrath));
    }

    void aBannerInAPaneProvesTheVersion()
    {
        const Game game = test::recordedGame("500-tty-in-pane");
        QCOMPARE(game.version.fitting(), GameVersions{GameVersion::NetHack500});
    }

    /// The truth at the end of each is from Ctrl-X in debug mode, or from a prayer made there.
    void realPlay_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("500-invisible-on-altar") << "this is Loki's altar";
        QTest::newRow("500-peaceful-hobbit") << "Not yet";
        QTest::newRow("500-still-a-wererat") << "Lycanthropy";
        QTest::newRow("500-curses-panel") << "your Luck is negative";
        QTest::newRow("500-list-of-uncursed") << "Eat the lizard corpse";
        QTest::newRow("500-offering-repeated") << "your Luck is negative";
        QTest::newRow("500-curses-weapon-slime") << "Turning to slime";
        QTest::newRow("500-stoning-unshown") << "Turning to stone";
        QTest::newRow("500-curses-saved-twice") << "Tyr is angry";
        QTest::newRow("500-history-after-restore") << "it is too soon";
        QTest::newRow("500-panel-scroll-mark") << "your Luck is negative";
        QTest::newRow("500-illness-cured") << "Pray? No";
        QTest::newRow("500-stone-thrown-by-menu") << "your Luck is negative";
        QTest::newRow("500-lizard-leaves-panel") << "Find a lizard corpse";
        QTest::newRow("500-throw-called-off") << "Not yet";
        QTest::newRow("500-curses-symbols") << "Eat the lizard corpse";
        QTest::newRow("500-tty-symbols") << "Eat the lizard corpse";
        QTest::newRow("500-panel-scrolled-sideways") << "your Luck is negative";
        QTest::newRow("500-quaff-refused") << "Dip the amulet in holy water";
    }

    void realPlay()
    {
        QFETCH(const QString, words);
        QVERIFY_HAS(now::answerInOneLine(GameAnalysis(test::recordedGame(QTest::currentDataTag()))), words);
    }

    /// Wishes for an altar and for four corpses, which are offered by #offer and then by Ctrl-A.
    void aSingleRowOfCursesRepeatsAnOffering()
    {
        const piety::Rows rows = test::recordedGame("500-curses-offering-repeated").piety.rows;
        const auto countOf = [&rows](const piety::Event& kind) {
            return std::ranges::count(rows, kind.index(), [](const piety::Row& row) { return row.event.index(); });
        };
        QCOMPARE(countOf(piety::Offer{}), 4);
        QCOMPARE(countOf(piety::Wish{}), 2);
    }

    void steppingOffAnAltarIsNotAllThatIsNeeded()
    {
        const Game game = netHackAfter({ttyScreen("There is an altar to Loki (chaotic) here.", 5)});
        QVERIFY_HAS(piety::words::prayerAdvice(GameAnalysis(game).prayer()).text(),
                    "Step off it before you pray. Even then it may be too soon.");
    }

    void anInventoryNamesNoGod()
    {
        GameReader reader({});
        reader.readText("Amulets\nf - an oval amulet\nComestibles\nd - 2 food rations\n");
        QCOMPARE(reader.game().amulets.amulets.size(), 1);
        QVERIFY(!GameAnalysis(reader.game()).god());
    }

    void theOldestVersionIsNotCovered()
    {
        GameReader reader({});
        reader.readText("Unix NetHack Version 3.2.2 - last build Tue Dec 10 12:00:00 1996.\nYou begin praying to Tyr.");
        const GameAnalysis analysis(reader.game());
        QVERIFY(reader.game().piety.rows.isEmpty());
        QVERIFY(piety::words::prayerAdvice(analysis.prayer()).text().contains("3.4.3"));
    }

    void aLedgerWithRowsKeepsItsGame()
    {
        Game game;
        game.chooseVersion(GameVersion::NetHack343);
        QVERIFY(game.piety.hero.versions == GameVersions{GameVersion::NetHack343});
        QVERIFY(game.piety.isUntouched());
        game.piety.append({5, piety::Wish{}});
        game.chooseVersion(GameVersion::FiqHack);
        QVERIFY(game.piety.hero.playsNetHack());
    }

    void theLatestVersionWantsAValueForEachArtifact()
    {
        const piety::Hero hero{
            .role = piety::Role::Monk, .level = 5, .timeout = 0, .versions = {GameVersion::NetHack500}};
        const piety::Knowledge now(hero.state());
        QVERIFY_HAS(piety::words::giftCandidatesText(now), "Ogresmasher, Trollsbane, Demonbane (from value 3)");
        QVERIFY_HAS(piety::words::giftCandidatesText(now), "and Grayswandir (from value 10).");
        QVERIFY_HAS(piety::words::corpseAdvice(now, freshCorpse("jackal")).text(),
                    "only for Ogresmasher and Trollsbane.");
    }

    void eachGameHasItsOwnTopics()
    {
        const auto answer = [](GameVersion version) {
            return piety::words::topicsAskedAbout("why have I had no gift?", version).value(0).text;
        };
        QVERIFY_HAS(answer(GameVersion::NetHack367), "1 in 10");
        QVERIFY_HAS(answer(GameVersion::FiqHack), "10,000 piety");
    }

    void theExampleIsWordedForNetHack()
    {
        const GameAnalysis analysis(Game{.version = GameVersion::NetHack367, .piety = piety::nethack::exampleLedger()});
        const piety::Knowledge& now = analysis.piety().now;
        QCOMPARE(analysis.prayer().safety, piety::Safety::Safe);
        QCOMPARE(piety::words::nextGiftAdvice(now).headline, "1 offering in 10");
        QVERIFY(piety::words::nextGiftAdvice(now).text().contains("Mjollnir"));
        QVERIFY(piety::words::corpseAdvice(now, freshCorpse("jackal"))
                    .text()
                    .contains("within 7 such offerings, and 9 times in 10 within 22"));
        QCOMPARE(piety::words::corpseAdvice(now, freshCorpse("white unicorn")).tone, Tone::Danger);
        QVERIFY(piety::words::prayerOutcomeText(analysis.prayer()).contains("on this altar turns holy"));
    }
};

YENDOR_TEST(NetHackReaderTest)

} // namespace yendor

#include "nethackreadertest.moc"
