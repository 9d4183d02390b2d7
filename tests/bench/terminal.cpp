#include "tests/bench/terminal.h"

#include "core/game/recordingreader.h"
#include "tests/bench/measuring.h"

#include <QProcess>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <vterm.h>

namespace yendor::bench {
namespace {

constexpr auto echoingGame = "stty raw -echo; printf %s '>'; exec cat";

double echoThrough(const QString& program, const QStringList& arguments)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (grantpt(master) != 0 || unlockpt(master) != 0) {
        qFatal("No pseudo-terminal is to be had");
    }
    QProcess recorder;
    recorder.setChildProcessModifier([slave = open(ptsname(master), O_RDWR | O_NOCTTY)] {
        setsid();
        ioctl(slave, TIOCSCTTY, 0);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
            dup2(slave, stream);
        }
    });
    recorder.start(program, arguments);
    if (!recorder.waitForStarted()) {
        qFatal("Cannot start %s", qPrintable(program));
    }
    const auto await = [master](char wanted) {
        for (char got = 0; ::read(master, &got, 1) == 1 && got != wanted;) {
        }
    };
    await('>');
    QList<double> times;
    QElapsedTimer timer;
    while (times.size() < 501) {
        usleep(500); // as between keys, all are asleep again
        timer.start();
        std::ignore = write(master, "k", 1);
        await('k');
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    recorder.kill();
    recorder.waitForFinished();
    return medianOf(times);
}

} // namespace

double readRecording(const Task& task)
{
    return cpuTimeOf([&] {
        if (const auto update = read::RecordingReader(task.recording()).read({}); !update.problem.isEmpty()) {
            qFatal("%s", qPrintable(update.problem));
        }
    });
}

double drawRecording(const Task& task)
{
    std::string output;
    QFile file(task.recording());
    read::Container().feed(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray(),
                           [&](QByteArrayView piece) { output.append(piece.begin(), piece.end()); });
    const std::unique_ptr<VTerm, void (*)(VTerm*)> terminal(vterm_new(50, 160), vterm_free);
    vterm_set_utf8(terminal.get(), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal.get()), 1);
    return cpuTimeOf([&] {
        constexpr std::size_t pieceSize = 4096;
        for (std::size_t start = 0; start < output.size(); start += pieceSize) {
            vterm_input_write(terminal.get(), output.data() + start, std::min(pieceSize, output.size() - start));
        }
    });
}

double echoThroughPlay(const Task& task)
{
    return echoThrough(QCoreApplication::applicationDirPath() + "/yendor-almanac",
                       {"play", "--no-window", "--record", task.recording(), "--", "sh", "-c", echoingGame});
}

double echoThroughScript(const Task& task)
{
    return echoThrough("script", {"--quiet", "--flush", "--command", echoingGame, task.recording()});
}

} // namespace yendor::bench
