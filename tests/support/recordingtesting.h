#pragma once

#include "core/read/terminal/recording.h"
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

/// Those of a whole recording, up to where its game waits. `pieceSize` cuts the bytes up on their way.
inline QList<read::Frame> framesOf(QByteArrayView bytes, const std::function<qsizetype()>& pieceSize = {})
{
    QList<read::Frame> frames;
    read::Recording recording;
    while (!bytes.isEmpty()) {
        const qsizetype size = pieceSize ? std::min(pieceSize(), bytes.size()) : bytes.size();
        recording.feed(bytes.first(size), [&](const read::Frame& frame) { frames << frame; });
        bytes = bytes.sliced(size);
    }
    return frames + recording.latest();
}

inline QStringList sentencesOf(const QList<read::Frame>& frames)
{
    QStringList all;
    for (const read::Frame& frame : frames) {
        std::ranges::transform(frame.sentences, std::back_inserter(all), &read::Sentence::text);
    }
    return all;
}

} // namespace yendor::test
