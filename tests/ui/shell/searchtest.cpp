#include "ui/shell/search.h"
#include "tests/support/testing.h"
#include "ui/tools.h"

namespace yendor::ui {

class SearchTest : public QObject
{
    Q_OBJECT

private slots:
    void answersFirst_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("answer");

        const auto row = [](const char* text, const char* answer) { QTest::newRow(text) << text << answer; };
        row("prayer timeout", "starts at 300");
        row("how long between prayers?", "starts at 300");
        row("when is it safe to pray", "200 or less in major trouble");
        row("Can I pray?", "another god's altar");
        row("why no gift", "1 in 10 + 2 × gifts × artifacts");
        row("why haven't I got a gift", "1 in 10 + 2 × gifts × artifacts");
        row("You have a hopeful feeling.", "In NetHack 3.6.7: ");
        row("You fall asleep.", "In NetHack 3.6.7: ");
        row("You yawn.", "In NetHack 5.0.0: ");
        row("amulet of flying", "NetHack 3.6.7 has no amulet of flying. It is in NetHack 5.0.0.");
        row("cubical", "one does in NetHack 5.0.0");
        row("what changed in 5.0", "What changed in NetHack 5.0.0");
        row("Strngl", "Take it off");
        row("Hello Ann, welcome to xNetHack!", "xNetHack is not covered.");
    }

    void answersFirst()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, answer);
        const SearchHit hit =
            searchEverything(almanacTools(), text, GameAnalysis(Game{.version = GameVersion::NetHack367})).value(0);
        QVERIFY_HAS(hit.title + u' ' + hit.detail, answer);
    }
};

YENDOR_TEST(SearchTest)

} // namespace yendor::ui

#include "searchtest.moc"
