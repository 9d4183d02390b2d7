#include "core/read/terminal/prompts.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

const QRegularExpression& pauseMark()
{
    static const QRegularExpression mark(R"((?:--More--|--Tab!--|(?<!\S>|: )>>) *+$)");
    return mark;
}

} // namespace

qsizetype promptLength(const QString& line)
{
    static const QRegularExpression prompt(
        R"(^(?!<|You read: |You feel the words: )(?:.*?[?.] \[(?!\d++ turns)[^\]]++\](?: \(.\))?)"
        R"(|(?:For what|What|Who|To what|How much|In what)\b[^?.!"]*+\?|Call [^:.!]++:))");
    const bool mayAsk = line.contains(u'?') || line.contains(u'[') || line.startsWith(u"Call ");
    return mayAsk ? std::max<qsizetype>(0, prompt.match(line).capturedEnd()) : 0;
}

bool isTyping(const QString& line)
{
    return line.startsWith(u'#') || line.startsWith(u"Count:");
}

QString withoutPause(QString line)
{
    if (hasPause(line)) {
        line.remove(pauseMark());
    }
    while (line.endsWith(u' ')) {
        line.chop(1);
    }
    return line;
}

bool hasPause(QStringView line)
{
    const QStringView text = line.trimmed();
    return (text.endsWith(u'-') || text.endsWith(u'>')) && line.contains(pauseMark());
}

} // namespace yendor::read
