#pragma once

#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/game/game.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace yendor::test {

/// A game that is told from others by one number.
[[nodiscard]] inline Game gameAtTurn(int turn)
{
    Game game;
    game.staff.start.turn = turn;
    return game;
}

/// The message of the InputError that `attempt` throws; empty if it throws none.
template <typename Attempt>
[[nodiscard]] QString refusalOf(Attempt attempt)
{
    try {
        attempt();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

#ifdef Q_OS_UNIX

/// While it lives, no file of this process can grow past a few bytes: writes fail part way, as on a full disk.
class FullDisk
{
public:
    FullDisk()
        : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tiny{.rlim_cur = 200, .rlim_max = m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }

    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handler)(int);
    rlimit m_usual{};
};

/// While it lives, nothing can be made in the folder. Root may write anywhere, so it stands down for that long.
class ReadOnlyFolder
{
public:
    explicit ReadOnlyFolder(QString path)
        : m_path(std::move(path)), m_user(geteuid())
    {
        constexpr uid_t nobody = 65534;
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup
                                          | QFile::ReadOther | QFile::ExeOther);
        m_holds = m_user != 0 || seteuid(nobody) == 0;
    }

    ~ReadOnlyFolder()
    {
        std::ignore = seteuid(m_user);
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

    [[nodiscard]] bool holds() const { return m_holds; }

private:
    QString m_path;
    uid_t m_user;
    bool m_holds = false;
};

#endif

} // namespace yendor::test
