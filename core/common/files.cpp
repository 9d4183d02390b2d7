#include "core/common/files.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <optional>

namespace yendor {
namespace {

namespace fs = std::filesystem;

class FileText
{
    Q_DECLARE_TR_FUNCTIONS(Files)
};

/// Added to a byte from 0x80 to 0xFF, to make the character that stands in for it.
constexpr char16_t standInBase = 0xEF00;
/// No file of a player's has this in its name, so leftovers can be told from theirs.
constexpr auto partSuffix = ".yendor-part";

bool isStandIn(QChar character)
{
    return character.unicode() >= standInBase + 0x80 && character.unicode() <= standInBase + 0xFF;
}

bool isBeyondQt(const QString& path)
{
    return std::ranges::any_of(path, isStandIn) && !QFileInfo::exists(path);
}

QByteArray bytesOfPath(const QString& path)
{
    if (!isBeyondQt(path)) {
        return path.toUtf8();
    }
    QByteArray bytes;
    qsizetype done = 0;
    for (qsizetype index = 0; index < path.size(); ++index) {
        if (isStandIn(path[index])) {
            bytes += path.sliced(done, index - done).toUtf8() + static_cast<char>(path[index].cell());
            done = index + 1;
        }
    }
    return bytes + path.sliced(done).toUtf8();
}

fs::path systemPath(const QString& path)
{
    const QByteArray bytes = bytesOfPath(path);
    return std::u8string(bytes.begin(), bytes.end());
}

QString pathText(const fs::path& path)
{
    const std::u8string bytes = path.generic_u8string();
    return pathFromBytes(QByteArray::fromStdString({bytes.begin(), bytes.end()}));
}

fs::file_status statusOf(const QString& path)
{
    std::error_code ignored;
    return fs::status(systemPath(path), ignored);
}

[[noreturn]] void failToRead(const QString& path, const QString& cause)
{
    throw InputError(FileText::tr("Could not read %1: %2.").arg(QDir::toNativeSeparators(path), cause));
}

[[noreturn]] void failToWrite(const QString& path, const QString& cause)
{
    throw InputError(FileText::tr("Could not write %1: %2.").arg(QDir::toNativeSeparators(path), cause));
}

/// Returns why the file could not be opened, if it could not. `mode` is ReadOnly, WriteOnly or ReadWrite.
std::optional<QString> openAnyName(QFile& file, const QString& path, QIODevice::OpenMode mode)
{
    if (!isBeyondQt(path)) {
        file.setFileName(path);
        return file.open(mode) ? std::nullopt : std::optional(file.errorString());
    }
    const char* how = mode == QIODevice::ReadOnly ? "rb" : mode == QIODevice::WriteOnly ? "wb" : "r+b";
    std::FILE* stream = std::fopen(bytesOfPath(path).constData(), how);
    if (!stream) {
        return qt_error_string(errno);
    }
    return file.open(stream, mode, QFile::AutoCloseHandle) ? std::nullopt : std::optional(file.errorString());
}

/// The next contents of a file, written whole beside it. They go again unless they are put in place.
class NextContents
{
public:
    explicit NextContents(QString path)
        : m_path(std::move(path)), m_part(m_path + partSuffix)
    {
    }

    ~NextContents()
    {
        std::error_code ignored;
        fs::remove(systemPath(m_part), ignored);
    }

    Q_DISABLE_COPY_MOVE(NextContents)

    void write(const QByteArray& bytes, std::optional<fs::perms> permissions) const
    {
        const auto permit = [&] {
            std::error_code ignored; // some file systems have none
            if (permissions) {
                fs::permissions(systemPath(m_part), *permissions, ignored);
            }
        };
        if (isBeyondQt(m_part)) {
            QFile file;
            if (const auto cause = openAnyName(file, m_part, QIODevice::WriteOnly)) {
                failToWrite(m_path, *cause);
            }
            permit();
            if (file.write(bytes) != bytes.size() || !file.flush()) {
                failToWrite(m_path, file.errorString());
            }
            return;
        }
        QSaveFile file(m_part); // for its wait until the bytes are on the disk
        if (file.open(QIODevice::WriteOnly) && permissions) {
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        }
        // Older versions of commit() miss a failure of their own flush, and would put a cut-off file in place.
        if (!file.isOpen() || file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
            failToWrite(m_path, file.errorString());
        }
        permit();
    }

