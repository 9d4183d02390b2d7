#include "core/read/paste/plaintext.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/read/paste/html.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextStream>

namespace yendor::read {
namespace {

void checkSize(qsizetype size)
{
    if (size > limits::inputBytes) {
        throw InputError(QCoreApplication::translate("PlainText", "The text is larger than the limit of %1 MB.")
                             .arg(limits::inputMegabytes));
    }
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
    // The games' words are ASCII, so a byte of Latin-1 or CP437 was a no-break space, a frame or a piece of map.
    case u'\uFFFD': return u' ';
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
    return QTextStream(bytes).readAll();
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
