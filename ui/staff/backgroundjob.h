#pragma once

#include "core/staff/chargeproblem.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QProgressBar>
#include <QtConcurrentRun>

namespace yendor::ui::staffpage {

/// Runs one computation at a time off the interface thread. Starting another, or destroying the job, cancels it.
/// The progress bar appears only once a computation has gone on long enough to be noticed.
template <typename Result>
class BackgroundJob
{
public:
    /// Holds what it needs by value, and gives nothing if it was told to stop.
    using Work = std::function<std::optional<Result>(const staff::Progress&)>;

    /// `slow` is called when the bar appears, and `done` with each result that is still wanted.
    BackgroundJob(QProgressBar* bar, const std::function<void()>& slow, const std::function<void(const Result&)>& done)
    {
        bar->hide();
        bar->setRange(0, steps);
        QObject::connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, bar, [=](int value) {
            bar->setValue(value);
            if (value > 0 && bar->isHidden()) {
                bar->show();
                slow();
            }
        });
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, bar, [=, this] {
            if (!m_watcher.isCanceled()) {
                bar->hide();
                done(m_watcher.result());
            }
        });
    }

    ~BackgroundJob() { m_watcher.cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    void start(Work work)
    {
        m_watcher.cancel();
        m_watcher.setFuture(QtConcurrent::run([work = std::move(work)](QPromise<Result>& promise) {
            QElapsedTimer clock;
            clock.start();
            const auto result = work([&](double share) {
                if (clock.hasExpired(noticeableMilliseconds)) {
                    promise.setProgressValue(std::max(1, qRound(share * steps)));
                }
                return !promise.isCanceled();
            });
            if (result) {
                promise.addResult(*result);
            }
        }));
    }

private:
    static constexpr int steps = 1000;
    static constexpr int noticeableMilliseconds = 150;

    QFutureWatcher<Result> m_watcher;
};

} // namespace yendor::ui::staffpage
