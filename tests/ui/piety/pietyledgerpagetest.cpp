#include "tests/support/dialogtesting.h"
#include "tests/ui/piety/pietypagetesting.h"
#include "ui/piety/ledgerpage.h"
#include "ui/piety/replies.h"
#include "ui/piety/rowdialog.h"

namespace yendor::ui::pietypage {

class PietyLedgerPageTest : public QObject
{
    Q_OBJECT

    using Shown = test::ShownPage<LedgerPage>;

    static constexpr int titleColumn = 1;
    static constexpr int outcomeColumn = 2;
    static constexpr int pietyColumn = 3;
    static constexpr int messageColumn = 4;

    /// Lines are counted from 1.
    static QString cell(const Shown& shown, int row, int column)
    {
        return test::cellText(shown.find<TableView>("rows"), row - 1, column);
    }

    static void offer(const QWidget& form, const QString& typed)
    {
        auto* field = test::child(form, "offering");
        test::typeInto(field, typed);
        QTest::keyClick(field, Qt::Key_Return);
    }

    static Game newGame() { return {.piety = {.hero = {}, .seenFromStart = true}}; }

private slots:
    void eachOfferingPaysForOneThing()
    {
        const Shown shown(newGame());
        offer(shown.page, "soldier ant"); // 1,050 of value takes 210 off a new game's 300 turns
        offer(shown.page, "roth");
        offer(shown.page, "lembas");
        offer(shown.page, "gold");
        test::typeInto(shown.find("gold"), "900");
        QTest::keyClick(shown.find("gold"), Qt::Key_Return);

        QVERIFY_HAS(cell(shown, 1, titleColumn), "Made 4 offerings");
        QCOMPARE(cell(shown, 3, outcomeColumn), "ended the timeout");
        QCOMPARE(cell(shown, 4, pietyColumn), "800");
        QCOMPARE(cell(shown, 5, pietyColumn), "1,250");
        QVERIFY_HAS(shown.working(), "900 gold ÷ 2 = 450");
    }

    void aRunIsUnfoldedEditedDeletedAndRestored()
    {
        const Ledger start{.hero = devoutHero(),
                           .rows = {{8000, Offer{corpseOf("jackal")}}, {8005, Offer{corpseOf("rothe")}}}};
        Shown shown({.piety = start});
        auto* rows = shown.find<TableView>("rows");
        QCOMPARE(rows->model()->rowCount(), 1);
        test::clickCell(rows, 0);
        QCOMPARE(rows->model()->rowCount(), 3);

        QTest::keyClick(rows, Qt::Key_Down);
        QTest::keyClick(rows, Qt::Key_Return);
        offer(*test::shownDialog<RowDialog>(shown.page), "lembas");
        QCOMPARE(cell(shown, 1, pietyColumn), "1,550");

        test::activate(shown.page);
        test::clickCell(rows, 0);
        QTest::keyClick(rows, Qt::Key_Delete);
        QVERIFY(shown.game().piety.rows.isEmpty());
        QCOMPARE(shown.document.undoStack().count(), 2);
        shown.document.undoStack().setIndex(0);
        QVERIFY(shown.game().piety == start);
    }

    void theChartGoesByTurnsAndMarksAGift()
    {
        const Offer rothe{corpseOf("rothe")};
        const Shown shown({.piety = {.hero = devoutHero(8600), .rows = {{8000, rothe}, {8400, rothe}}}});
        const ChartData chart = shown.find<ChartView>()->chartData();
        QCOMPARE(chart.series.last().points, (QList{QPointF(8000, 9350), QPointF(8400, 2000)}));
        QCOMPARE(chart.marks.value(0).at, QPointF(8400, 2000));
    }

    void aGiftIsNamed()
    {
        Game game = test::netHackGame();
        game.piety.rows = {{8000, Offer{corpseOf("rothe")}, {{MessageKind::Gift}}}};
        const Shown shown(game);
        auto* artifact = shown.find<QComboBox>("artifact");
        artifact->setCurrentText("Mjollnir");
        emit artifact->activated(artifact->currentIndex());
        QCOMPARE(cell(shown, 1, titleColumn), "Tyr gave you Mjollnir");
        QVERIFY(shown.says().startsWith("Tyr gave you Mjollnir"));
    }

    void warnsBeforeHarm_data()
    {
        QTest::addColumn<Altar>("altar");
        QTest::addColumn<QString>("offering");
        QTest::addColumn<QString>("warning");

        QTest::newRow("own race") << Altar::Lawful << "human corpse" << "own race";
        QTest::newRow("its wrath, at piety -3,000") << Altar::Lawful << "human corpse" << "a lost level (33.3%)";
        QTest::newRow("one gold piece") << Altar::Lawful << "1 gold" << "One coin is too little";
        QTest::newRow("the wrong unicorn") << Altar::Lawful << "white unicorn" << "altar's own alignment";
        QTest::newRow("no gloves") << Altar::Lawful << "cockatrice" << "turns you to stone";
        QTest::newRow("a Rider") << Altar::Lawful << "Famine" << "comes back to life";
        QTest::newRow("conversion") << Altar::Chaotic << "white unicorn" << "You are converted";
        QTest::newRow("smiting, at a record of 20") << Altar::Chaotic << "black unicorn" << "can kill: 30.8%";
    }

