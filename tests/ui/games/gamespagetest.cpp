#include "ui/games/gamespage.h"
#include "core/storage/gamejson.h"
#include "tests/support/dialogtesting.h"
#include "tests/support/filetesting.h"
#include "ui/shell/mainwindow.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/entrylist.h"

namespace yendor::ui {

class AdvicePage : public Page
{
public:
    explicit AdvicePage(GameDocument& document)
        : Page(document)
    {
        setObjectName("advicePage");
    }

protected:
    void refresh() override {}
};

class GamesPageTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    std::optional<MainWindow> m_window;

    void add(const QString& name, int turn, const std::optional<Ending>& ending = {})
    {
        m_window->session().startNew();
        m_window->document().edit("play", [&](Game& game) {
            game.chooseVersion(GameVersion::NetHack500);
            game.reader.name = name;
            game.status = {.role = piety::Role::Valkyrie, .turn = turn};
            game.ending = ending;
        });
    }

    [[nodiscard]] EntryList* list() const { return test::child<EntryList>(*m_window, "games"); }

    [[nodiscard]] QStringList lines() const
    {
        QStringList lines;
        for (const ListEntry& entry : list()->entries()) {
            lines << QStringList{entry.title, entry.aside, entry.detail}.join(" | ");
        }
        return lines;
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_window.emplace(QList{gamesTool()}, Places{m_home->filePath("settings.ini"), m_home->path()});
        test::activate(*m_window);
        QTRY_VERIFY(test::child(*m_window, "empty")->isVisible());
        add("Sigrun", 8412, Ending{Ending::Kind::Died});
        add("<b>Astrid", 2140);
    }

    void cleanup() { m_window.reset(); }

    void listsEachHeroTheLastUsedFirst()
    {
        QCOMPARE(lines(), (QStringList{"<b>Astrid | Valkyrie · 5.0.0 | Last seen on turn 2,140",
                                       "Sigrun | Valkyrie · 5.0.0 | Died on turn 8,412"}));
        QVERIFY(!test::child(*m_window, "empty")->isVisible());
    }

    void choosingOpensNothingUntilEnter()
    {
        QTest::keyClick(list(), Qt::Key_Down);
        QCOMPARE(m_window->document().game().reader.name, "<b>Astrid");
        QTest::keyClick(list(), Qt::Key_Return);
        QCOMPARE(m_window->document().game().reader.name, "Sigrun");
        QVERIFY(m_window->windowTitle().startsWith("Sigrun"));
    }

    void anyGameIsSavedAsAFile()
    {
        test::clickCell(list(), 1);
        test::click(test::child(*m_window, "saveAs"));
        test::chooseFile(*m_window, m_home->filePath("sigrun"));
        QTRY_VERIFY(QFile::exists(m_home->filePath("sigrun.json")));
        QCOMPARE(SavedFile::peek(m_home->filePath("sigrun.json")).reader.name, "Sigrun");
        QCOMPARE(m_window->session().path(), "");
    }

    void theChosenGameIsReviewed()
    {
        const auto* answer = test::child<Banner>(*test::child(*m_window, "review"), "answer");
        QCOMPARE(answer->headline(), "No prayer is on record");
        test::clickCell(list(), 1);
        QCOMPARE(answer->headline(), "Died, on turn 8,412");
    }

    void theReviewStandsInForAdviceOnceTheGameIsOver()
    {
        const Tool advice{.title = "Advice", .pages = {{"advice", "Advice", makePage<AdvicePage>, {}, true}}};
        m_window.emplace(QList{advice, gamesTool()}, Places{m_home->filePath("other.ini"), m_home->filePath("other")});
        test::activate(*m_window);
        const auto* page = test::child(*m_window, "advicePage");
        add("Ela", 300, Ending{Ending::Kind::Saved});
        QVERIFY(page->isVisible());
        add("Gruk", 300, Ending{Ending::Kind::Died});
        QVERIFY(!page->isVisible());
        test::click(test::child(*m_window, "startNew"));
        QVERIFY(page->isVisible());
    }

    void deletingAsksFirst()
    {
        test::clickCell(list(), 1);
        test::click(test::child(*m_window, "remove"));
        const QString question = test::answerMessage(*m_window, QMessageBox::Cancel);
        QVERIFY_HAS(question, "Sigrun");
        QCOMPARE(lines().size(), 2);
        test::click(test::child(*m_window, "remove"));
        test::answerMessage(*m_window, QMessageBox::Yes);
        QCOMPARE(lines().size(), 1);
        m_window->session().store().flush();
        QCOMPARE(GameList(m_home->path()).summaries().size(), 1);
    }
};

YENDOR_TEST(GamesPageTest)

} // namespace yendor::ui

#include "gamespagetest.moc"
