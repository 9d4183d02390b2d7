#include "core/game/gamereader.h"
#include "core/game/gameanalysis.h"
#include "core/piety/ledger/tally.h"
#include "core/storage/gamejson.h"
#include "tests/core/piety/pietytesting.h"

namespace yendor {

class GameReaderTest : public QObject
{
    Q_OBJECT

    static Game read(const QStringList& pastes, Game game = {})
    {
        for (const QString& paste : pastes) {
            GameReader reader(game);
            reader.readText(paste);
            game = reader.game();
        }
        return game;
    }

    static QString played(const QString& name)
    {
        return QString::fromUtf8(test::dataFile("pastes/play/" + name + ".txt"));
    }

    /// A new game's history, with these messages on turn 50. Luck is 0, the record 10 and the timeout 251.
    static QString onTurn50(const QStringList& messages)
    {
        return "T:1 Velkommen Hero, welcome to FIQHack!  You are a lawful human Valkyrie.\n"
               "T:2 You hear a door open.\nT:50 "
               + messages.join("\n     ") + '\n';
    }

    static QString narrow(const QString& message, int turn)
    {
        return QString("%1\n\n   ··@··\n\nHP:[  16 / 16  ] Def:4 Xp:1 Dungeons:1   Hero, Stripling\n"
                       "Pw:[  2 / 2  ] $0 S:0 T:%2\n")
            .arg(message)
            .arg(turn);
    }

    static piety::State heroAfter(const QStringList& messages)
    {
        return GameAnalysis(read({onTurn50(messages)})).hero();
    }

private slots:
    void anOlderPageOfTheHistoryAddsToThePast()
    {
        const QString offering = "Your sacrifice is consumed in a flash of light!  You have a hopeful feeling.\n";
        const QString later = "T:90 " + offering + "T:95 You hear a door open.\n";
        const Game game = read({later, "T:40 " + offering + "T:60 You murderer!\nT:70 You hear a door open.\n"});
        QList<int> turns;
        for (const piety::Row& row : game.piety.rows) {
            turns += row.seen.isEmpty() ? QList<int>() : QList{row.turn.value_or(0)};
        }
        QCOMPARE(turns, (QList{40, 60, 90}));
        QCOMPARE(game.reader.turn, 95);
    }

    void theStatusLineShowsAChangeOfSides()
    {
        const auto screen = [](const QString& top, const char* side, int turn) {
            return QString("%1\n\nAda the Stripling St:18 Dx:9 Co:9 In:9 Wi:9 Ch:9 %2\n"
                           "Dlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1/0 T:%3\n")
                .arg(top, side, QString::number(turn));
        };
        const QString welcome = screen("Hello Ada, welcome to NetHack!  You are a lawful human Valkyrie.", "Lawful", 1);
        for (const char* told : {"Your mind oscillates briefly.", ""}) {
            const Game game =
                read({welcome, screen(told, "Chaotic", 900)}, {.version = {GameVersion::NetHack367, true}});
            QCOMPARE(GameAnalysis(game).god()->name(), "Loki");
        }
    }

    void stoneInPlaceOfTheGroundIsNoTrouble()
    {
        const auto screen = [](const char* words, int turn) {
            return QString("Ada the Stripling St:18 Dx:9 Co:9 In:9 Wi:9 Ch:9 Lawful\n"
                           "Dlvl:1 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1 T:%1 %2\n")
                .arg(QString::number(turn), words);
        };
        QCOMPARE(read({screen("Floor", 50), screen("Stone", 51)}).piety.trouble, piety::Trouble::None);
        QCOMPARE(read({screen("", 50), screen("Stone", 51)}).piety.trouble, piety::Trouble::Major);
    }

