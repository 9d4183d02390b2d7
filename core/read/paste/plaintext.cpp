#include "core/read/paste/plaintext.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/read/paste/html.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringDecoder>

namespace yendor::read {
namespace {

void checkSize(qsizetype size)
{
    if (size > limits::inputBytes) {
        throw InputError(QCoreApplication::translate("PlainText", "The text is larger than the limit of %1 MB.")
                             .arg(limits::inputMegabytes));
    }
}

/// Game text is nearly all ASCII, so in UTF-16 about every other byte is zero.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray& bytes)
{
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 4096);
    qsizetype even = 0;
    qsizetype odd = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        even += bytes[2 * pair] == 0 ? 1 : 0;
        odd += bytes[2 * pair + 1] == 0 ? 1 : 0;
    }
    if (std::max(even, odd) <= pairs / 4) {
        return std::nullopt;
    }
    return odd > even ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// The plain character that stands for `character`, or a null one if it should be dropped.
QChar plainCharacter(QChar character)
{
    switch (character.unicode()) {
    case u'\n': return character;
    case u'\r':
    case u'\u2028':
    case u'\u2029': return u'\n';
    case u'\u2018':
    case u'\u201A':
    case u'\u2019': return u'\'';
    case u'\u201C':
    case u'\u201E':
    case u'\uFF02':
    case u'\u201D': return u'"';
    case u'\u2013':
    case u'\u2014':
    case u'\u2212': return u'-';
    default: break;
    }
    if (character.isSpace()) {
        return u' ';
    }
    const QChar::Category category = character.category();
    return category == QChar::Other_Control || category == QChar::Other_Format ? QChar() : character;
}

} // namespace

QString decoded(const QByteArray& bytes)
{
    checkSize(bytes.size());
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding) {
        encoding = unmarkedUtf16(bytes);
    }
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() && !encoding ? QString::fromLatin1(bytes) : text;
}

QStringList plainLines(const QString& text)
{
    checkSize(text.size());
    static const QRegularExpression escapes(R"(\x1B(?:\[[0-?]*+[ -/]*+[@-~]|[()][0-~]))");
    // A lone surrogate would make every regular expression fail to match, so round-trip through UTF-8.
    QString source = text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
    source.remove(escapes).replace("\r\r\n", "\n").replace("\r\n", "\n");
    if (isHtml(source)) {
        source = withoutMarkup(source);
    }
    source.replace(u'\u2026', "...");

    QString plain;
    plain.reserve(source.size());
    for (const QChar character : std::as_const(source)) {
        if (const QChar kept = plainCharacter(character); !kept.isNull()) {
            plain += kept;
        }
    }

    QStringList lines = plain.split(u'\n');
    for (QString& line : lines) {
        qsizetype quoting = 0;
        while (quoting < line.size() && line[quoting] == u'>') {
            quoting += QStringView(line).sliced(quoting).startsWith(u"> ") ? 2 : 1;
        }
        line.remove(0, quoting);
    }
    return lines;
}

} // namespace yendor::read
