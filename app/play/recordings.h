#pragma once

#include <QString>

namespace yendor::app {

/// Makes the folder, for its owner alone, and names a new recording in it.
[[nodiscard]] QString newRecordingPath(const QString& folder);

/// Deletes recordings that newRecordingPath() named, until the rest fit in `mostBytes`: first any that takes over a
/// quarter of that, and then the oldest. The newest and any that are still being written stay.
void pruneRecordings(const QString& folder, qint64 mostBytes);

/// Whether a ttyrec can be added to the file without spoiling it: it is missing, empty, or made of whole records.
[[nodiscard]] bool takesMoreRecords(const QByteArray& path);

} // namespace yendor::app