    void luck_data()
    {
        QTest::addColumn<QStringList>("messages");
        QTest::addColumn<Range>("luck");
        const auto row = [](const char* name, const QStringList& messages, qint64 least, qint64 most) {
            QTest::newRow(name) << messages << Range{least, most};
        };
        const QString shatters = "A looking glass shatters into a thousand pieces!";
        const QString fullMoon = "You are lucky!  Full moon tonight.";
        row("my throw", {"<What do you want to throw? [m or ?*]: m>", "<In what direction?: up>", shatters}, -2, -2);
        row("anyone's mirror", {shatters}, -2, 0);
        row("bad luck", {"You break your mirror.  That's bad luck!"}, -2, -2);
        row("glass unseen", {"You hear something shatter!"}, -2, 0);
        row("in a box", {"You put a mirror into the chest.", "You hear a muffled shatter."}, -2, 0);
        row("down a hole", {"You hear a muffled crash."}, -2, 0);
        row("eggs", {"You lay an egg.", "Splat!"}, -5, 0);
        row("murder", {"You murderer!"}, -2, -2);
        row("unicorn", {"You feel guilty..."}, -5, -5);
        row("a Monk's meat", {"You feel guilty."}, 0, 0);
        row("peaceful", {"You kill the hobbit!", "Your conscience bothers you..."}, -1, 0);
        row("pet", {"You hear the rumble of distant thunder..."}, -1, -1);
        row("follower", {"Your kitten doesn't appreciate it..."}, -5, -5);
        row("follower when unlucky", {"You murderer!", "Your kitten doesn't appreciate it..."}, -2, -2);
        row("cannibal", {"You cannibal!  You will regret this!"}, -5, -2);
        row("tainted", {"Ulch!  That meat was tainted; you cannibal!"}, -5, -2);
        row("a boulder on an unknown level", {"You squeeze past the boulder."}, -1, 0);
        row("blind eye", {"The floating eye cannot defend itself."}, -1, 0);
        row("altar", {"A voice (could it be Loki?) whispers:", "\"Thou shalt pay, infidel!\""}, -1, -1);
        row("gem", {"The white unicorn gratefully accepts your gift."}, 1, 5);
        row("another's gem", {"The black unicorn hesitatingly accepts your gift."}, -3, 3);
        row("glass gem", {"The white unicorn graciously accepts your gift."}, 0, 0);
        row("throne", {"You murderer!", "You feel your luck is changing."}, -1, -1);
        row("full moon", {fullMoon}, 1, 1);
        row("its end", {fullMoon, "The moon seems less notable tonight..."}, 0, 0);
        row("a new moon's end", {"The moon seems less notable tonight..."}, 0, 0);
        row("Friday", {"Watch out!  Bad things can happen on Friday the 13th."}, -1, -1);
        row("in a name", {"k - a dagger named Hi. You murderer!"}, 0, 0);
        row("engraved", {"Something is written here in the dust.", "You read: \"Hi.  You murderer!\"."}, 0, 0);
    }

    void luck()
    {
        QFETCH(const QStringList, messages);
        QTEST(heroAfter(messages).luck, "luck");
    }

    void aBoulderCostsLuckOnlyInSokoban()
    {
        const QString screen = narrow("You squeeze past the boulder.", 60);
        const QString inSokoban = QString(screen).replace("Dungeons:1", "Sokoban:4");
        QCOMPARE(GameAnalysis(read({onTurn50({"Hi."}), inSokoban})).hero().luck, Range::exactly(-1));
        QCOMPARE(GameAnalysis(read({onTurn50({"Hi."}), screen})).hero().luck, Range::exactly(0));
    }

    void lossesOfRecord()
    {
        for (const char* message :
             {"Your conscience bothers you...", "That was a bad idea...", "That was probably a bad idea...",
              "You feel like a hypocrite.", "You feel insufficiently lawful.", "You feel your morals changing."}) {
            QVERIFY2(heroAfter({message}).record.most < 0, message);
        }
        const piety::State swapped = heroAfter({"You feel guilty about losing your pet like this."});
        QCOMPARE(swapped.piety, Range::exactly(-1000));
        QCOMPARE(swapped.record, Range::exactly(-15));
    }

    void wishes()
    {
        const QString may = "You may wish for an object.";
        QCOMPARE(heroAfter({may, "<For what do you wish?: a moon>",
                            "Nothing fitting that description exists in the game.", "<For what do you wish?: dagger>"})
                     .timeout.bounds(),
                 (Range{251 + 50, 251 + 149}));
        QCOMPARE(heroAfter({may, "<For what do you wish?: nothing>"}).timeout.bounds(), Range::exactly(251));
    }

    void aRefusedOfferingCountsAndChangesNothing()
    {
        const Game game =
            read({onTurn50({"<What do you want to sacrifice? [c or ?*]: a>", "That is a silly thing to sacrifice."})});
        QCOMPARE(piety::tallyOf(game.piety.rows).offerings, 1);
        QCOMPARE(GameAnalysis(game).hero().timeout.bounds(), Range::exactly(251));
    }

