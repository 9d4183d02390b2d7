#include "app/play/passthrough.h"

#include "app/play/monitor.h"
#include "app/play/recorder.h"

#include <cerrno>
#include <optional>
#include <system_error>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#if __has_include(<pty.h>)
#include <pty.h>
#elif __has_include(<libutil.h>)
#include <libutil.h>
#else
#include <util.h>
#endif

namespace yendor::app {
namespace {

/// A handler writes its signal's number here, to be dealt with in the loop.
std::array<int, 2> signalPipe{-1, -1};

void noteSignal(int number)
{
    const int interrupted = errno;
    const auto byte = static_cast<char>(number);
    std::ignore = write(signalPipe[1], &byte, 1);
    errno = interrupted;
}

void catchSignal(int number)
{
    struct sigaction action = {};
    action.sa_handler = noteSignal;
    sigaction(number, &action, nullptr);
}

void mustWork(bool worked)
{
    if (!worked) {
        throw std::system_error(errno, std::generic_category());
    }
}

bool isPassingError()
{
    return errno == EINTR || errno == EAGAIN;
}

/// The player's terminal, which is raw while the game has it.
class PlayerTerminal
{
public:
    PlayerTerminal() = default;
    ~PlayerTerminal() { restore(); }
    Q_DISABLE_COPY_MOVE(PlayerTerminal)

    [[nodiscard]] static std::optional<termios> modes()
    {
        termios modes{};
        return tcgetattr(STDIN_FILENO, &modes) == 0 ? std::optional(modes) : std::nullopt;
    }

    [[nodiscard]] static winsize size()
    {
        winsize size{};
        if (ioctl(STDIN_FILENO, TIOCGWINSZ, &size) != 0) {
            ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
        }
        return size;
    }

    [[nodiscard]] static bool belongsToAnotherJob()
    {
        const pid_t foreground = tcgetpgrp(STDIN_FILENO);
        return foreground > 0 && foreground != getpgrp();
    }

    /// A background job stops here. Returns false if a signal came meanwhile.
    bool makeRaw()
    {
        if (tcdrain(STDIN_FILENO) != 0 && errno == EINTR) {
            return false;
        }
        if (!m_usual) {
            m_usual = modes();
        }
        if (m_usual) {
            termios raw = *m_usual;
            cfmakeraw(&raw);
            set(raw);
        }
        return true;
    }

    void restore()
    {
        if (m_usual && !belongsToAnotherJob()) {
            set(*m_usual);
        }
        m_usual.reset();
    }

private:
    static void set(const termios& modes)
    {
        while (tcsetattr(STDIN_FILENO, TCSADRAIN, &modes) != 0 && errno == EINTR) {
        }
    }

    std::optional<termios> m_usual;
};

class Relay
{
public:
    Relay(int master, pid_t monitor, bool hasKeys, Recorder& recorder)
        : m_master(master), m_monitor(monitor), m_hasKeys(hasKeys), m_recorder(recorder)
    {
    }

    int run()
    {
        resume(false);
        while (!m_status) {
            std::array<pollfd, 3> waits{{
                {signalPipe[0], POLLIN, 0},
                {m_master, static_cast<short>(m_keys.isEmpty() ? POLLIN : POLLIN | POLLOUT), 0},
                {m_hasKeys && !m_resuming && m_keys.isEmpty() ? STDIN_FILENO : -1, POLLIN, 0},
            }};
            if (poll(waits.data(), waits.size(), -1) < 0) {
                continue;
            }
            if (waits[2].revents != 0) {
                takeKeys();
            }
            passKeys();
            passOutput();
            handleSignals();
        }
        return *m_status;
    }

private:
    void takeKeys()
    {
        const ssize_t size = read(STDIN_FILENO, m_buffer.data(), m_buffer.size());
        if (size > 0) {
            m_keys.append(m_buffer.data(), size);
        } else if (size == 0 || !isPassingError()) {
            m_hasKeys = false;
            hangUp();
        }
    }

    /// Tells the game that its player has gone. NetHack then saves.
    void hangUp()
    {
        if (!std::exchange(m_hungUp, true)) {
            kill(m_monitor, SIGHUP);
        }
    }

    void passKeys()
    {
        if (!m_keys.isEmpty()) {
            const ssize_t size = write(m_master, m_keys.constData(), static_cast<size_t>(m_keys.size()));
            m_keys.remove(0, size >= 0 || isPassingError() ? std::max<ssize_t>(size, 0) : m_keys.size());
        }
    }

