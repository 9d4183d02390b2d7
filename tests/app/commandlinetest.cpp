#include "app/commandline.h"
#include "tests/support/testing.h"

#include <sstream>

namespace yendor::app {

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void terminal_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");

        QTest::newRow("help lists query") << "--help" << 0 << "query";
        QTest::newRow("help lists the tools") << "help" << 0 << "staff ENCHANTMENT";
        QTest::newRow("a command's help") << "staff --help" << 0 << "staff ENCHANTMENT";
        QTest::newRow("version") << "--version" << 0 << "yendor-almanac ";
        QTest::newRow("an amulet") << "amulet strang" << 0 << "It constricts your throat!";
        QTest::newRow("several words") << "amulet life saving" << 0 << "life saving";
        QTest::newRow("an amulet of another version") << "amulet flying" << 1 << "It is in NetHack 5.0.0.";
        QTest::newRow("an appearance of another version") << "amulet cubical" << 1 << "does in NetHack 5.0.0.";
        QTest::newRow("a version by its series") << "amulet flying --version 3.7" << 0 << "for NetHack 5.0.0";
        QTest::newRow("prayer by a series") << "pray 500 --version 3.6" << 0 << "In NetHack 3.6.7";
        QTest::newRow("a variant") << "amulet reflection in evilhack" << 1 << "EvilHack is not covered.";
        QTest::newRow("what changed") << "amulet what changed in 5.0" << 0 << "It grants a wish";
        QTest::newRow("what to do") << "amulet reflection" << 0 << "Is it worth wearing?";
        QTest::newRow("piety, with a separator") << "piety 4,200" << 0 << "extremely pleased";
        QTest::newRow("negative piety") << "piety -600" << 0 << "angry";
        QTest::newRow("prayer") << "pray 500" << 0 << "66.2%";
        QTest::newRow("a negative enchantment") << "staff -3" << 0 << "-3";
        QTest::newRow("a bad value") << "staff lots" << 1 << "\"lots\"";
        QTest::newRow("no value") << "staff" << 1 << "missing";
        QTest::newRow("a command's unknown option") << "staff 3 --loud" << 2 << "loud";
        QTest::newRow("an unknown option") << "--loud" << 2 << "\"--loud\"";
        QTest::newRow("a misspelt command") << "amlet strang" << 2 << "Did you mean \"amulet\"?";
        QTest::newRow("a missing file") << "no-such-game.json" << 2 << "no-such-game.json";
        QTest::newRow("a review") << "review " + test::dataPath("recordings/366-tty-newt.ttyrec.xz") << 0
                                  << "Killed by a newt, on turn 624";
        QTest::newRow("the review of a saved game")
            << "review " + test::dataPath("games/format-1.json") << 0 << "Offered";
        QTest::newRow("the review of a missing file") << "review 1,000" << 2 << "1,000";
        const QString other = test::dataPath("cases/piety.standing.jsonl");
        QTest::newRow("the review of another file") << "review " + other << 1 << "not a recording";
        QTest::newRow("status of another file") << "status " + other << 1 << "not a recording";
        QTest::newRow("query with an argument") << "query requests.txt" << 2 << "standard input";
        QTest::newRow("help lists status") << "help" << 0 << "status [FILE]";
        QTest::newRow("status of a missing file") << "status no-such.ttyrec" << 2 << "no-such.ttyrec";
        QTest::newRow("status of two") << "status one two" << 2 << "one recording";
    }

    void terminal()
    {
        QFETCH(const QString, line);
        QFETCH(const int, status);
        QFETCH(const QString, says);
        std::istringstream in;
        std::ostringstream out;
        std::ostringstream err;
        QVERIFY(!wantsWindow(line.split(u' ')));
        QCOMPARE(runInTerminal(line.split(u' '), {in, out, err}), status);

        const QString said = QString::fromStdString((status == Success ? out : err).str());
        QVERIFY2(said.contains(says) && said.endsWith(u'\n'), qPrintable(said));
        QVERIFY((status == Success ? err : out).str().empty());
    }

    void escapeCodesNeverReachTheTerminal_data()
    {
        QTest::addColumn<QStringList>("arguments");
        const QString code = QString::fromUtf16(u"x\x1B]0;y\a\u009B2J\r\x7F");
        QTest::newRow("a file") << QStringList{code};
        QTest::newRow("an option") << QStringList{"--" + code};
        QTest::newRow("a command's option") << QStringList{"staff", "3", "--" + code};
        QTest::newRow("a name") << QStringList{"amulet", code};
        QTest::newRow("a number") << QStringList{"piety", code};
        QTest::newRow("a query") << QStringList{"query"};
    }

    void escapeCodesNeverReachTheTerminal()
    {
        QFETCH(const QStringList, arguments);
        std::istringstream in(R"({"id": "\u001b\u009b\u007f", "ask": "x\u001b\u009b"})");
        std::ostringstream said;
        std::ignore = runInTerminal(arguments, {in, said, said});
        const QString text = QString::fromStdString(said.str()).remove(u'\n');
        QVERIFY(!text.isEmpty());
        QVERIFY(std::ranges::none_of(text, [](QChar each) { return each.category() == QChar::Other_Control; }));
    }

    void windowIsForNoArgumentsOrAFile()
    {
        QVERIFY(wantsWindow({}));
        QVERIFY(wantsWindow({test::dataPath("games/format-1.json")}));
        QVERIFY(wantsWindow({"-style", "fusion"}));
    }
};

YENDOR_TEST(CommandLineTest)

} // namespace yendor::app

#include "commandlinetest.moc"
