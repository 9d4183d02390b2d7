#include "core/common/inputerror.h"
#include "core/game/gamereader.h"
#include "core/read/paste/plaintext.h"
#include "core/read/paste/splitter.h"
#include "tests/support/testing.h"

#include <QDir>

namespace yendor::amulet {

class AmuletPasteTest : public QObject
{
    Q_OBJECT

    static QString sample(const QString& name)
    {
        return QString::fromUtf8(test::dataFile("pastes/nethack-" + name + ".txt"));
    }

    struct BoardUpdate {
        Board board;
        QList<MergeResult> mergeResults;
    };

    static BoardUpdate paste(const Board& board, const QString& text)
    {
        GameReader reader({.amulets = board});
        reader.readText(text);
        return {reader.game().amulets, reader.findings().mergeResults};
    }

private slots:
    void theSameTextTwiceAddsNothing()
    {
        const QStringList files = QDir(test::dataPath("pastes")).entryList({"nethack-*"});
        QVERIFY(!files.isEmpty());
        for (const QString& file : files) {
            const QString text = QString::fromUtf8(test::dataFile("pastes/" + file));
            const Board once = paste({}, text).board;
            QVERIFY2(once != Board() && paste(once, text).board == once, qPrintable(file));
        }
    }

    void labelsStayHiddenUntilTheDiscoveriesCome()
    {
        Board board = paste({}, sample("screen-called-named")).board;
        QCOMPARE(board.amulets.size(), 8);
        QCOMPARE(board.amulets[0].look, Look{.label = "esp?"});
        QCOMPARE(board.amulets[1].origin, Origin::Random); // "named from bones" proves nothing

        board = paste(board, sample("discoveries-called")).board;
        QCOMPARE(board.amulets[0].look, Look{Appearance::Square});
        QCOMPARE(board.amulets[5].look, Look{Appearance::Octagonal});
        QCOMPARE(board.identityOf({Appearance::Pyramidal}), Kind::Strangulation);
    }

    void aLetterSuggestsWhatALabelOrNameHides()
    {
        Board board = paste({}, sample("inventory-unidentified")).board;
        board = paste(board, sample("screen-called-named")).board;
        QCOMPARE(board.amulets.size(), 8);
        QCOMPARE(board.labels.value(Appearance::Octagonal), "cursed 150");

        board = paste(board, sample("inventory-identified")).board;
        QCOMPARE(board.identityOf({Appearance::Square}), Kind::Esp);
    }

    void aHistoryCanIdentifyWhatItPickedUp()
    {
        const Board board = paste({}, "e - a square amulet.\ne - an uncursed amulet of ESP.").board;
        QCOMPARE(board.identityOf({Appearance::Square}), Kind::Esp);
        QCOMPARE(board.amulets.size(), 1);
        QCOMPARE(board.amulets[0].found, Buc::Uncursed);
    }

    void anAppearanceStillOnShowIsNoGuess()
    {
        const Board board =
            paste(paste({}, "e - a square amulet").board, "d - a square amulet\ne - an amulet of ESP").board;
        QCOMPARE(board.identities, (QList<Identity>{{{}, Kind::Esp}}));
    }

    void aSharedLabelIsAsked()
    {
        const auto mentions =
            readMentions({"amulet called bad (oval)", "amulet called bad (square)", "e - an amulet called bad"});
        const QList<HiddenAppearance> hiddenAppearances = hiddenAppearancesIn(mentions, {});
        QCOMPARE(hiddenAppearances.size(), 1);
        QVERIFY(hiddenAppearances.first().answer.isBlank());
    }

    void altarMessagesReachTheirAmulets()
    {
        const Board board = paste(paste({}, sample("inventory-unidentified")).board, sample("messages-altar")).board;
        QCOMPARE(board.amulets[1].found, Buc::Cursed);
        QCOMPARE(board.amulets[2].found, Buc::Blessed);
        QCOMPARE(board.amulets[4].found, Buc::Uncursed);
    }

    void aSecondAmuletNeverInheritsAStatus()
    {
        const Board board = paste({}, "An oval amulet lands on the altar.\nf - an oval amulet.").board;
        QCOMPARE(board.amulets.size(), 2);
        QCOMPARE(board.amulets[1].status(), Buc::Unknown);

        const BoardUpdate update =
            paste({}, "e - an oval amulet\nf - an oval amulet\nAn oval amulet lands on the altar.");
        QCOMPARE(update.mergeResults, (QList{MergeResult::Added, MergeResult::Added, MergeResult::Ambiguous}));
    }

    void aNewStatusIsAChange()
    {
        const Board board = paste(paste({}, "e - a cursed oval amulet").board, "e - an uncursed oval amulet").board;
        QCOMPARE(board.amulets.size(), 1);
        QCOMPARE(board.amulets[0].found, Buc::Cursed);
        QCOMPARE(board.amulets[0].status(), Buc::Uncursed);
    }

    void stopsAtTheLimit()
    {
        Board full;
        full.amulets.fill({{Appearance::Square}}, Board::mostAmulets);
        QVERIFY_THROWS_EXCEPTION(InputError, paste(full, "e - an oval amulet"));
    }

    void knowsWhichVersionsFit()
    {
        QCOMPARE(versionsFitting(readMentions({"e - an amulet of guarding"})).only(), GameVersion::NetHack500);
        QVERIFY(!versionsFitting(readMentions({"e - a concave amulet"})).has(GameVersion::NetHack322));
    }
};

YENDOR_TEST(AmuletPasteTest)

} // namespace yendor::amulet

#include "amuletpastetest.moc"
