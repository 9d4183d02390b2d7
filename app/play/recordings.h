#pragma once

#include <QString>

namespace yendor::app {

/// Makes the folder, for its owner alone, and names a new recording in it.
[[nodiscard]] QString newRecordingPath(const QString& folder);

/// Deletes the oldest recordings that newRecordingPath() named, until the rest fit in `mostBytes`. The newest and any
/// that are still being written stay.
void pruneRecordings(const QString& folder, qint64 mostBytes);

/// Whether a ttyrec can be added to the file without spoiling it: it is missing, empty, or made of whole records.
[[nodiscard]] bool takesMoreRecords(const QString& path);

} // namespace yendor::app
