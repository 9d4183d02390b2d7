#include "tests/bench/inwindow.h"

#include "core/storage/gamelist.h"
#include "core/storage/savedfile.h"
#include "tests/bench/subjectwindow.h"
#include "ui/tables/tableview.h"

#include <QAbstractButton>
#include <QAbstractEventDispatcher>
#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>

namespace yendor::bench {
namespace {

using namespace std::chrono_literals;

constexpr int usualEvents = 300;

void press(QObject* widget, int key, const QString& text = {})
{
    QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, text);
    QCoreApplication::sendEvent(widget, &event);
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
    auto* rows = window.workspace().currentPage()->findChild<ui::TableView*>("rows");
    rows->setCurrentRow(0);
    emit rows->clicked(rows->model()->index(0, 0)); // which unfolds the run, so that the row is in view

    return usualTimeOf(rounds, [&](int round) { window.editFirstOffering(round); });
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

/// From the choice of a recording until its review is painted.
double review(const Task& task)
{
    Subject window(task);
    window.turnTo("games");
    return timeOf([&] { window.readOnce(task.recording()); });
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
        {"review", {review, writeRecording}},
        {"idle", {idle, autosave}},
        {"waiting", {waitForKey, autosave}},
    };
}

} // namespace yendor::bench
