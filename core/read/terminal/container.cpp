#include "core/read/terminal/container.h"

#include "core/common/inputerror.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace yendor::read {
namespace {

constexpr qsizetype headerSize = 12;
constexpr qsizetype longestRecord = qsizetype{1024} * 1024;

struct RecordHeader {
    explicit RecordHeader(QByteArrayView bytes)
        : seconds(qFromLittleEndian<quint32>(bytes.data())),
          microseconds(qFromLittleEndian<quint32>(bytes.data() + 4)),
          size(qFromLittleEndian<quint32>(bytes.data() + 8))
    {
    }

    [[nodiscard]] bool isPlausible() const { return microseconds < 1'000'000 && size < longestRecord; }

    qint64 seconds;
    qint64 microseconds;
    qint64 size;
};

/// With its newline. It is 0 if more is needed, and -1 if it is too long to be a record.
qsizetype firstLineSize(QByteArrayView bytes)
{
    const qsizetype end = bytes.first(std::min(bytes.size(), longestRecord)).indexOf('\n');
    return end < 0 && bytes.size() >= longestRecord ? -1 : end + 1;
}

} // namespace

void Container::feed(QByteArrayView bytes, const Sink& sink)
{
    m_waiting.append(bytes);
    qsizetype start = 0;
    const auto forgetUsed = qScopeGuard([&] { m_waiting.remove(0, start); });
    while (start < m_waiting.size()) {
        const QByteArrayView left = QByteArrayView(m_waiting).sliced(start);
        const Format before = m_format;
        qsizetype used = left.size();
        switch (m_format) {
        case Format::Unknown: used = recognise(left); break;
        case Format::Ttyrec:
        case Format::ChannelledTtyrec: used = takeRecord(left, sink); break;
        case Format::Cast: used = takeCastLine(left, sink); break;
        case Format::Raw: sink(left); break;
        }
        if (used == 0 && m_format == before) {
            break;
        }
        start += used;
        m_offset += used;
    }
}

qsizetype Container::recognise(QByteArrayView bytes)
{
    constexpr QByteArrayView typescript = "Script started on";
    if (bytes.size() <= headerSize || typescript.startsWith(bytes)) {
        return 0;
    }
    if (const RecordHeader first(bytes); first.isPlausible() && first.seconds + first.size > 0) {
        // The NetHack Learning Environment adds a channel byte to each header, which moves the second along by one.
        constexpr qint64 hour = 3600;
        const qsizetype second = headerSize + 1 + first.size;
        const bool mayHaveChannel = static_cast<uchar>(bytes[headerSize]) <= 2;
        if (mayHaveChannel && bytes.size() < second + headerSize) {
            return 0;
        }
        const bool hasChannel = mayHaveChannel && RecordHeader(bytes.sliced(second)).isPlausible()
                                && std::abs(RecordHeader(bytes.sliced(second)).seconds - first.seconds) < hour
                                && RecordHeader(bytes.sliced(second - 1)).seconds != first.seconds;
        m_format = hasChannel ? Format::ChannelledTtyrec : Format::Ttyrec;
        return 0;
    }
    const bool hasHeading = bytes.startsWith(typescript) || bytes.startsWith('{');
    const qsizetype heading = hasHeading ? firstLineSize(bytes) : -1;
    if (heading == 0) {
        return 0;
    }
    const QJsonValue version =
        QJsonDocument::fromJson(bytes.first(std::max<qsizetype>(heading, 0)).toByteArray())["version"];
    if (version.toInt() > 3) {
        throw InputError(
            tr("It is an asciicast of version %1, and only versions 2 and 3 can be read.").arg(version.toInt()));
    }
    m_format = version.toInt() >= 2 ? Format::Cast : Format::Raw;
    return std::max<qsizetype>(heading, 0);
}

qsizetype Container::takeRecord(QByteArrayView bytes, const Sink& sink) const
{
    const bool hasChannel = m_format == Format::ChannelledTtyrec;
    const qsizetype start = headerSize + (hasChannel ? 1 : 0);
    if (bytes.size() < start) {
        return 0;
    }
    const RecordHeader header(bytes);
    if (!header.isPlausible()) {
        damaged();
    }
    if (bytes.size() < start + header.size) {
        return 0;
    }
    if (!hasChannel || bytes[headerSize] == 0) {
        sink(bytes.sliced(start, header.size));
    }
    return start + header.size;
}

qsizetype Container::takeCastLine(QByteArrayView bytes, const Sink& sink) const
{
    const qsizetype size = firstLineSize(bytes);
    if (size < 0) {
        damaged();
    }
    if (const QByteArray line = bytes.first(size).toByteArray().trimmed(); !line.isEmpty() && !line.startsWith('#')) {
        const QJsonArray event = QJsonDocument::fromJson(line).array();
        if (event.size() < 3) {
            damaged();
        }
        if (event[1].toString() == u"o") {
            sink(event[2].toString().toUtf8());
        }
    }
    return size;
}

void Container::damaged() const
{
    throw InputError(tr("The recording is damaged after its first %L1 bytes.").arg(m_offset));
}

} // namespace yendor::read
