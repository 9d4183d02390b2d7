#pragma once

#include <QString>

/// Whole files in and out. Each function throws an InputError that names the file and the cause.
namespace yendor {

/// Refuses a file past the size limit.
[[nodiscard]] QByteArray readFile(const QString& path);

/// Afterwards the file holds all of `bytes`, or is as it was. If `keepAs` is a path, the old contents are kept there.
void writeFile(const QString& path, const QByteArray& bytes, const QString& keepAs = {});

} // namespace yendor
