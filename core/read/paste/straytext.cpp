#include "core/read/paste/straytext.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

/// A game writes prose: a capital or an inventory letter first, a stop last, and no symbols or codes between.
bool isProse(const Sentence& sentence, const QString& heroName)
{
    static const QRegularExpression start(R"(^(?:[<\["(]*[A-Z][a-z ',.!]|[<\[(]|[a-zA-Z$#] - |\d+ [a-z]|["]))");
    static const QRegularExpression end(R"([.!?>"\])]$)");
    static const QRegularExpression code(R"([=@~\\|`_^&]|[ :.]/|\w/\w+/|[A-Za-z]\d|\d[A-Za-z]{3}| --?[a-z])");
    static const QRegularExpression label(R"(^[\w ]+: )");
    QString text = sentence.text;
    if (!heroName.isEmpty()) {
        text.replace(u' ' + heroName, QStringLiteral(" Hero"), Qt::CaseInsensitive);
    }
    const bool isWhole = text.contains(end) || (text.count(u' ') > 1 && !text.contains(label));
    return text.contains(start) && isWhole && !text.contains(code);
}

} // namespace

void dropStrayText(QList<Sentence>& sentences, qsizetype count, const QString& heroName)
{
    const qsizetype first = std::max<qsizetype>(0, sentences.size() - count);
    for (qsizetype index = sentences.size() - 1; index >= first; --index) {
        if (!sentences[index].checksum && !isProse(sentences[index], heroName)) {
            sentences.remove(index);
            if (index < sentences.size()) {
                sentences[index].afterGap = true;
            }
        }
    }
}

} // namespace yendor::read
