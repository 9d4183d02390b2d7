#include "core/common/files.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace yendor {
namespace {

class FileText
{
    Q_DECLARE_TR_FUNCTIONS(Files)
};

[[noreturn]] void failOn(const QString& message, const QString& path, const QString& cause)
{
    throw InputError(message.arg(QDir::toNativeSeparators(path), cause));
}

} // namespace

QByteArray readFile(const QString& path)
{
    const QString failure = FileText::tr("Could not read %1: %2.");
    // Opening a pipe or a device could block for ever.
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        failOn(failure, path, FileText::tr("it is not an ordinary file"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        failOn(failure, path, file.errorString());
    }
    if (file.size() > limits::inputBytes) {
        failOn(failure, path, FileText::tr("it is larger than the limit of %1 MB").arg(limits::inputMegabytes));
    }
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError) {
        failOn(failure, path, file.errorString());
    }
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes, const QString& keepAs)
{
    const QString failure = FileText::tr("Could not write %1: %2.");
    QSaveFile file(path);
    // Older versions of commit() miss a failure of their own flush, and would put a cut-off file in place.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
        failOn(failure, path, file.errorString());
    }
    if (!keepAs.isEmpty() && QFileInfo::exists(path)) {
        writeFile(keepAs, readFile(path));
    }
    if (!file.commit()) {
        failOn(failure, path, file.errorString());
    }
}

} // namespace yendor
