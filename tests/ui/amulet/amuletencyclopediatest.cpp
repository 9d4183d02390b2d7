#include "core/words/amulet/article.h"
#include "tests/support/pagetesting.h"
#include "ui/amulet/encyclopediapage.h"
#include "ui/amulet/scope.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/entrylist.h"

#include <QHeaderView>
#include <QPushButton>

namespace yendor::ui::amuletpage {

class AmuletEncyclopediaTest : public QObject
{
    Q_OBJECT

    using Shown = test::ShownPage<EncyclopediaPage>;

    static QString label(const Shown& shown, const char* name) { return shown.find<QLabel>(name)->text(); }

private slots:
    void strangulationOpensWithWhatToDo()
    {
        const Shown shown;
        test::typeInto(shown.find("search"), "strang");
        QCOMPARE(shown.find<EntryList>()->entries().first().title, "Strangulation");
        QCOMPARE(label(shown, "badge"), "Deadly");
        QCOMPARE(label(shown, "figure2"), "90.5%");
        QCOMPARE(shown.find<Banner>("alarm")->tone(), Tone::Danger);
        QVERIFY_HAS(shown.says("alarm"), "five actions");
    }

    void aLaterMessageGivesItsOwnCount()
    {
        const Shown shown;
        test::typeInto(shown.find("search"), "You're turning blue");
        QCOMPARE(shown.find<Banner>("alarm")->tone(), Tone::Danger);
        QVERIFY_HAS(shown.says("alarm"), "one action left");
        QVERIFY(!shown.says("alarm").contains("five actions"));
    }

    void arrowsMoveThroughTheMatches()
    {
        const Shown shown;
        test::typeInto(shown.find("search"), "yendor");
        QTest::keyClick(shown.find("search"), Qt::Key_Down);
        QVERIFY_HAS(label(shown, "name"), "Cheap plastic imitation");
        test::typeInto(shown.find("search"), "qqqqzz");
        QVERIFY_HAS(label(shown, "remark"), "No amulet of NetHack 3.2.2 matches");
    }

