#include "ui/amulet/amulettool.h"
#include "core/amulet/deduction.h"
#include "core/text/plaintext.h"
#include "tests/support/pagetesting.h"
#include "ui/amulet/scope.h"

namespace yendor::ui::amuletpage {

class AmuletToolTest : public QObject
{
    Q_OBJECT

private slots:
    void previewsAScreenAndAsksWhatItHides()
    {
        Game game;
        const auto findings = amuletTool().readPaste(
            text::plainLines(text::decoded(test::dataFile("pastes/nethack-screen-called-named.txt"))), game);
        const QAbstractItemModelTester tester(test::child<TableView>(*findings)->model());
        test::activate(*findings);
        QCOMPARE(findings->usedLines(), (QSet<qsizetype>{1, 2, 3, 4, 5, 6, 7, 8}));
        QVERIFY_HAS(test::child<Banner>(*findings, "misfitNote")->text(), "NetHack 3.2.2 has no concave amulet");

        test::pick(test::child<QComboBox>(*findings, "riddle"), "Square");
        test::click(test::child(*findings, "wornSign"));
        findings->applyTo(game);
        QCOMPARE(game.version, Version::NetHack367);
        QCOMPARE(game.amulets.amulets.size(), 8);
        QCOMPARE(game.amulets.amulets[0].look, Look{Appearance::Square});
        QCOMPARE(game.amulets.amulets[3].observations, QList<Observation>{{Sign::WornNoMessage}});
        QCOMPARE(game.amulets.amulets[5].look, Look{.label = "cursed 150"});
    }

    void aDiscoveryIsNotShownAsANewAmulet()
    {
        const auto findings = amuletTool().readPaste({"Discoveries", "Amulets", "  amulet called esp? (square)"}, {});
        QVERIFY_HAS(test::child<TableView>(*findings)->table().cell(0, 2).text, "Label matched");
    }

    void theSwitchOfVersionCanBeDeclined()
    {
        Game game;
        const auto findings = amuletTool().readPaste({"e - a concave amulet"}, game);
        test::activate(*findings);
        test::pick(test::child<QComboBox>(*findings, "version"), "Stay");
        findings->applyTo(game);
        QCOMPARE(game.version, Version::NetHack322);
        QCOMPARE(game.amulets.amulets.size(), 1);
    }

    void aShopsAmuletIsNotTheOneInThePack()
    {
        Game game;
        amuletTool().readPaste({"e - an uncursed oval amulet"}, game)->applyTo(game);
        const QStringList shop{"You see here an oval amulet (for sale, 200 zorkmids)."};
        const auto findings = amuletTool().readPaste(shop, game);
        findings->applyTo(game);
        QCOMPARE(findings->destination(), (Link{pages::identify, "1"}));
        amuletTool().readPaste(shop, game)->applyTo(game);
        QCOMPARE(game.amulets.amulets.size(), 2);
        QCOMPARE(game.amulets.amulets.last().status(), Buc::Unknown);
    }

    void altarMessagesThatDisagreeSettleNothing()
    {
        const QStringList altar{"An oval amulet lands on the altar.",
                                "There is a black flash as an oval amulet hits the altar."};
        Game carrying;
        amuletTool().readPaste({"e - an oval amulet"}, carrying)->applyTo(carrying);
        amuletTool().readPaste(altar, carrying)->applyTo(carrying);
        QCOMPARE(carrying.amulets.amulets.first().status(), Buc::Unknown);

        Game fresh;
        amuletTool().readPaste(altar, fresh)->applyTo(fresh);
        QCOMPARE(fresh.amulets.amulets.size(), 2);
    }

    void strangulationRaisesTheAlarm()
    {
        const auto findings =
            amuletTool().readPaste({"It constricts your throat!", "You find it hard to breathe."}, {});
        QVERIFY_HAS(test::child<Banner>(*findings, "alarm")->text(), "four actions left");
        QCOMPARE(findings->destination(), entryLink(Kind::Strangulation));
    }

    void theWornAmuletCanBeMarkedAsTheStrangler()
    {
        Game game;
        const auto findings =
            amuletTool().readPaste({"g - an oval amulet (being worn).", "It constricts your throat!"}, game);
        test::activate(*findings);
        test::click(test::child(*findings, "wornSign"));
        findings->applyTo(game);
        QCOMPARE(game.amulets.amulets.first().observations, QList<Observation>{{Sign::WornConstricts}});
        QCOMPARE(findings->destination(), entryLink(Kind::Strangulation));
    }

    void findsNothingInOtherText()
    {
        QVERIFY(!amuletTool().readPaste({"The amulet disintegrates!"}, {}));
        QVERIFY(
            !amuletTool().readPaste(text::plainLines(text::decoded(test::dataFile("pastes/fiqhack-dumplog.txt"))), {}));
    }

    void searchExplainsAMessage()
    {
        const SearchHit hit = amuletTool().search("You're gasping for air.", {}).value(0);
        QVERIFY_HAS(hit.detail, "three actions left");
        QCOMPARE(hit.link, entryLink(Kind::Strangulation));
        QVERIFY_HAS(amuletTool().search("You are now in flight.", {}).value(0).detail, "5.0.0");
    }

    void oneDifferenceIsFatal()
    {
        const QList<Difference> differences = amuletTool().differences();
        QCOMPARE(std::ranges::count_if(differences, &Difference::fatal), 1);
        QCOMPARE(differences.first().link, entryLink(Kind::Strangulation));
    }

    void theExampleHoldsInEveryVersion()
    {
        Game game;
        amuletTool().fillExample(game);
        for (const Version version : valuesOf<Version>()) {
            const Deduction deduction = deduce(game.amulets, {version});
            QVERIFY(!deduction.evidence.clues.isEmpty() && deduction.clash.isEmpty()
                    && deduction.evidence.setAside.isEmpty());
        }
    }
};

YENDOR_TEST(AmuletToolTest)

} // namespace yendor::ui::amuletpage

#include "amulettooltest.moc"
