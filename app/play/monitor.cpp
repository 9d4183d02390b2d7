#include "app/play/monitor.h"

#include <cerrno>
#include <cstdio>

#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace yendor::app {
namespace {

constexpr int cannotRun = 126;
constexpr int notFound = 127;
constexpr auto cannotStart = "yendor-almanac: Cannot start the game";

[[noreturn]] void becomeCommand(char* const* command, int terminal, bool keysFromTerminal, const sigset_t& mask)
{
    setpgid(0, 0);
    tcsetpgrp(terminal, getpid());
    if (keysFromTerminal) {
        dup2(terminal, STDIN_FILENO);
    }
    dup2(terminal, STDOUT_FILENO);
    dup2(terminal, STDERR_FILENO);
    sigprocmask(SIG_SETMASK, &mask, nullptr);
    execvp(command[0], command);
    const int status = errno == ENOENT ? notFound : cannotRun;
    std::perror(cannotStart);
    _exit(status);
}

} // namespace

void monitorCommand(char* const* command, int terminal, bool keysFromTerminal, const sigset_t& mask)
{
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    std::signal(SIGCHLD, [](int) {}); // some systems drop a signal that has no handler, even if it is blocked
    const pid_t game = fork();
    if (game < 0) {
        std::perror(cannotStart);
        _exit(cannotRun);
    }
    if (game == 0) {
        becomeCommand(command, terminal, keysFromTerminal, mask);
    }
    setpgid(game, game);

    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    for (const int number : relayedSignals) {
        sigaddset(&awaited, number);
    }
    for (int number = 0;;) {
        if (sigwait(&awaited, &number) == 0 && number != SIGCHLD) {
            kill(-game, number);
        }
        for (int status = 0; waitpid(game, &status, WNOHANG | WUNTRACED) == game;) {
            if (!WIFSTOPPED(status)) {
                exitLike(status);
            }
            raise(SIGSTOP);
            kill(-game, SIGCONT);
        }
    }
}

void exitLike(int waitStatus)
{
    if (WIFEXITED(waitStatus)) {
        _exit(WEXITSTATUS(waitStatus));
    }
    const int number = WTERMSIG(waitStatus);
    const rlimit noCore{}; // ours would replace the game's
    setrlimit(RLIMIT_CORE, &noCore);
    std::signal(number, SIG_DFL);
    sigset_t fatal;
    sigemptyset(&fatal);
    sigaddset(&fatal, number);
    sigprocmask(SIG_UNBLOCK, &fatal, nullptr);
    raise(number);
    _exit(128 + number);
}

} // namespace yendor::app
