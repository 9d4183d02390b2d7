#pragma once

#include <QString>

/// Whole files in and out. What fails throws an InputError that names the file and the cause.
namespace yendor {

/// A path as the system spells it. Qt cannot name a file whose name is not UTF-8, so each stray byte becomes a
/// private-use character, which the functions here turn back.
[[nodiscard]] QString pathFromBytes(const QByteArray& bytes);

[[nodiscard]] bool fileExists(const QString& path);
/// Absolute and with links resolved, whether or not the file exists.
[[nodiscard]] QString resolvedPath(const QString& path);

/// Refuses a file past the size limit.
[[nodiscard]] QByteArray readFile(const QString& path);

/// Afterwards the file holds all of `bytes`, or is as it was. If `keepAs` is a path, the old contents are kept there.
/// Both have the permissions that the file had.
void writeFile(const QString& path, const QByteArray& bytes, const QString& keepAs = {});
/// As writeFile(), but only the owner may read either file.
void writePrivateFile(const QString& path, const QByteArray& bytes, const QString& keepAs = {});

/// Deletes what a kill left of writing `path` and "<path>.bak". Nothing else may be writing them.
void removeLeftovers(const QString& path);

} // namespace yendor
