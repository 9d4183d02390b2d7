#include "ui/amulet/amulettool.h"
#include "core/amulet/deduction.h"
#include "core/read/paste/plaintext.h"
#include "tests/support/pagetesting.h"
#include "ui/amulet/scope.h"

namespace yendor::ui::amuletpage {

class AmuletToolTest : public QObject
{
    Q_OBJECT

private slots:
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
        for (const GameVersion version : valuesOf<GameVersion>()) {
            const Deduction deduction = deduce(game.amulets, {version});
            QVERIFY(!deduction.evidence.clues.isEmpty() && deduction.clash.isEmpty()
                    && deduction.evidence.setAside.isEmpty());
        }
    }
};

YENDOR_TEST(AmuletToolTest)

} // namespace yendor::ui::amuletpage

#include "amulettooltest.moc"
