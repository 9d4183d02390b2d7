#include "core/words/alert.h"
#include "tests/support/pagetesting.h"
#include "ui/amulet/identifypage.h"
#include "ui/amulet/scope.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/entrylist.h"
#include "ui/widgets/meter.h"

#include <QMenu>
#include <QPushButton>

namespace yendor::ui::amuletpage {

class AmuletIdentifyTest : public QObject
{
    Q_OBJECT

    static inline const Look oval{Appearance::Oval};
    static inline const Look square{Appearance::Square};

    static Game gameWith(const Board& board) { return {.version = GameVersion::NetHack367, .amulets = board}; }

    using Shown = test::ShownPage<IdentifyPage>;

    static QString label(const Shown& shown, const char* name) { return shown.find<QLabel>(name)->text(); }

    static QStringList results(const Shown& shown)
    {
        QStringList texts;
        for (int index = 0; const auto* button = shown.find<ChipRow>()->button(index); ++index) {
            texts << button->text();
        }
        return texts;
    }

    static void answer(const Shown& shown, const QString& text)
    {
        QVERIFY2(results(shown).contains(text), qPrintable(text));
        test::click(shown.find<ChipRow>()->button(static_cast<int>(results(shown).indexOf(text))));
    }

private slots:
    void answersOnAnEmptyBoard()
    {
        const Shown shown;
        QVERIFY_HAS(shown.says(), "Do not wear it yet");
        QVERIFY_HAS(shown.says(), "13% of such amulets strangle you");
        QVERIFY_HAS(shown.working(), "strangles and sticks 12.7%");
        QVERIFY_HAS(shown.working(), "The spoiler's rules would give 12.6%");
        QCOMPARE(shown.game(), Game());
    }

    void goesFromAFindToAVerdict()
    {
        const Shown shown(gameWith({}));
        QMenu* menu = shown.find<QPushButton>("add")->menu();
        menu->popup({});
        menu->setActiveAction(menu->actions().at(static_cast<int>(Appearance::Oval)));
        QTest::keyClick(menu, Qt::Key_Return);
        QVERIFY_HAS(label(shown, "test"), "altar");

        answer(shown, "Black flash");
        QVERIFY_HAS(shown.says(), "It is cursed, and 31% of such amulets strangle you.");
        QCOMPARE(shown.find<RiskBar>()->risks().last().label, "Strangles 31%");
        QCOMPARE(shown.find<EntryList>()->entries().first().chip, "Do not wear");
        QVERIFY_HAS(shown.working(), "Strangulation: 135 × 0.905");
        QVERIFY_HAS(label(shown, "test"), "No safe test");
        QCOMPARE(shown.find<BarList>()->bars().size(), 4);
        test::click(shown.find("more"));
        QCOMPARE(shown.find<BarList>()->bars().size(), 9);

        test::click(shown.find("details")->focusProxy());
        shown.pick("changed", "Now uncursed");
        QVERIFY_HAS(shown.says(), "so it comes off");
        QVERIFY_HAS(label(shown, "test"), "Put it on");

        shown.pick("identity", "Reflection");
        QVERIFY_HAS(shown.says(), "Safe to put on");
        QVERIFY(!shown.find<RiskBar>()->isVisible() && !shown.find<BarList>()->isVisible()); // all would read 100%
        QCOMPARE(shown.find<EntryList>()->entries().first().detail, "Reflection, uncursed");
    }

    void theButtonsCarryATestThrough()
    {
        const Shown shown(gameWith({{{.look = oval, .found = Buc::Uncursed}}}));
        QCOMPARE(results(shown), (QStringList{"Nothing", "It constricted", "Gender changed", "Other…"}));
        answer(shown, "It constricted");
        QVERIFY_HAS(shown.says(), "Get it off\nIt is an amulet of strangulation.");
        shown.document.undoStack().undo();

        answer(shown, "Gender changed");
        QVERIFY_HAS(shown.says(), "It is gone");
        QVERIFY(!shown.game().amulets.wornAmulet());
        shown.document.undoStack().undo();

        answer(shown, "Nothing");
        QCOMPARE(shown.game().amulets.wornAmulet(), 0);
        answer(shown, "I sensed monsters");
        QCOMPARE(label(shown, "test"), "Amulet of ESP");
    }

    void warnsOfNapsWhenTheyAreTheLikelyOutcome()
    {
        // Found cursed, silent when worn: restful sleep has 135 × 0.905 against 600 × 0.05 for the good types.
        Specimen specimen{.look = oval, .found = Buc::Cursed, .changedTo = Buc::Uncursed};
        specimen.record({Sign::WornNoMessage});
        const test::ShownPage<IdentifyPage> shown(gameWith({{specimen}}));
        QVERIFY_HAS(shown.says(), "Probably restful sleep (80%)");
    }