    void putInPlace() const
    {
        std::error_code error;
        fs::rename(systemPath(m_part), systemPath(m_path), error);
        if (error) {
            failToWrite(m_path, QString::fromStdString(error.message()));
        }
    }

private:
    QString m_path;
    QString m_part;
};

void replaceFile(const QString& name, const QByteArray& bytes, const QString& keepAs,
                 std::optional<fs::perms> permissions)
{
    const QString path = resolvedPath(name);
    const fs::file_status old = statusOf(path);
    if (fs::exists(old)) {
        QFile file;
        if (const auto cause = fs::is_regular_file(old) ? openAnyName(file, path, QIODevice::ReadWrite)
                                                        : FileText::tr("it is not an ordinary file")) {
            failToWrite(path, *cause);
        }
        permissions = permissions.value_or(old.permissions());
    }
    const NextContents next(path);
    next.write(bytes, permissions);
    if (!keepAs.isEmpty() && fs::exists(old)) {
        const NextContents previous(keepAs);
        previous.write(readFile(path), permissions);
        previous.putInPlace();
    }
    next.putInPlace();
}

} // namespace

QString pathFromBytes(const QByteArray& bytes)
{
    QStringList names;
    for (const QByteArray& name : bytes.split('/')) {
        QString text = QString::fromUtf8(name);
        if (text.toUtf8() != name || std::ranges::any_of(text, isStandIn)) {
            text = QString::fromLatin1(name);
            for (QChar& character : text) {
                character = character.unicode() < 0x80 ? character : QChar(standInBase + character.unicode());
            }
        }
        names << text;
    }
    return names.join(u'/');
}

bool fileExists(const QString& path)
{
    return fs::exists(statusOf(path));
}

QString resolvedPath(const QString& path)
{
    const QFileInfo file(path);
    const bool dangles = file.isSymbolicLink() && !file.exists();
    std::error_code error;
    const fs::path absolute = fs::absolute(systemPath(dangles ? file.symLinkTarget() : path), error);
    const fs::path resolved = fs::weakly_canonical(absolute, error);
    return error ? file.absoluteFilePath() : pathText(resolved);
}

QByteArray readFile(const QString& path)
{
    // Opening a pipe or a device could block for ever.
    if (const fs::file_status status = statusOf(path); fs::exists(status) && !fs::is_regular_file(status)) {
        failToRead(path, FileText::tr("it is not an ordinary file"));
    }
    QFile file;
    if (const auto cause = openAnyName(file, path, QIODevice::ReadOnly)) {
        failToRead(path, *cause);
    }
    if (file.size() > limits::inputBytes) {
        failToRead(path, FileText::tr("it is larger than the limit of %1 MB").arg(limits::inputMegabytes));
    }
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError) {
        failToRead(path, file.errorString());
    }
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes, const QString& keepAs)
{
    replaceFile(path, bytes, keepAs, std::nullopt);
}

void writePrivateFile(const QString& path, const QByteArray& bytes, const QString& keepAs)
{
    replaceFile(path, bytes, keepAs, fs::perms::owner_read | fs::perms::owner_write);
}

void removeLeftovers(const QString& path)
{
    // Version 0.1.0 left ".bak." and six random letters. Mixed case tells most of those from a player's ".bak.monday".
    static const QRegularExpression leftover(R"(\A(\.bak)?\.yendor-part(\.\w{6})?\z)"
                                             R"(|\A\.bak\.(?=.+[A-Z])(?=.*[a-z])[A-Za-z0-9]{6}\z)");
    const fs::path file = systemPath(path);
    const QString name = pathText(file.filename());
    std::error_code error;
    for (fs::directory_iterator entry(file.parent_path(), error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const QString found = pathText(entry->path().filename());
        if (found.startsWith(name) && found.sliced(name.size()).contains(leftover)) {
            std::error_code ignored;
            fs::remove(entry->path(), ignored);
        }
    }
}

} // namespace yendor
