#pragma once

#include <QProcessEnvironment>
#include <QTemporaryFile>

namespace yendor::app {

/// Turns on the `time` option of a local NetHack for one run, with the player's other options in force and their files
/// untouched. It must outlive the game's start.
///
/// NETHACKOPTIONS holds either options to add to ~/.nethackrc, or the name of a file to read in its place. In the
/// second case the game is given a copy of that file.
class TimeOption
{
public:
    TimeOption(const QString& program, const QProcessEnvironment& environment);

    /// The value for NETHACKOPTIONS. Empty if it is to stay as it is.
    [[nodiscard]] QString options() const { return m_options; }

private:
    void copyWithTime(const QString& path);

    QTemporaryFile m_copy;
    QString m_options;
};

} // namespace yendor::app
