#include "core/game/savedfile.h"
#include "tests/bench/measuring.h"
#include "tests/bench/staffsweep.h"
#include "tests/bench/workloads.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/pastereader.h"
#include "ui/shell/workspace.h"
#include "ui/tools.h"
#include "ui/widgets/tableview.h"

#include <QApplication>
#include <QEventLoop>

#include <ctime>

namespace yendor::bench {
namespace {

using ui::MainWindow;

void turnTo(const MainWindow& window, const QString& page)
{
    if (!window.workspace().follow({page})) {
        qFatal("There is no page %s", qPrintable(page));
    }
}

void rest(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

Game gameOf(int events)
{
    return {.piety = ledgerOf(events), .staff = timelineOf(events)};
}

/// Leaves a game and its ledger page behind, for `start` to restore.
void prepare(MainWindow& window, int events)
{
    window.document().reset(gameOf(events));
    turnTo(window, "piety.ledger");
    window.close();
    report(0, 0);
}

/// The gold goes to piety, so the edit changes later rows and the chart.
void editFirstRow(MainWindow& window)
{
    window.findChild<ui::TableView*>("rows")->setCurrentRow(1);
    const double time = bestTimeOf(41, [&](int round) {
        window.document().edit(
            "edit", [=](Game& game) { game.piety.rows.first().event = piety::Offer{piety::Gold{402 + 2 * round}}; });
    });
    report(time, 0);
}

/// Shows a game on a page again and again, as a different hero's each time so that no result can be reused.
void showList(MainWindow& window, const QString& page, Game game)
{
    turnTo(window, page);
    const double time = bestTimeOf(11, [&](int round) {
        game.piety.hero.piety = Range::exactly(round);
        game.staff.start.energy = round;
        window.document().reset(game);
    });
    report(time, peakMemory());
}

/// Until the page shows it. An empty game has nothing to paste.
void paste(MainWindow& window, int bytes)
{
    const QString text = historyOf(bytes);
    const double time = text.isEmpty() ? 0 : bestTimeOf(5, [&](int) {
        window.document().reset({});
        window.findChild<ui::PasteReader*>()->readText(text);
        settle();
        if (window.document().game().piety.rows.isEmpty()) {
            qFatal("The paste was refused");
        }
    });
    report(time, peakMemory());
}

void saveAndOpen(const QDir& folder, int events)
{
    Game game = gameOf(events);
    SavedFile file(folder.filePath("game.json"), folder.path());
    const double time = bestTimeOf(11, [&](int round) {
        game.staff.start.energy = round;
        file.write(game);
        game = file.read();
    });
    report(time, peakMemory());
}

/// Visits every page, lets things settle, then counts timer events and milliseconds of processor time for 3 seconds.
void idle(MainWindow& window)
{
    struct TimerCount : QObject {
        bool eventFilter(QObject*, QEvent* event) override
        {
            count += event->type() == QEvent::Timer ? 1 : 0;
            return false;
        }

        int count = -1; // one timer ends the rest
    } timers;
    QApplication::setCursorFlashTime(0); // the caret's blink is the platform's, not ours
    for (const ui::Tool& tool : window.workspace().tools()) {
        for (const ui::PageInfo& page : tool.pages) {
            turnTo(window, page.id);
            settle();
        }
    }
    turnTo(window, "piety.ledger");
    rest(std::chrono::seconds(5));

    qApp->installEventFilter(&timers);
    const std::clock_t before = std::clock();
    rest(std::chrono::seconds(3));
    report(timers.count, 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
}

void measureInWindow(const QString& what, const QDir& folder, int size)
{
    MainWindow window(ui::almanacTools(), {folder.filePath("settings.ini"), folder.path()});
    showUntilPainted(window);
    if (what == u"start") {
        if (window.document().game().piety.rows.size() != size) {
            qFatal("The game was not restored");
        }
        report(0, peakMemory());
    } else if (what == u"prepare") {
        prepare(window, size);
    } else if (what == u"edit") {
        editFirstRow(window);
    } else if (what == u"ledger") {
        showList(window, "piety.ledger", {.piety = ledgerOf(size)});
    } else if (what == u"timeline") {
        showList(window, "staff.timeline", {.staff = timelineOf(size)});
    } else if (what == u"paste") {
        paste(window, size);
    } else if (what == u"idle") {
        idle(window);
    }
}

} // namespace
} // namespace yendor::bench

/// `bench_subject WHAT FOLDER SIZE`: one measurement of the product, in a process of its own.
int main(int argc, char* argv[])
{
    namespace bench = yendor::bench;
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QString what = arguments.value(1);
    if (what == u"sweep") {
        bench::report(bench::timeOf(bench::sweepStaffRules), bench::timeOf(bench::simulateStaffRule));
    } else if (what == u"file") {
        bench::saveAndOpen(arguments.value(2), arguments.value(3).toInt());
    } else {
        bench::measureInWindow(what, arguments.value(2), arguments.value(3).toInt());
    }
}