    void warnsBeforeHarm()
    {
        QFETCH(const Altar, altar);
        QFETCH(const QString, offering);
        QFETCH(const QString, warning);
        Hero hero = devoutHero();
        hero.place.altar = altar;
        const Shown shown({.piety = {.hero = hero}});
        test::typeInto(shown.find("offering"), offering);
        QVERIFY_HAS(shown.says("preview"), warning);
        QVERIFY(shown.game().piety.rows.isEmpty());
    }

    void warnsOfAPrayerTooSoon()
    {
        const Shown shown(newGame());
        shown.pick("kind", "Pray");
        QVERIFY_HAS(shown.says("preview").toLower(), "too soon");
        test::click(shown.find("add"));
        QCOMPARE(cell(shown, 1, pietyColumn), "-1,000");
        QVERIFY(shown.find("preview")->isHidden());
    }

    void aPrayerIsNotCalledSafeAgainstThePlayersMemory()
    {
        const Shown shown({.piety = {.now = 5000, .recalled = Since{TimeoutCause::Prayer, 10}}});
        shown.pick("kind", "Pray");
        QVERIFY_HAS(shown.says("preview").toLower(), "too soon");
        QCOMPARE(shown.find<Banner>("preview")->tone(), Tone::Danger);
    }

    void anOfferingOffAnyAltarNamesItsAssumption()
    {
        const Shown shown;
        test::typeInto(shown.find("offering"), "jackal");
        QVERIFY_HAS(shown.says("preview"), "That is on your own god's altar");
    }

    void aRefusalSaysHowOldTheCorpseIs()
    {
        const Shown shown({.piety = {.hero = devoutHero()}});
        test::typeInto(shown.find("offering"), "jackal corpse");
        test::typeInto(shown.find("age"), "73");
        QVERIFY_HAS(shown.says("preview"), "too old, by 23");
    }

    void aMishapIsPickedByName()
    {
        const Shown shown({.piety = {.hero = devoutHero(), .now = 8000}});
        shown.pick("kind", "Luck");
        shown.pick("incident", "Murder");
        test::click(shown.find("add"));
        QCOMPARE(shown.document.analysis().hero().luck, Range::exactly(-2));
        QCOMPARE(shown.document.analysis().prayer().safety, Safety::Unsafe);
    }

    void netHackHasLuckInPlaceOfPiety()
    {
        const Shown shown(test::netHackGame());
        offer(shown.page, "soldier ant");
        QCOMPARE(shown.game().piety.rows.size(), 1);
        QCOMPARE(shown.find<TableView>("rows")->model()->headerData(pietyColumn, Qt::Horizontal).toString(), "Luck");
    }

    void goldCanBeTypedWithItsAmount()
    {
        const Shown shown({.piety = {.hero = devoutHero()}});
        offer(shown.page, "1,250 g");
        QCOMPARE(cell(shown, 1, pietyColumn), "625");
    }

    void anUnknownNameAddsNothingAndStaysTyped()
    {
        const Shown shown;
        offer(shown.page, "zzyzx");
        QVERIFY(shown.game().piety.rows.isEmpty());
        QCOMPARE(shown.find<QLineEdit>("offering")->text(), "zzyzx");
    }

    void thePlayerSaysWhatChanceDecided()
    {
        Hero hero = devoutHero();
        hero.place.altar = Altar::Chaotic;
        const Shown shown({.piety = {.hero = hero}});
        test::typeInto(shown.find("offering"), "jackal");
        QVERIFY_HAS(shown.says("preview"), "1 chance in 4 of converting the altar");
        offer(shown.page, "jackal");
        test::reply(shown.page, "power of Tyr increase");
        QCOMPARE(cell(shown, 1, messageColumn), "You feel the power of Tyr increase.");
        offer(shown.page, "jackal");
        QCOMPARE(cell(shown, 2, pietyColumn), "300");
    }

    void lateSignalsForARowThatHasGoneDoNothing()
    {
        const Shown shown({.piety = {.hero = devoutHero()}});
        offer(shown.page, "jackal");
        QTest::keyClick(shown.find("rows"), Qt::Key_Return);
        auto* editor = test::shownDialog<RowDialog>(shown.page);
        QVERIFY(editor);
        shown.document.undoStack().undo();
        editor->accept();
        emit shown.find<Replies>("reply")->replied({});
        emit shown.find<TableView>("rows")->rowActivated(0);
        QVERIFY(shown.game().piety.rows.isEmpty());
        QVERIFY(!test::shownDialog<RowDialog>(shown.page));
    }

    void aMessageCanBeARowOfItsOwn()
    {
        const Shown shown({.piety = {.hero = devoutHero(), .rows = {{8000, Gap{}}}}});
        shown.pick("kind", "Message");
        test::typeInto(shown.find("message"), "Tyr favours you very");
        QTest::keyClick(shown.find("message"), Qt::Key_Return);
        QCOMPARE(cell(shown, 2, pietyColumn), "7,000 to 7,999");
    }

    void namesRowsThatDisagree()
    {
        const Shown shown({.piety = {.hero = devoutHero(), .rows = {{8000, Notice{}, said({"Tyr favours you."})}}}});
        QVERIFY_HAS(shown.says(), "The message of turn 8,000 does not fit the piety that you began with.");
    }
};

YENDOR_TEST(PietyLedgerPageTest)

} // namespace yendor::ui::pietypage

#include "pietyledgerpagetest.moc"
