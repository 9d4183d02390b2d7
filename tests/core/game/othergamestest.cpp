#include "core/common/limits.h"
#include "core/game/gameanalysis.h"
#include "core/game/gamereader.h"
#include "core/game/recordingreader.h"
#include "core/piety/ledger/tally.h"
#include "core/storage/gamejson.h"
#include "tests/support/filetesting.h"
#include "tests/support/recordingtesting.h"

namespace yendor {

/// Which game a text goes to.
class OtherGamesTest : public QObject
{
    Q_OBJECT

    using Reader = read::RecordingReader;

    static QString screen(const QString& name, int turn, const QString& message = "You hear a door open.")
    {
        return QString("%1\n\n%2 the Stripling  St:18 Dx:12 Co:18 In:7 Wi:9 Ch:8  Lawful\n"
                       "Dlvl:2 $:0 HP:16(16) Pw:1(1) AC:6 Xp:1/0 T:%3\n")
            .arg(message, name)
            .arg(turn);
    }

    /// Astrid's screen, as a terminal is sent it.
    static QString drawn(const QString& message, int turn)
    {
        const QStringList lines = screen("Astrid", turn, message).split(u'\n');
        return "\x1b[H\x1b[2J\x1b[23;1H" + lines[2] + "\x1b[24;1H" + lines[3] + "\x1b[1;1H" + message
               + "\x1b[10;10H@\b";
    }

    static QString prayer(const QString& name, int turn)
    {
        return screen(name, turn, "You begin praying to Tyr.  You feel that Tyr is well-pleased.");
    }

    static GameReader pasted(const QStringList& texts, const Game& game = {}, const OtherGames& others = {})
    {
        GameReader reader(game, piety::Replayer(Rules::Game), others);
        for (const QString& text : texts) {
            reader.readText(text);
        }
        return reader;
    }

    /// The games' ids are their places.
    static OtherGames listOf(const QList<Game>& games, const QString& current = {}, bool playing = false)
    {
        QList<GameSummary> summaries;
        for (const Game& game : games) {
            summaries.emplaceBack(summaryOf(game, QString::number(summaries.size()))).playing = playing;
        }
        return {summaries, [games](const QString& id) { return games.at(id.toInt()); }, current};
    }

    static int prayers(const Game& game) { return piety::tallyOf(game.piety.rows).prayers; }
    static QString recording(const char* name) { return test::dataPath(QString("recordings/%1.ttyrec.xz").arg(name)); }

private slots:
    void names_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<bool>("isSame");
        QTest::newRow("a capital") << "valk" << "Valk" << true;
        QTest::newRow("a digit more") << "Valk" << "Valk2" << false;
        QTest::newRow("a digit less") << "Valk2" << "Valk" << false;
        QTest::newRow("cut by the status line") << "Brunhildegard" << "Brunhildeg" << true;
        QTest::newRow("cut at a space") << "Sir Lance Lot" << "Sir Lance" << true;
    }

