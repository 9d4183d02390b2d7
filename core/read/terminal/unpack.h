#pragma once

#include <QString>

#include <functional>

namespace yendor::read {

/// Whether a file that starts so is under gzip, bzip2, xz or zstd.
[[nodiscard]] bool isPacked(QByteArrayView start);

/// Reads a file as a stream, unpacking it if need be. `sink` gets each piece and the fraction of the file that has been
/// read, and returns whether to go on. Throws InputError, at damage once all that came before has been handed over.
/// It leaves out the first `start` bytes of what is unpacked.
void readUnpacked(const QString& path, const std::function<bool(QByteArrayView, double)>& sink, qint64 start = 0);

} // namespace yendor::read
