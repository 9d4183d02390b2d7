#include "tests/bench/inwindow.h"

#include "core/game/updatehero.h"
#include "core/storage/gamelist.h"
#include "core/storage/savedfile.h"
#include "tests/bench/measuring.h"
#include "ui/shell/filecommands.h"
#include "ui/shell/follower.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/pastereader.h"
#include "ui/shell/workspace.h"
#include "ui/tables/tableview.h"
#include "ui/tools.h"

#include <QAbstractButton>
#include <QAbstractEventDispatcher>
#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>
#include <QThreadPool>

namespace yendor::bench {
namespace {

using namespace std::chrono_literals;
using ui::Follower;
using ui::MainWindow;

constexpr int rounds = 21;
constexpr int usualEvents = 300;

void rest(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

void waitUntil(const std::function<bool()>& holds)
{
    while (!holds()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void press(QObject* widget, int key, const QString& text = {})
{
    QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, text);
    QCoreApplication::sendEvent(widget, &event);
}

class Subject : public MainWindow
{
public:
    explicit Subject(const Task& task)
        : MainWindow(ui::almanacTools(), {task.folder.filePath("settings.ini"), task.folder.path()})
    {
        showUntilPainted(*this);
    }

    [[nodiscard]] const Game& game() { return document().game(); }

    /// Until no progress bar stands in for the pages.
    void finish()
    {
        waitUntil([this] { return workspace().isVisible(); });
    }

    void turnTo(const QString& page)
    {
        finish();
        if (!workspace().follow({page})) {
            qFatal("There is no page %s", qPrintable(page));
        }
        settle();
    }

    void editLedger(const std::function<void(piety::Ledger&)>& change)
    {
        document().edit("edit", [&](Game& edited) { yendor::editLedger(edited, change); });
        finish();
    }

    /// Each round offers another corpse, which changes what the rows after it know.
    void editFirstRow(int round)
    {
        editLedger([=](piety::Ledger& ledger) { ledger.rows.first().event = ledger.rows.at(2 + round % 2 * 2).event; });
    }

    void paste(const QString& text)
    {
        findChild<ui::PasteReader*>()->readText(text);
        finish();
        if (game().piety.rows.isEmpty()) {
            qFatal("The paste was refused");
        }
    }

    /// Until the window has the question that the game asks, if any.
    void draw(QFile& recording, const QByteArray& question)
    {
        recording.write(drawingOf(game().version.shown(), game().piety.now, question));
        recording.flush();
        waitUntil([&] { return game().bookmark.bytes == recording.size(); });
        if (game().bookmark.question.isEmpty() != question.isEmpty() || game().piety.rows.size() < 100) {
            qFatal("The screen was misread");
        }
    }

    void follow(QFile& recording)
    {
        finish();
        std::ignore = recording.open(QIODevice::WriteOnly);
        follower().follow(recording.fileName());
        draw(recording, {});
    }
};

/// Leaves a game in the autosave, with room for the rows that the rounds may add.
void autosave(const Task& task)
{
    Subject window(task);
    window.document().reset(playedGame(task.size - rounds - 1, task.version));
    window.close();
}

Game gameWithBothLists(const Task& task)
{
    Game game = playedGame(task.size, task.version);
    game.staff = timelineOf(task.size);
    return game;
}

/// The runner times the report, which comes once the answer is up.
double start(const Task& task)
{
    Subject window(task);
    if (!window.workspace().isVisible()) {
        window.finish();
        settle();
    }
    report(0);
    std::_Exit(EXIT_SUCCESS);
}

/// The task's size is the number of games.
void fillList(const Task& task)
{
    const GameList list(task.folder.path());
    const Game game = playedGame(usualEvents, task.version);
    for (int count = 1; count < task.size; ++count) {
        std::ignore = list.write({.id = list.newId(), .game = game});
    }
    autosave({task.folder, usualEvents, task.version});
}

double keyOnPlanner(const Task& task)
{
    Subject window(task);
    window.editLedger([](piety::Ledger& ledger) { ledger.pack = packOf(12); });
    window.turnTo("piety.planner");
    auto* turn = window.workspace().currentPage()->findChild<QSpinBox*>("turn");
    return usualTimeOf(rounds, [&](int) { press(turn, Qt::Key_Up); });
}

double keyOnSimulator(const Task& task)
{
    Subject window(task);
    window.document().reset({.staff = timelineOf(task.size)});
    window.turnTo("staff.simulator");
    auto* wait = window.workspace().currentPage()->findChild<QAbstractButton*>("wait");
    return usualTimeOf(rounds, [&](int) { wait->click(); });
}

double append(const Task& task)
{
    Subject window(task);
    window.turnTo("piety.ledger");
    return usualTimeOf(rounds, [&](int) {
        window.editLedger([](piety::Ledger& ledger) { ledger.append({ledger.now, ledger.rows.first().event}); });
    });
}

double changeTurn(const Task& task)
{
    Subject window(task);
    window.turnTo("piety.ledger");
    auto* turn = window.workspace().currentPage()->findChild<QSpinBox*>("turn");
    return usualTimeOf(rounds, [&](int) { press(turn, Qt::Key_Up); });
}

double search(const Task& task)
{
    Subject window(task);
    window.finish();
    window.findChild<QAction*>("search")->trigger();
    settle();
    auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>();
    const QString text = "soldier ant";
    return usualTimeOf(static_cast<int>(text.size()), [&](int round) { press(field, 0, text.at(round)); });
}

double edit(const Task& task)
{
    Subject window(task);
    window.turnTo("piety.ledger");
    window.workspace().currentPage()->findChild<ui::TableView*>("rows")->setCurrentRow(0);
    return usualTimeOf(rounds, [&](int round) { window.editFirstRow(round); });
}

double alert(const Task& task)
{
    Subject window(task);
    QFile recording(task.recording());
    window.follow(recording);
    QList<double> times;
    while (times.size() < rounds) {
        rest(20ms);
        times << timeOf([&] { window.draw(recording, "Are you sure you want to pray? [yn] (n) "); });
        window.draw(recording, {});
    }
    return medianOf(times);
}

/// As a different hero's each time, so that no result can be reused.
double show(const Task& task, const QString& page, Game game)
{
    Subject window(task);
    window.turnTo(page);
    return usualTimeOf(5, [&](int round) {
        game.piety.hero.turn -= 1;
        game.staff.start.energy = round;
        window.document().reset(game);
        window.finish();
    });
}

double paste(const Task& task)
{
    Subject window(task);
    const QString text = historyOf(task.size, task.version);
    return usualTimeOf(3, [&](int) {
        window.document().reset({});
        window.paste(text);
    });
}

double saveAndOpen(const Task& task)
{
    Game game = gameWithBothLists(task);
    SavedFile file(task.folder.filePath("game.json"), task.folder.path());
    return usualTimeOf(5, [&](int round) {
        game.staff.start.energy = round;
        file.write(game);
        game = file.read();
    });
}

/// The longest that the interface thread is away from its events during `work`, and the autosave after it.
double longestStallOf(const std::function<void()>& work)
{
    qint64 longest = 0;
    QElapsedTimer sinceBeat;
    QTimer heart;
    heart.callOnTimeout([&] {
        longest = std::max(longest, sinceBeat.nsecsElapsed());
        sinceBeat.start();
    });
    heart.start(1ms);
    sinceBeat.start();
    work();
    rest(1s);
    return static_cast<double>(longest) / 1e6;
}

double stallOfPaste(const Task& task)
{
    Subject window(task);
    const QString text = historyOf(task.size, task.version);
    return longestStallOf([&] { window.paste(text); });
}

double stallOfOpening(const Task& task)
{
    Subject window(task);
    window.turnTo("piety.ledger");
    return longestStallOf([&] {
        window.findChild<ui::FileCommands*>()->openPath(task.folder.filePath("game.json"));
        waitUntil([&] { return !window.game().piety.rows.isEmpty(); });
        window.finish();
    });
}

double stallOfEdit(const Task& task)
{
    Subject window(task);
    window.turnTo("piety.ledger");
    return longestStallOf([&] { window.editFirstRow(0); });
}

double stallOfShowing(const Task& task, const QString& page, const Game& game)
{
    Subject window(task);
    window.turnTo(page);
    return longestStallOf([&] {
        window.document().reset(game);
        window.finish();
        while (!QThreadPool::globalInstance()->waitForDone(0)) {
            rest(10ms);
        }
    });
}

double stallOfPlan(const Task& task)
{
    Game game = playedGame(0, task.version);
    game.piety.pack = packOf(task.size);
    return stallOfShowing(task, "piety.planner", game);
}

double stallOfRecording(const Task& task)
{
    Subject window(task);
    return longestStallOf([&] {
        window.follower().readOnce(task.recording());
        waitUntil([&] { return window.follower().state() == Follower::State::Idle; });
    });
}

/// How often the event loop wakes in 3 seconds, once things have settled.
double wakesAtRest()
{
    QApplication::setCursorFlashTime(0); // the caret's blink is the platform's, not ours
    rest(5s);
    int sleeps = 0;
    const QObject counter;
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, &counter,
                     [&] { ++sleeps; });
    const auto sleepsIn = [&](std::chrono::milliseconds time) {
        sleeps = 0;
        rest(time);
        return sleeps;
    };
    const int toEndARest = sleepsIn(2ms);
    return std::max(0, sleepsIn(3s) - toEndARest);
}

double idle(const Task& task)
{
    Subject window(task);
    for (const ui::Tool& tool : window.workspace().tools()) {
        for (const ui::PageInfo& page : tool.pages) {
            window.turnTo(page.id);
        }
    }
    return wakesAtRest();
}

double waitForKey(const Task& task)
{
    Subject window(task);
    QFile recording(task.recording());
    window.follow(recording);
    return wakesAtRest();
}

} // namespace

QMap<QString, Measurement> windowMeasurements()
{
    const auto ledger = [](const Task& task) {
        return show(task, "piety.ledger", playedGame(task.size, task.version));
    };
    const auto timeline = [](const Task& task) {
        return show(task, "staff.simulator", {.staff = timelineOf(task.size)});
    };
    const auto longTimeline = [](const Task& task) {
        return stallOfShowing(task, "staff.simulator", {.staff = timelineOf(task.size)});
    };
    const auto save = [](const Task& task) {
        SavedFile(task.folder.filePath("game.json"), task.folder.path()).write(gameWithBothLists(task));
    };
    return {
        {"start", {start, autosave}},
        {"list", {start, fillList}},
        {"planner", {keyOnPlanner, autosave}},
        {"simulator", {keyOnSimulator}},
        {"append", {append, autosave}},
        {"turn", {changeTurn, autosave}},
        {"search", {search, autosave}},
        {"edit", {edit, autosave}},
        {"alert", {alert, autosave}},
        {"ledger", {ledger}},
        {"timeline", {timeline}},
        {"paste", {paste}},
        {"file", {saveAndOpen}},
        {"stall-paste", {stallOfPaste}},
        {"stall-open", {stallOfOpening, save}},
        {"stall-edit", {stallOfEdit, autosave}},
        {"stall-timeline", {longTimeline}},
        {"stall-recording", {stallOfRecording, writeRecording}},
        {"stall-plan", {stallOfPlan}},
        {"idle", {idle, autosave}},
        {"waiting", {waitForKey, autosave}},
    };
}

} // namespace yendor::bench
