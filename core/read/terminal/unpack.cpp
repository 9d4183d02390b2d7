#include "core/read/terminal/unpack.h"

#include "core/common/inputerror.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <archive.h>

#include <memory>

namespace yendor::read {
namespace {

class UnpackText
{
    Q_DECLARE_TR_FUNCTIONS(Unpack)
};

constexpr qsizetype blockSize = qsizetype{64} * 1024;

using PieceSink = std::function<bool(QByteArrayView)>;

void unpack(QFile& file, const PieceSink& sink)
{
    struct Source {
        QFile& file;
        QByteArray block;
    } source{file, {}};
    const auto readBlock = [](archive*, void* user, const void** block) -> la_ssize_t {
        Source& from = *static_cast<Source*>(user);
        from.block = from.file.read(blockSize);
        *block = from.block.constData();
        return from.block.size();
    };

    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_filter_bzip2(reader.get());
    archive_read_support_filter_xz(reader.get());
    archive_read_support_filter_zstd(reader.get());
    archive_read_support_format_raw(reader.get());
    archive_entry* entry = nullptr;
    int result = ARCHIVE_FATAL;
    if (archive_read_open(reader.get(), &source, nullptr, readBlock, nullptr) == ARCHIVE_OK
        && archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK) {
        // A block at a time, since a longer read gives nothing of what came before the damage.
        const void* block = nullptr;
        std::size_t size = 0;
        la_int64_t offset = 0;
        while ((result = archive_read_data_block(reader.get(), &block, &size, &offset)) == ARCHIVE_OK
               && sink({static_cast<const char*>(block), static_cast<qsizetype>(size)})) {
        }
    }
    if (result < ARCHIVE_OK) {
        throw InputError(UnpackText::tr("The recording is damaged, and cannot be unpacked to its end."));
    }
}

} // namespace

bool isPacked(QByteArrayView start)
{
    // Longer than the formats' own signatures, since a ttyrec starts with a time, which can be any bytes.
    return start.startsWith("\x1f\x8b\x08") || start.startsWith("\xfd\x37zXZ") || start.startsWith("\x28\xb5\x2f\xfd")
           || (start.startsWith("BZh") && start.size() > 4 && start.sliced(4).startsWith("1AY&SY"));
}

void readUnpacked(const QString& path, const std::function<bool(QByteArrayView, double)>& sink, qint64 start)
{
    QFile file(path);
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile()) {
        throw InputError(UnpackText::tr("%1 is not a file.").arg(path));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(UnpackText::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    const PieceSink withProgress = [&](QByteArrayView piece) {
        return sink(piece, static_cast<double>(file.pos()) / static_cast<double>(std::max<qint64>(1, file.size())));
    };
    constexpr qint64 longestSignature = 10;
    if (isPacked(file.peek(longestSignature))) {
        unpack(file, [&](QByteArrayView piece) {
            const qint64 skipped = std::min<qint64>(start, piece.size());
            start -= skipped;
            return withProgress(piece.sliced(skipped));
        });
        return;
    }
    file.seek(start);
    for (QByteArray piece; !(piece = file.read(blockSize)).isEmpty() && withProgress(piece);) {
    }
}

} // namespace yendor::read
