#include "ui/shell/quitsignals.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace yendor::ui {
namespace {

/// A handler may do next to nothing, so it wakes the event loop through a pipe.
std::array<int, 2>& signalPipe()
{
    static constinit std::array<int, 2> ends{};
    return ends;
}

void noteSignal(int)
{
    const int error = errno;
    std::ignore = write(signalPipe()[1], "!", 1);
    errno = error;
}

} // namespace

void quitOnSignals()
{
    if (pipe(signalPipe().data()) != 0) {
        return;
    }
    for (const int end : signalPipe()) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    auto* notifier = new QSocketNotifier(signalPipe()[0], QSocketNotifier::Read, QCoreApplication::instance());
    // Not quit(), which a dialog can refuse.
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [] { QCoreApplication::exit(); });

    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        struct sigaction action{};
        if (sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) { // as under nohup
            action.sa_handler = noteSignal;
            action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
            sigaction(number, &action, nullptr);
        }
    }
}

} // namespace yendor::ui

#else

void yendor::ui::quitOnSignals() {}

#endif