    void aWornStranglerRaisesTheAlert()
    {
        const test::ShownPage<IdentifyPage> shown(
            gameWith({{{.look = oval, .found = Buc::Cursed, .observations = {{Sign::WornConstricts}}}}}));
        QVERIFY_HAS(shown.says(), "Never put it on");
        QTest::keyClick(shown.find("worn"), Qt::Key_Space);
        QCOMPARE(shown.game().status.strangling, true);
        QCOMPARE(now::alertFor(shown.document.analysis())->trouble, MajorTrouble::Strangling);

        shown.pick("changed", "Now uncursed");
        QCOMPARE(now::alertFor(shown.document.analysis())->advice.headline, "Take off the amulet [R]");
        QTest::keyClick(shown.find("worn"), Qt::Key_Space);
        QCOMPARE(shown.game().status.strangling, false);
    }

    void recordsWithdrawsAndUndoes()
    {
        const test::ShownPage<IdentifyPage> shown(gameWith({{{oval}}}));
        answer(shown, "Other…");
        QVERIFY(shown.find("sign")->hasFocus());
        shown.pick("sign", "Worn: no nap");
        test::typeInto(shown.find("turns"), "40");
        test::click(shown.find("record"));
        const QList<Observation> recorded{{Sign::StayedAwake, 40}};
        QCOMPARE(shown.game().amulets.amulets[0].observations, recorded);

        auto* observations = shown.find<TableView>("observations");

        test::clickCell(observations, 0);

        QTest::keyClick(observations, Qt::Key_Delete);
        QVERIFY(shown.game().amulets.amulets[0].observations.isEmpty());
        shown.document.undoStack().undo();
        QCOMPARE(shown.game().amulets.amulets[0].observations, recorded);
    }

    void namesWhatClashes()
    {
        const test::ShownPage<IdentifyPage> shown(
            gameWith({{{.look = oval, .observations = {{Sign::FellAsleep}}}}, {{square, Kind::RestfulSleep}}}));
        QVERIFY_HAS(shown.says(), "I fell asleep");
        QVERIFY_HAS(shown.says(), "Identified as amulet of restful sleep (square)");

        auto* list = shown.find<EntryList>();
        QCOMPARE(list->entries().last().chip, "Clash");
        test::clickCell(list, 1);
        QTest::keyClick(list, Qt::Key_Delete);
        QCOMPARE(list->count(), 1);
        QCOMPARE(list->entries().first().detail, "Restful sleep, not tested");
    }

    void switchingVersionLosesNothing()
    {
        const Board board{{{.look = {Appearance::Cubical}, .origin = Origin::SokobanPrize},
                           {.look = oval, .observations = {{Sign::WornFlying}}}}};
        test::ShownPage<IdentifyPage> shown({.version = GameVersion::NetHack500, .amulets = board});
        const QString before = shown.says();
        shown.switchTo(GameVersion::NetHack322);
        QVERIFY_HAS(shown.says(), "NetHack 3.2.2 has no such amulet");
        QCOMPARE(shown.find<QComboBox>("sign")->findText("flight", Qt::MatchContains), -1);
        shown.switchTo(GameVersion::NetHack500);
        QCOMPARE(shown.game().amulets, board);
        QCOMPARE(shown.says(), before);
    }

    void aLabelIsTextAndCanBeResolved()
    {
        const test::ShownPage<IdentifyPage> shown(gameWith({{{{.label = "<b>%1&"}}}}));
        QCOMPARE(shown.find<QLabel>("subject")->textFormat(), Qt::PlainText);
        QVERIFY_HAS(label(shown, "subject"), "called \"<b>%1&\"");
        shown.pick("appearance", "Square");
        QCOMPARE(shown.game().amulets.amulets[0].look, square);
    }

    void anIdentityCannotPushOutAnother()
    {
        const test::ShownPage<IdentifyPage> shown(gameWith({{}, {{{}, Kind::Esp}, {oval, Kind::Change}}}));
        QCOMPARE(shown.find<QComboBox>("appearance")->findText("Oval"), -1);
        shown.pick("appearance", "Square");
        QCOMPARE(shown.game().amulets.identities, (QList<Identity>{{square, Kind::Esp}, {oval, Kind::Change}}));
    }

    void theGridPicksTheAmulet()
    {
        test::ShownPage<IdentifyPage> shown(gameWith({{{oval}, {.look = square, .found = Buc::Cursed}}}));
        test::click(shown.find("compare"));
        QTRY_VERIFY(shown.find("grid")->width() > 900);
        test::clickCell(shown.find<TableView>("grid"), 7);
        QVERIFY_HAS(label(shown, "subject"), "cursed square amulet");
        test::clickCell(shown.find<TableView>("grid"), 0);
        QVERIFY_HAS(label(shown, "subject"), "The next circular amulet");
        shown.page.open("amulet of ESP");
        QVERIFY_HAS(label(shown, "subject"), "oval amulet");
        QVERIFY(shown.find("list")->isVisible());
    }
};

YENDOR_TEST(AmuletIdentifyTest)

} // namespace yendor::ui::amuletpage

#include "amuletidentifytest.moc"
