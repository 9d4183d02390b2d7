#include "core/common/inputerror.h"
#include "tests/support/pagetesting.h"

#include <QCheckBox>
#include <QSignalSpy>

namespace yendor::ui {
namespace {

class RulesPage : public Page
{
public:
    explicit RulesPage(GameDocument& document)
        : Page(document), box(new QCheckBox("Published", this))
    {
        connect(box, &QCheckBox::toggled, this, [this](bool on) {
            edit("switch", [=](Game& game) { game.rules = on ? Rules::Published : Rules::Game; });
        });
    }

    QCheckBox* box;
    int refreshes = 0;

protected:
    void refresh() override
    {
        ++refreshes;
        box->toggle(); // a widget that passes through a wrong value must not edit the game
        box->setChecked(game().rules == Rules::Published);
    }
};

GameDocument::Change versionChange(GameVersion version)
{
    return [version](Game& game) { game.version = version; };
}

} // namespace

class PageTest : public QObject
{
    Q_OBJECT

private slots:
    void editsAreUndoneAndRedone()
    {
        const test::ShownPage<RulesPage> shown;
        test::click(shown.page.box);
        QCOMPARE(shown.game().rules, Rules::Published);
        QCOMPARE(shown.document.undoStack().count(), 1);

        shown.document.undoStack().undo();
        QVERIFY(!shown.page.box->isChecked());
        shown.document.undoStack().redo();
        QVERIFY(shown.page.box->isChecked());
        QCOMPARE(shown.page.refreshes, 4);
    }

    void hiddenPageRefreshesOnceWhenShown()
    {
        test::ShownPage<RulesPage> shown;
        shown.page.hide();
        shown.document.edit("one", versionChange(GameVersion::FiqHack));
        shown.document.reset({.rules = Rules::Published});
        QCOMPARE(shown.page.refreshes, 1);
        shown.page.show();
        QCOMPARE(shown.page.refreshes, 2);
        QVERIFY(shown.page.box->isChecked());
    }

    void editsWithOneKeyShareAStep()
    {
        GameDocument document;
        const QSignalSpy changes(&document, &GameDocument::changed);
        document.edit("a", versionChange(GameVersion::NetHack343), "version");
        document.edit("b", versionChange(GameVersion::NetHack367), "version");
        QCOMPARE(document.undoStack().count(), 1);
        QCOMPARE(document.undoStack().undoText(), "b");

        document.edit("c", versionChange(GameVersion::NetHack322), "version");
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(document.game() == Game());
        QCOMPARE(changes.size(), 3);
    }

    void undoGivesBackEachStateOfTheLedger()
    {
        GameDocument document;
        QList<Game> states{document.game()};
        const auto edit = [&](const std::function<void(piety::Rows&)>& change) {
            document.edit("edit", [&](Game& game) { change(game.piety.rows); });
            states << document.game();
        };
        const auto add = [&](int turn) { edit([turn](auto& rows) { rows << piety::Row{turn, piety::Wish{}}; }); };
        add(1);
        add(2);
        add(3);
        document.undoStack().undo();
        states.removeLast();
        add(4);
        edit([](auto& rows) { rows.removeAt(0); });
        add(5);
        for (const int step : {0, 5, 2, 4, 1, 3}) {
            document.undoStack().setIndex(step);
            QVERIFY(document.game() == states[step]);
        }
    }

    void changesAreSignalledPastTheUndoLimit()
    {
        GameDocument document;
        const QSignalSpy changes(&document, &GameDocument::changed);
        for (int step = 0; step < 250; ++step) {
            document.edit("flip", versionChange(static_cast<GameVersion>(1 + step % 2)));
        }
        QCOMPARE(changes.size(), 250);
    }

    void resetIsSignalledWithOrWithoutHistory()
    {
        GameDocument document;
        const QSignalSpy changes(&document, &GameDocument::changed);
        document.reset({.rules = Rules::Published});
        QCOMPARE(changes.size(), 1);
        document.edit("one", versionChange(GameVersion::FiqHack));
        document.reset({});
        QCOMPARE(changes.size(), 3);
        QVERIFY(!document.undoStack().canUndo());
    }

    void refusedOrEmptyEditLeavesNoStep()
    {
        GameDocument document;
        const QSignalSpy refusals(&document, &GameDocument::refused);
        QVERIFY(!document.edit("nothing", [](Game&) {}));
        QVERIFY(!document.edit("too much", [](Game& game) {
            game.rules = Rules::Published;
            throw InputError("The limit is 3.");
        }));
        QVERIFY(document.game() == Game());
        QCOMPARE(document.undoStack().count(), 0);
        QCOMPARE(refusals.value(0).value(0), "The limit is 3.");
    }
};

YENDOR_TEST(PageTest)

} // namespace yendor::ui

#include "pagetest.moc"