    /// Returns whether there was any. With nobody to show it to, it is still read, so that the game can finish.
    bool passOutput()
    {
        const ssize_t size = read(m_master, m_buffer.data(), m_buffer.size());
        if (size <= 0) {
            return false;
        }
        const QByteArrayView output(m_buffer.data(), size);
        for (QByteArrayView left = output; !left.isEmpty();) {
            const ssize_t shown = write(STDOUT_FILENO, left.data(), static_cast<size_t>(left.size()));
            if (shown >= 0) {
                left = left.sliced(shown);
            } else if (isPassingError()) {
                pollfd room{STDOUT_FILENO, POLLOUT, 0};
                poll(&room, 1, -1);
            } else {
                if (errno == EPIPE) {
                    hangUp();
                }
                break;
            }
        }
        m_recorder.add(output);
        return true;
    }

    void passLastOutput()
    {
        constexpr int mostReads = 256; // something that the game left running may never fall silent
        for (int reads = 0; reads < mostReads && passOutput(); ++reads) {
        }
    }

    void passSize()
    {
        const winsize size = PlayerTerminal::size();
        m_recorder.noteSize(size.ws_row, size.ws_col);
        ioctl(m_master, TIOCSWINSZ, &size);
    }

    void handleSignals()
    {
        bool any = false;
        bool relayed = false;
        for (char number = 0; !m_status && read(signalPipe[0], &number, 1) == 1; any = true) {
            switch (number) {
            case SIGCHLD: checkOnGame(); break;
            case SIGCONT: m_resuming = true; break;
            case SIGWINCH: passSize(); break;
            default: relayed = kill(m_monitor, number) == 0;
            }
        }
        if (any && m_resuming && !m_status) {
            resume(relayed);
        }
    }

    /// Takes the terminal, and lets the game go on. A background job that was sent a signal, as by `kill %1`, does
    /// without the terminal: waiting for it would stop the job again before the game had acted on the signal.
    void resume(bool signalled)
    {
        m_signalled = (m_signalled || signalled) && PlayerTerminal::belongsToAnotherJob();
        if (!m_signalled) {
            if (!m_terminal.makeRaw()) {
                return;
            }
            m_resuming = false;
            passSize();
        }
        kill(m_monitor, SIGCONT);
    }

    void checkOnGame()
    {
        for (int status = 0; waitpid(m_monitor, &status, WNOHANG | WUNTRACED) == m_monitor;) {
            passLastOutput();
            if (!WIFSTOPPED(status)) {
                m_status = status;
                return;
            }
            m_terminal.restore();
            std::signal(SIGTSTP, SIG_DFL);
            kill(0, SIGTSTP); // the whole job, as the suspend key does, for a script may have started us
            catchSignal(SIGTSTP);
            m_resuming = true;
        }
    }

    int m_master;
    pid_t m_monitor;
    bool m_hasKeys;
    bool m_hungUp = false;
    /// The terminal has yet to be taken, at the start or after a stop.
    bool m_resuming = true;
    /// A signal has been passed on since the job went to the background.
    bool m_signalled = false;
    Recorder& m_recorder;
    PlayerTerminal m_terminal;
    QByteArray m_keys;
    std::array<char, 16384> m_buffer{};
    std::optional<int> m_status;
};

} // namespace

int passThrough(QByteArrayList command, Recorder& recorder)
{
    std::vector<char*> words;
    for (QByteArray& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);

    auto modes = PlayerTerminal::modes();
    winsize size = PlayerTerminal::size(); // NOLINT(misc-const-correctness): Apple's openpty() takes no const
    int master = -1;
    int slave = -1; // stays open here, so that the master never reads as hung up
    mustWork(openpty(&master, &slave, nullptr, modes ? &*modes : nullptr, &size) == 0);
    mustWork(pipe(signalPipe.data()) == 0);
    for (const int descriptor : {master, signalPipe[0], signalPipe[1]}) {
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
    }
    fcntl(slave, F_SETFD, FD_CLOEXEC);

    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    const pid_t monitor = fork();
    if (monitor == 0) {
        for (const int descriptor : {master, signalPipe[0], signalPipe[1]}) {
            close(descriptor);
        }
        monitorCommand(words.data(), slave, modes.has_value(), usual);
    }
    if (monitor > 0) {
        for (const int number : relayedSignals) {
            catchSignal(number);
        }
        for (const int number : {SIGCHLD, SIGCONT, SIGWINCH}) {
            catchSignal(number);
        }
        std::signal(SIGPIPE, SIG_IGN);
        std::signal(SIGXFSZ, SIG_IGN);
        recorder.start(); // its thread inherits the mask, and so takes no signal
    }
    sigprocmask(SIG_SETMASK, &usual, nullptr);
    mustWork(monitor > 0);
    return Relay(master, monitor, modes.has_value(), recorder).run();
}

} // namespace yendor::app
