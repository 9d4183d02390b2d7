#pragma once

#include "core/read/terminal/unpack.h"

namespace yendor::test {

/// All the bytes of a recording, packed or not.
inline QByteArray unpacked(const QString& path)
{
    QByteArray bytes;
    read::readUnpacked(path, [&](QByteArrayView piece, double) {
        bytes += piece;
        return true;
    });
    return bytes;
}

} // namespace yendor::test