    void theFiguresSortAndLeadToAnEntry()
    {
        const Shown shown;
        test::click(shown.find("compare"));
        auto* table = shown.find<TableView>("table");
        QTRY_VERIFY(table->width() > 900);
        const QHeaderView* header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(1) + header->sectionSize(1) / 2, 5});
        test::clickCell(table, 0);
        QCOMPARE(test::cellText(table, 0, 1), "0");
        QTest::keyClick(table, Qt::Key_Return);
        QVERIFY(!table->isVisible());
        QVERIFY_HAS(label(shown, "name"), "imitation");
    }

    void anEntryOutlastsAVersionThatLacksIt()
    {
        Shown shown({.version = GameVersion::NetHack500});
        shown.page.open("amulet of flying");
        shown.switchTo(GameVersion::NetHack322);
        QVERIFY_HAS(label(shown, "lead"), "NetHack 3.2.2 has no amulet of flying");
        QCOMPARE(shown.find<EntryList>()->count(), 11);
        shown.switchTo(GameVersion::NetHack500);
        QCOMPARE(label(shown, "name"), "Amulet of flying");
    }

    void aVersionsChangesHaveOnePlace()
    {
        const Shown shown({.version = GameVersion::NetHack500});
        auto* list = shown.find<EntryList>();
        QCOMPARE(list->entries().at(1).figure, "changed");
        QCOMPARE(list->entries().at(2).chip, "New");
        test::typeInto(shown.find("search"), "what changed in 5.0");
        QCOMPARE(label(shown, "name"), "What changed in NetHack 5.0.0");
        QVERIFY_HAS(label(shown, "body"), "A yawn warns of each nap");
        test::clickCell(list, 1);
        QVERIFY_HAS(label(shown, "body"), "Changed in NetHack 5.0.0");
    }

    void linksLeadToTheOdds()
    {
        Shown shown;
        const QSignalSpy links(&shown.page, &Page::linkActivated);
        shown.page.open("amulet of ESP");
        QTest::keyClick(shown.find<ChipRow>()->button(0), Qt::Key_Space);
        QCOMPARE(links.size(), 1);
        QCOMPARE(links.first().first().value<Link>(), (Link{pages::identify, "amulet of ESP"}));
    }

    void eatingGivesEffectAndDeath()
    {
        Shown shown;
        shown.page.open("amulet of ESP");
        test::typeInto(shown.find("count"), "3");
        QVERIFY_HAS(shown.says("eatingAnswer"), "48.8%");
        QVERIFY_HAS(shown.says("eatingAnswer"), "99 in 100 take 21");
        shown.page.open("amulet of strangulation");
        QVERIFY_HAS(shown.says("eatingAnswer"), "kills you 46.9%");
        QTest::keyClick(shown.find("chokeProof"), Qt::Key_Space);
        QVERIFY_HAS(shown.says("eatingAnswer"), "but you live");
        shown.page.open("amulet of life saving");
        QVERIFY(!shown.find("eatingAnswer")->isVisible());
        QVERIFY_HAS(label(shown, "eatenNotes"), "Nothing happens");
    }

    void pricesRoundAsTheVersionDoes()
    {
        Shown shown;
        QCOMPARE(shown.game(), Game());
        QCOMPARE(shown.page.findChildren<QWidget*>("priceAnswer").size(), 1);
        test::click(shown.find("prices"));
        test::typeInto(shown.find("charisma"), "10");
        QCOMPARE(shown.game().status.charisma, 10);
        test::click(shown.find("surcharge"));
        test::click(shown.find("lowball"));
        QVERIFY_HAS(shown.says("priceAnswer"), "asks 266 zorkmids, and offers 57");
        shown.switchTo(GameVersion::NetHack367);
        QVERIFY_HAS(shown.says("priceAnswer"), "asks 267 zorkmids, and offers 56");
        QVERIFY_HAS(shown.find<Working>("priceWorking")->text(), "266.67 → rounded 267");
        shown.page.open(keyOf(Kind::Imitation));
        QVERIFY(!shown.find("priceAnswer")->isVisible());
        test::click(shown.find("prices"));
        QVERIFY_HAS(shown.says("priceAnswer"), "will not buy it");
    }

    void aNarrowWindowStillListsFiveAmulets()
    {
        Shown shown({.version = GameVersion::NetHack500});
        shown.page.resize(340, 520);
        QCoreApplication::processEvents();
        const auto* list = shown.find<QListWidget>("list");
        QTRY_VERIFY(list->viewport()->height() >= 5 * list->sizeHintForRow(0));
    }

    void everyEntryFitsANarrowWindow()
    {
        Shown shown({.version = GameVersion::NetHack500});
        for (const Kind kind : kindsOf(GameVersion::NetHack500)) {
            shown.page.open(keyOf(kind));
            QCoreApplication::processEvents();
            QVERIFY2(shown.find("entry")->minimumSizeHint().width() <= 325, qPrintable(keyOf(kind)));
        }
    }

    void theForceTableFollowsTheRules()
    {
        QVERIFY_HAS(asPlainText(articleOn(Kind::Yendor, {})).simplified(), "Lawful 75% 6.25% 11.46% 5.21% 2.08%");
        QVERIFY_HAS(asPlainText(articleOn(Kind::Yendor, {.rules = Rules::Published})).simplified(),
                    "Lawful 75% 6.25% 6.25% 6.25% 6.25%");
    }

    void everyEntryFitsATerminal()
    {
        for (const GameVersion version : valuesOf<GameVersion>()) {
            for (const Kind kind : kindsOf(version)) {
                for (const QString& line : asPlainText(articleOn(kind, {version})).split(u'\n')) {
                    QVERIFY2(line.size() < 80, qPrintable(line));
                }
            }
        }
    }
};

YENDOR_TEST(AmuletEncyclopediaTest)

} // namespace yendor::ui::amuletpage

#include "amuletencyclopediatest.moc"
