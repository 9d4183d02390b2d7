#pragma once

#include <QByteArrayList>
#include <QStringList>

#include <iosfwd>

namespace yendor::app {

/// Exit statuses.
enum Status { Success = 0, Refused = 1, BadUsage = 2 };

struct Terminal {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// The arguments as the system gave them, for `play` to pass on. Left out, they are taken to have been UTF-8.
    QByteArrayList argumentBytes{};
};

/// The PATH of `follow PATH`, if those are the arguments and it exists.
[[nodiscard]] QString pathToFollow(const QStringList& arguments);

/// Whether the arguments, which leave out the program's name, ask for the window: none, a game file, or Qt's own
/// options such as `-style`.
[[nodiscard]] bool wantsWindow(const QStringList& arguments);

/// Does whatever needs no window, or says why the arguments make no sense.
[[nodiscard]] Status runInTerminal(const QStringList& arguments, const Terminal& terminal);

} // namespace yendor::app
