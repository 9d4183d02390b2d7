#include "core/storage/savedfile.h"
#include "tests/bench/inwindow.h"
#include "tests/bench/subjectwindow.h"
#include "ui/shell/filecommands.h"

#include <QThreadPool>

namespace yendor::bench {
namespace {

using namespace std::chrono_literals;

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
    return longestStallOf([&] { window.editFirstOffering(0); });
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
    return longestStallOf([&] { window.readOnce(task.recording()); });
}

} // namespace

QMap<QString, Measurement> stallMeasurements()
{
    const auto longTimeline = [](const Task& task) {
        return stallOfShowing(task, "staff.simulator", {.staff = timelineOf(task.size)});
    };
    const auto save = [](const Task& task) {
        SavedFile(task.folder.filePath("game.json"), task.folder.path()).write(gameWithBothLists(task));
    };
    return {
        {"stall-paste", {stallOfPaste}},
        {"stall-open", {stallOfOpening, save}},
        {"stall-edit", {stallOfEdit, autosave}},
        {"stall-timeline", {longTimeline}},
        {"stall-recording", {stallOfRecording, writeRecording}},
        {"stall-plan", {stallOfPlan}},
    };
}

} // namespace yendor::bench
