#pragma once

#include "core/game/updatehero.h"
#include "tests/bench/measuring.h"
#include "tests/bench/workloads.h"
#include "ui/shell/follower.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/pastereader.h"
#include "ui/shell/workspace.h"
#include "ui/tools.h"

#include <QEventLoop>

/// The real window, as the measurements drive it.
namespace yendor::bench {

inline constexpr int rounds = 21;

inline void rest(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

inline void waitUntil(const std::function<bool()>& holds)
{
    while (!holds()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

class Subject : public ui::MainWindow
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

    /// Each round makes the first offering another corpse, which changes what the rows after it know.
    void editFirstOffering(int round)
    {
        editLedger([=](piety::Ledger& ledger) {
            const auto first = std::ranges::find_if(
                ledger.rows, [](const piety::Row& row) { return std::holds_alternative<piety::Offer>(row.event); });
            ledger.rows[first - ledger.rows.begin()].event =
                piety::Offer{freshCorpse(round % 2 == 0 ? "troll" : "owlbear", ledger.hero.versions)};
        });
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

    void readOnce(const QString& recording)
    {
        follower().readOnce(recording);
        waitUntil([this] { return follower().state() == ui::Follower::State::Idle; });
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
inline void autosave(const Task& task)
{
    Subject window(task);
    window.document().reset(playedGame(task.size - rounds - 1, task.version));
    window.close();
}

inline Game gameWithBothLists(const Task& task)
{
    Game game = playedGame(task.size, task.version);
    game.staff = timelineOf(task.size);
    return game;
}

} // namespace yendor::bench
