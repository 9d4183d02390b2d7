#pragma once

#include "core/game/game.h"
#include "core/storage/filelock.h"

#include <QCoreApplication>

namespace yendor {

/// The fingerprint of a file that holds these bytes.
[[nodiscard]] QString digestOf(const QByteArray& bytes);

/// A game file that the player named, held by this copy of the program for as long as the object lives.
/// Failures are thrown as InputError.
class SavedFile
{
    Q_DECLARE_TR_FUNCTIONS(SavedFile)

public:
    /// Past this many bytes a game takes a noticeable while to read.
    static constexpr qint64 largeSize = 500'000;

    /// Refuses a file that another running copy holds. `lockFolder` is shared by all copies.
    /// `fingerprint` carries over what an earlier run last saw of the file.
    SavedFile(const QString& path, const QString& lockFolder, QString fingerprint = {});

    /// Absolute and with links resolved, so that a file has one name.
    [[nodiscard]] static QString resolved(const QString& path);
    /// What fingerprint() would be after reading the file now; empty if it cannot be read.
    [[nodiscard]] static QString fingerprintOf(const QString& path);
    /// Reads a game without holding its file.
    [[nodiscard]] static Game peek(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// A digest of the contents as last read or written; empty before either.
    [[nodiscard]] const QString& fingerprint() const { return m_fingerprint; }

    [[nodiscard]] Game read();
    /// Atomic, and keeps the old contents as "<path>.bak". Refuses to replace contents that have changed since they
    /// were last seen, or that are not a game which this version can read.
    void write(const Game& game);

private:
    void checkReplaceable(const QByteArray& old) const;

    QString m_path;
    QString m_fingerprint;
    FileLock m_lock;
};

} // namespace yendor
