#pragma once

#include <QString>

#include <stdexcept>

namespace yendor {

/// Input that cannot be used. The message names the place and the cause, and is fit to show to a player as plain
/// text. Readers of requests, files and pasted text throw it; front ends catch it. The rules themselves never throw.
class InputError : public std::runtime_error
{
public:
    explicit InputError(const QString& message)
        : std::runtime_error(message.toStdString())
    {
    }

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

} // namespace yendor
