#pragma once

#include <QProcess>
#include <QTest>

#include <array>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace yendor::test {

/// A player's terminal, with a shell script running in it. The script finds the program in $ALMANAC.
class PseudoTerminal
{
public:
    PseudoTerminal(const QString& script, const QString& folder)
        : m_master(posix_openpt(O_RDWR | O_NOCTTY))
    {
        grantpt(m_master);
        unlockpt(m_master);
        fcntl(m_master, F_SETFL, O_NONBLOCK);
        fcntl(m_master, F_SETFD, FD_CLOEXEC);
        m_slave = open(ptsname(m_master), O_RDWR | O_NOCTTY | O_CLOEXEC);
        resize(24, 80);

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("ALMANAC", YENDOR_PROGRAM);
        environment.insert("XDG_DATA_HOME", folder);
        environment.insert("XDG_CONFIG_HOME", folder);
        m_shell.setProcessEnvironment(environment);
        m_shell.setWorkingDirectory(folder);
        m_shell.setChildProcessModifier([slave = m_slave] {
            setsid();
            ioctl(slave, TIOCSCTTY, 0);
            for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
                dup2(slave, stream);
            }
        });
        m_shell.start("/bin/sh", {"-c", script});
        m_shell.waitForStarted();
    }

    ~PseudoTerminal()
    {
        hangUp();
        m_shell.waitForFinished();
        close(m_slave);
    }

    Q_DISABLE_COPY_MOVE(PseudoTerminal)

    void type(QByteArrayView keys) const { std::ignore = write(m_master, keys.data(), size_t(keys.size())); }

    void resize(unsigned short rows, unsigned short columns) const
    {
        const winsize size{rows, columns, 0, 0};
        ioctl(m_master, TIOCSWINSZ, &size);
    }

    void hangUp() { close(std::exchange(m_master, -1)); }

    /// Waits until the text has been shown.
    [[nodiscard]] bool shows(QByteArrayView text)
    {
        constexpr int patience = 60'000;
        const auto isShown = [&] {
            std::array<char, 4096> buffer{};
            for (ssize_t size = 0; (size = ::read(m_master, buffer.data(), buffer.size())) > 0;) {
                m_shown.append(buffer.data(), size);
            }
            return m_shown.contains(text);
        };
        if (!QTest::qWaitFor(isShown, patience)) {
            qWarning("The terminal shows: %s", m_shown.right(2000).constData());
            return false;
        }
        return true;
    }

    [[nodiscard]] const QByteArray& shown() const { return m_shown; }

    [[nodiscard]] bool isRaw() const
    {
        termios modes{};
        tcgetattr(m_slave, &modes);
        return (modes.c_lflag & (ICANON | ECHO)) == 0;
    }

    [[nodiscard]] QProcess& shell() { return m_shell; }

private:
    int m_master;
    int m_slave = -1;
    QProcess m_shell;
    QByteArray m_shown;
};

} // namespace yendor::test
