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

    static constexpr int paidColumn = 4;
    static constexpr int pietyColumn = 5;
    static constexpr int messageColumn = 6;

    /// By the number that the row shows.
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

private slots:
    void eachOfferingPaysForOneThing()
    {
        const Shown shown;
        offer(shown.page, "soldier ant"); // 1,050 of value takes 210 off a new game's 300 turns
        offer(shown.page, "roth");
        offer(shown.page, "lembas");
        offer(shown.page, "gold");
        test::typeInto(shown.find("gold"), "900");
        QTest::keyClick(shown.find("gold"), Qt::Key_Return);

        QCOMPARE(cell(shown, 2, paidColumn), "timeout");
        QCOMPARE(cell(shown, 3, pietyColumn), "800");
        QCOMPARE(cell(shown, 4, messageColumn), "Tyr is slightly pleased with you.");
        QVERIFY_HAS(shown.says(), "Piety is 1,250.");
        QVERIFY_HAS(shown.says(), "8,750 to go");
        QVERIFY_HAS(shown.working(), "900 gold ÷ 2 = 450");
        QCOMPARE(shown.find<ChartView>()->chartData().series.first().points.last(), QPointF(4, 1250));
    }

    void warnsBeforeHarm_data()
    {
        QTest::addColumn<Altar>("altar");
        QTest::addColumn<QString>("offering");
        QTest::addColumn<QString>("warning");

        QTest::newRow("own race") << Altar::Lawful << "human corpse" << "own race";
        QTest::newRow("its wrath, at piety -3,000") << Altar::Lawful << "human corpse" << "a lost level (33.3%)";
        QTest::newRow("one gold piece") << Altar::Lawful << "1 gold" << "One gold piece is an insult";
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
        const Shown shown;
        shown.pick("kind", "Pray");
        QVERIFY_HAS(shown.says("preview").toLower(), "too soon");
        test::click(shown.find("add"));
        QCOMPARE(cell(shown, 1, pietyColumn), "-1,000");
        QVERIFY_HAS(shown.says("preview"), "Type an event");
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
        QVERIFY_HAS(shown.says("preview"), "That is on an altar of Tyr");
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
        QVERIFY(shown.find("gauge")->isHidden());
    }

    void goldCanBeTypedWithItsAmount()
    {
        const Shown shown({.piety = {.hero = devoutHero()}});
        offer(shown.page, "1,250 g");
        QCOMPARE(cell(shown, 1, pietyColumn), "625");
    }

    void theChartBreaksWherePietyIsUnknown()
    {
        const Shown shown(
            {.piety = {.hero = devoutHero(), .rows = {{8000, Gap{}}, {8000, Notice{}, said({"Tyr favours you."})}}}});
        const QList<ChartSeries> series = shown.find<ChartView>()->chartData().series;
        QCOMPARE(series.last().points, (QList{QPointF(2, 5000)}));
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
        offer(shown.page, "jackal");
        QVERIFY_HAS(cell(shown, 1, paidColumn), "25%");
        test::reply(shown.page, "power of Tyr increase");
        QCOMPARE(cell(shown, 1, messageColumn), "You feel the power of Tyr increase.");
        offer(shown.page, "jackal");
        QCOMPARE(cell(shown, 2, pietyColumn), "300");
    }

    void rowsAreEditedMovedDeletedAndRestored()
    {
        const Ledger start{.hero = devoutHero(),
                           .rows = {{8000, Offer{corpseOf("jackal")}}, {8005, Offer{corpseOf("rothe")}}}};
        Shown shown({.piety = start});
        auto* rows = shown.find<TableView>("rows");
        test::clickCell(rows, 1);
        QTest::keyClick(rows, Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(cell(shown, 1, pietyColumn), "750");

        QTest::keyClick(rows, Qt::Key_Return);
        offer(*test::shownDialog<RowDialog>(shown.page), "lembas");
        QCOMPARE(cell(shown, 2, pietyColumn), "1,100");

        test::activate(shown.page);
        test::clickCell(rows, 0);
        QTest::keyClick(rows, Qt::Key_Delete);
        QCOMPARE(cell(shown, 1, pietyColumn), "300");
        QCOMPARE(shown.document.undoStack().count(), 3);
        shown.document.undoStack().setIndex(0);
        QVERIFY(shown.game().piety == start);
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

    void pietyCanStartAsAMessage()
    {
        const Shown shown;
        shown.find<Fold>("heroFold")->setOpen(true);
        shown.pick("role", "Wizard");
        shown.pick("pietyKind", "Ptah favours you deeply.");
        QCOMPARE(shown.game().piety.hero.piety, (Range{6000, 6999}));
        QCOMPARE(shown.game().status.role, Role::Wizard);
        QVERIFY_HAS(shown.says(), "Ptah favours you deeply.");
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
        QVERIFY_HAS(shown.says(), "Row 1 disagrees with the starting hero about piety.");
    }
};

YENDOR_TEST(PietyLedgerPageTest)

} // namespace yendor::ui::pietypage

#include "pietyledgerpagetest.moc"