    void aSecondGameSetsTheFirstAside()
    {
        const Game first = read({played("valk-01-start"), played("valk-02-jackal")});
        GameReader reader(first);
        reader.readText(played("wizard-1-start"));
        QVERIFY(reader.findings().newGame);
        QCOMPARE(reader.others().setAside().size(), 1);
        QVERIFY(reader.others().setAside().first().game == first);
        QCOMPARE(reader.game().piety.hero.role, piety::Role::Wizard);
        QCOMPARE(piety::tallyOf(reader.game().piety.rows).offerings, 0);
    }

    void savingBetweenPastesChangesNothing()
    {
        Game kept;
        Game reopened;
        for (const char* name : {"valk-01-start", "valk-02-jackal", "valk-03-second-jackal", "valk-04-third-jackal",
                                 "valk-05-history", "valk-06-pack", "valk-07-gift-history", "valk-08-prayer"}) {
            kept = read({played(name)}, kept);
            reopened = read({played(name)}, readGame(parseGameText(gameText(reopened))));
            QCOMPARE(gameText(reopened), gameText(kept));
        }
    }

    void eachPauseOfANarrowScreenIsNews()
    {
        const QString consumed = "Your sacrifice is consumed in a flash of light!      --More--";
        const Game game = read({onTurn50({"Hi."}), narrow(consumed, 60), narrow("You have a hopeful feeling.", 61),
                                narrow(consumed, 61), narrow("You have a feeling of reconciliation.", 62),
                                narrow("You may wish for an object.      --More--", 62), narrow("b - a dagger.", 63),
                                narrow("You may wish for an object.      --More--", 63), narrow("c - an axe.", 64)});
        QCOMPARE(piety::tallyOf(game.piety.rows).offerings, 2);
        QCOMPARE(GameAnalysis(game).hero().timeout.bounds().most, 2 * 149 - 2); // turns 62 to 64
    }

    void aMurderersConscienceIsNotThePrayers()
    {
        const Game game = read({onTurn50({"You feel that Tyr is pleased.", "[3 turns]", "You kill the watchman!",
                                          "You murderer!", "Your conscience bothers you..."})});
        QVERIFY(std::holds_alternative<piety::Pray>(game.piety.rows.first().event));
        QVERIFY(!findMessage(game.piety.rows.first().seen, piety::MessageKind::Conscience));
    }

    void anAnswerNamesAHiddenAppearance()
    {
        const QString pack = "e - an amulet called bad";
        GameReader asked({});
        asked.readText(pack);
        QList<amulet::HiddenAppearance> hiddenAppearances = asked.findings().hiddenAppearances;
        QCOMPARE(hiddenAppearances.size(), 1);
        QVERIFY(!asked.game().amulets.amulets.first().look.appearance);

        hiddenAppearances.first().answer = {amulet::Appearance::Oval};
        GameReader answered({});
        answered.setAnswers(hiddenAppearances);
        answered.readText(pack);
        QVERIFY(answered.game().amulets.amulets.first().look.appearance == amulet::Appearance::Oval);
    }

    void aShopsAmuletIsNotTheOneInThePack()
    {
        const QString shop = "You see here an oval amulet (for sale, 200 zorkmids).";
        const amulet::Board board = read({"e - an uncursed oval amulet", shop, shop}).amulets;
        QCOMPARE(board.amulets.size(), 2);
        QCOMPARE(board.amulets.last().status(), amulet::Buc::Unknown);
    }

    void altarMessagesThatDisagreeSettleNothing()
    {
        const QString altar = "An oval amulet lands on the altar.\n"
                              "There is a black flash as an oval amulet hits the altar.";
        QCOMPARE(read({"e - an oval amulet", altar}).amulets.amulets.first().status(), amulet::Buc::Unknown);
        QCOMPARE(read({altar}).amulets.amulets.size(), 2);
    }

    /// Rows are saved as prose, so the file must never change.
    void everyWordingOfFormatOneIsKept()
    {
        const QStringList lines = QString::fromUtf8(test::dataFile("format-1-messages.tsv")).trimmed().split('\n');
        QVERIFY(lines.size() > 100);
        for (const QString& line : lines.sliced(1)) {
            const QStringList cells = line.split('\t');
            const auto message = piety::parseMessage(cells.at(2), {GameVersion::FiqHack});
            QVERIFY2(message, qPrintable(line));
            QCOMPARE(wording(*message), cells.at(2));
            if (cells.at(0) != u"Remark") { // a remark meant nothing then, and may now
                QCOMPARE(keyOf(message->kind), cells.at(0));
                QCOMPARE(message->value, cells.at(1).toInt());
            }
        }
    }
};

YENDOR_TEST(GameReaderTest)

} // namespace yendor

#include "gamereadertest.moc"