    void names()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        QTEST(prayers(pasted({prayer(first, 400), screen(second, 420)}).game()) == 1, "isSame");
    }

    void aHeroWhoComesBackGetsHerOwnGame()
    {
        const GameReader reader = pasted({prayer("Astrid", 400), screen("Sigrun", 900), screen("Astrid", 410)});
        QCOMPARE(prayers(reader.game()), 1);
        QCOMPARE(reader.others().setAside().size(), 1);
        QCOMPARE(reader.others().setAside().first().game.reader.name, "Sigrun");
    }

    void ofTwoGamesOfOneNameTheTurnChooses()
    {
        const QList<Game> games{pasted({screen("Astrid", 300)}).game(), pasted({screen("Astrid", 5000)}).game()};
        QCOMPARE(pasted({screen("Astrid", 320)}, {}, listOf(games)).others().currentId(), "0");
        QCOMPARE(pasted({screen("Astrid", 5020)}, games[0], listOf(games, "0")).others().currentId(), "1");
        QCOMPARE(pasted({screen("Astrid", 320, "It hits!")}, games[1], listOf(games, "1")).others().currentId(), "0");
    }

    void aRestoredGameIsTheOneNearestInTurns()
    {
        const QList<Game> games{pasted({screen("Astrid", 3000)}).game(), pasted({screen("Astrid", 3050)}).game()};
        const QString back = screen("Astrid", 3050, "Velkommen Astrid, the dwarven Valkyrie, welcome back to NetHack!");
        QCOMPARE(pasted({back}, games[0], listOf(games, "0")).others().currentId(), "1");
    }

    void aDumplogInTheTerminalLeavesTheGameAlone()
    {
        const QTemporaryDir folder;
        for (const int turn : {200, 9000}) {
            const QString dumplog = "\x1b[H\x1b[2J$ cat dumplog\nUnix NetHack Version 3.6.7 - last build Jan 1\n\n"
                                    "Astrid, lawful female dwarven Valkyrie\n\n   ----\n   |@.|\n   ----\n"
                                    + screen("Astrid", turn, {})
                                    + "\nLatest messages:\n You begin praying to Tyr.\n"
                                      " You die...\n\nInventory:\n  Amulets\n  a - a cursed oval amulet\n$ ";
            const QStringList parts{
                drawn("You begin praying to Tyr.", 400), drawn("You feel that Tyr is well-pleased.", 403),
                QString(dumplog).replace("\n", "\r\n"), drawn("You hear a door open.", 403), drawn("It hits!", 404)};
            Reader reader(folder.filePath(QString::number(turn)));
            Reader::Update update;
            for (qsizetype count = 1; count <= parts.size(); ++count) { // as it grows, so each screen is seen at rest
                writeFile(folder.filePath(QString::number(turn)), parts.first(count).join("").toUtf8());
                update = reader.read(update.game);
            }
            QCOMPARE(update.game.status.turn, 404);
            QCOMPARE(prayers(update.game), 1);
            QVERIFY(update.game.amulets.amulets.isEmpty());
            QCOMPARE(update.others.changes(), 0);
        }
    }

    void aGameThatIsOverOrOfAnotherRoleIsLeftAlone()
    {
        Game dead = pasted({screen("Astrid", 300)}).game();
        Game wizard = dead;
        dead.ending = Ending{Ending::Kind::Died};
        wizard.status.role = piety::Role::Wizard;
        const GameReader reader = pasted({screen("Astrid", 320)}, dead, listOf({dead, wizard}, "0"));
        QCOMPARE(reader.others().currentId(), "");
        QVERIFY(reader.others().setAside().first().game == dead);
    }

    void noTextJoinsTheExample()
    {
        Game example = pasted({prayer("Astrid", 400)}).game();
        example.example = true;
        const GameReader reader = pasted({screen("Astrid", 2000)}, readGame(parseGameText(gameText(example))));
        QVERIFY(!reader.game().example);
        QCOMPARE(prayers(reader.game()), 0);
        QVERIFY(reader.others().setAside().first().game == example);
    }

    void aPasteOfTheFollowedGameChangesNothing_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("its history") << QString::fromUtf8(test::dataFile("faults/own-history.txt"));
        QTest::newRow("an old screen") << screen("Edna", 2, "You hear some noises in the distance.");
    }

    void aPasteOfTheFollowedGameChangesNothing()
    {
        QFETCH(const QString, text);
        const Game game = Reader(recording("own-history")).read({}).game;
        QCOMPARE(prayers(game), 1);
        const GameReader reader = pasted({text}, game, listOf({game}, "0", true));
        QVERIFY(reader.game() == game);
        QCOMPARE(reader.others().changes(), 0);
    }

    void itsOwnHistoryAddsNothingOnceTheRecordingHasStopped()
    {
        const Game game = Reader(recording("own-history")).read({}).game;
        QCOMPARE(prayers(pasted({QString::fromUtf8(test::dataFile("faults/own-history.txt"))}, game).game()), 1);
    }

    void everyGameOfARecordingIsKeptOnce()
    {
        const Reader::Update first = Reader(recording("100-games")).read({});
        QCOMPARE(first.others.setAside().size(), 99);

        QList<Game> games{first.game};
        std::ranges::transform(first.others.setAside(), std::back_inserter(games), &SetAsideGame::game);
        const Reader::Update again = Reader(recording("100-games"), listOf(games)).read({});
        QCOMPARE(again.others.currentId(), "0");
        QVERIFY(again.others.setAside().isEmpty());
    }

    void anEarlierRecordingOfAGameIsNotReadTwice()
    {
        Game game = Reader(recording("own-history")).read({}).game;
        game.earlierBookmarks << std::exchange(game.bookmark, {1000, "of a later recording"});
        const Reader::Update update = Reader(recording("own-history"), listOf({game})).read({});
        QCOMPARE(update.others.currentId(), "0");
        QVERIFY(update.game == game);
    }

    void aRotatedLogIsAGapOnlyIfTurnsAreMissing()
    {
        const QTemporaryDir folder;
        const auto read = [&](const QString& text, const Game& game) {
            writeFile(folder.filePath("log"), text.toUtf8());
            return Reader(folder.filePath("log")).read(game).game;
        };
        const Game before =
            read(drawn("You begin praying to Tyr.", 400) + drawn("You feel that Tyr is well-pleased.", 403)
                     + drawn("You hear a door open.", 3000),
                 {});
        QVERIFY(!read(drawn("It hits!", 3000), before).piety.unwatchedSince());
        const Game after = read(drawn("It hits!", 3080), before);
        QCOMPARE(prayers(after), 1);
        QCOMPARE(after.piety.unwatchedSince(), 3000);
        QVERIFY(keyOf(GameAnalysis(after).prayer().safety) != u"safe");
    }

    void aFullGameStopsButTheNextIsRead()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("two.ttyrec");
        const QByteArray edna = test::unpacked(recording("own-history"));
        writeFile(path, edna.first(edna.indexOf("pray")));
        Game full = Reader(path).read({}).game;
        full.piety.rows = QList<piety::Row>(limits::events - 5, {1, piety::Wait{0}});

        writeFile(path, edna);
        Reader reader(path);
        Reader::Update update = reader.read(full);
        QVERIFY_HAS(update.problem, "at most 10000 events");
        QCOMPARE(update.game.status.turn, full.status.turn);
        QVERIFY(update.game.piety.unwatchedSince());

        writeFile(path, edna + test::unpacked(recording("367-tty-dec-angry-god")));
        update = reader.read(update.game);
        QCOMPARE(update.problem, "");
        QCOMPARE(prayers(update.game), prayers(Reader(recording("367-tty-dec-angry-god")).read({}).game));
        QVERIFY(prayers(update.game) > 0);
    }

    void aPasteStillJoinsWordsThatWereNotSaved()
    {
        const QString message = "The door resists!  You hear a bubbling.";
        const Game game = pasted({prayer("Astrid", 400), screen("Astrid", 403, message)}).game();
        const QByteArray saved = gameText(game);
        QVERIFY(!saved.contains("door"));
        const Game opened = readGame(parseGameText(saved));
        QVERIFY(opened == game);
        QCOMPARE(pasted({screen("Astrid", 403, message + "  It is dark.")}, opened).game().reader.heard.size(),
                 game.reader.heard.size() + 1);
    }

    void aShellLineAboveAScreenIsNotSaved_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"export TOKEN=hunter2", "TOKEN=hunter2", "me@home:~$ mysql -p hunter2", "$ echo hunter2",
              "Password: hunter2", "PS C:\\Users\\me> login hunter2", "My key is hunter2.",
              "The password is hunter, as ever.", "What is the word after hunter?", "Send hunter the money."}) {
            QTest::newRow(line) << QString(line);
        }
    }

    void aShellLineAboveAScreenIsNotSaved()
    {
        QFETCH(const QString, line);
        const QString welcome = "Velkommen Astrid, welcome to NetHack!  You are a lawful dwarven Valkyrie.";
        const Game game = pasted({line + '\n' + screen("Astrid", 1, welcome), line + '\n' + prayer("Astrid", 400),
                                  line + "\n\n" + screen("Astrid", 410)})
                              .game();
        QCOMPARE(prayers(game), 1);
        QVERIFY(!gameText(game).contains("hunter"));
    }
};

YENDOR_TEST(OtherGamesTest)

} // namespace yendor

#include "othergamestest.moc"
