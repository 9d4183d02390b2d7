#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QWidget>

#include <algorithm>
#include <ctime>
#include <iostream>

#include <sys/resource.h>

/// What the measured processes share. Each prints its figures on one line, for the runner to read.
namespace yendor::bench {

/// Every measured window has this size.
inline constexpr QSize windowSize(1280, 800);

/// The most memory that this process has had resident, in MiB.
inline double peakMemory()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef Q_OS_DARWIN
    return static_cast<double>(usage.ru_maxrss) / 1024 / 1024;
#else
    return static_cast<double>(usage.ru_maxrss) / 1024;
#endif
}

inline double medianOf(QList<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// Handles the chain of posted events that leads from a change to the repaint.
inline void settle()
{
    for (int pass = 0; pass < 5; ++pass) {
        QCoreApplication::processEvents();
    }
}

/// The milliseconds from the start of `work` until all that it changed is repainted.
template <typename Work>
double timeOf(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    settle();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The milliseconds of processor time that `work` takes, on all threads together.
template <typename Work>
double cpuTimeOf(Work work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The median time of `work(round)`.
template <typename Work>
double usualTimeOf(int rounds, Work work)
{
    QList<double> times;
    for (int round = 0; round < rounds; ++round) {
        times << timeOf([&] { work(round); });
    }
    return medianOf(times);
}

/// Shows the window and returns once it has been painted.
inline void showUntilPainted(QWidget& window)
{
    struct PaintWatch : QObject {
        bool eventFilter(QObject*, QEvent* event) override
        {
            painted = painted || event->type() == QEvent::Paint;
            return false;
        }

        bool painted = false;
    } watch;
    // Not on the window, which gets no paint event if its children cover it.
    QCoreApplication::instance()->installEventFilter(&watch);
    window.resize(windowSize);
    window.show();
    while (!watch.painted) {
        QCoreApplication::processEvents();
    }
    for (int pass = 0; pass < 5; ++pass) { // as settle(), but with no timers
        QCoreApplication::sendPostedEvents();
    }
}

/// With the peak memory.
inline void report(double figure)
{
    std::cout << figure << ' ' << peakMemory() << '\n' << std::flush;
}

} // namespace yendor::bench
