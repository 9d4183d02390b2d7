#include "core/text/amulet/passages.h"

#include <QRegularExpression>

#include <algorithm>

namespace yendor::amulet {
namespace {

/// Whether a panel ends here. A bar between two words, as in the label "esp|poison", is the player's own.
bool isPanelEdge(QStringView line, qsizetype at)
{
    const QChar character = line[at];
    if (character == u'|') {
        const QStringView after = line.sliced(at + 1);
        const bool entryFollows = after.mid(1).startsWith(u") ") || after.mid(1).startsWith(u" - ");
        return at == 0 || after.isEmpty() || entryFollows || !line[at - 1].isLetterOrNumber()
               || !after.front().isLetterOrNumber();
    }
    const bool boxDrawing = character >= u'\u2500' && character <= u'\u259F';
    return boxDrawing || line.sliced(at).startsWith(u"   ");
}

/// The parts of a line that have words or numbers in them.
QStringList panelsOf(const QString& line)
{
    QStringList panels;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= line.size(); ++at) {
        if (at == line.size() || isPanelEdge(line, at)) {
            const QStringView panel = QStringView(line).sliced(start, at - start);
            if (std::ranges::any_of(panel, [](QChar character) { return character.isLetterOrNumber(); })) {
                panels << panel.toString().simplified();
            }
            start = at + 1;
        }
    }
    return panels;
}

/// Whether `next` is the rest of `text`, which the terminal wrapped.
bool carriesOn(const QString& text, const QString& next)
{
    constexpr qsizetype longestMessage = 400;
    static const QRegularExpression finished(R"((?:[.!:)\]}]"?|--More--)$)");
    static const QRegularExpression dangling(
        R"(\b(?:of|the|an?|as|is|for|this|your|only|offers|here|over|onto|called|named|versus)$)");
    static const QRegularExpression entry(R"(^(?:\S+ )??[a-zA-Z$#](?: [-+]|\)) |^\((?:end|\d+ of \d+)\)|^\* )");
    static const QRegularExpression listed(
        R"(^(?:an?|the|\d+) (?!zorkmid|gold piece|for |altar)|^amulet .*\([a-z]+\)$)");
    static const QRegularExpression midSentence(R"(^(?:\(?[a-z]{2,}|\(?\d+|\{\w+)(?:[ ,)?]|\.(?!\.)|$))");
    static const QRegularExpression note(R"(^(?:\((?:being|unpaid|for sale)|(?:hits|lands on)\b))");
    static const QRegularExpression heading(R"(^(?:[A-Z][\w/]*s|Armor|--More--)$)");

    if (text.size() > longestMessage || !text.contains(u' ') || entry.match(next).hasMatch()) {
        return false;
    }
    if (finished.match(text).hasMatch()) {
        return text.endsWith(u')') && note.match(next).hasMatch();
    }
    if (dangling.match(text).hasMatch()) {
        return !heading.match(next).hasMatch();
    }
    return midSentence.match(next).hasMatch() && !listed.match(next).hasMatch();
}

} // namespace

QList<Passage> passagesIn(const QStringList& lines)
{
    QList<Passage> passages;
    QList<qsizetype> above; // for each panel of the last line, its place in `passages`
    for (qsizetype line = 0; line < lines.size(); ++line) {
        QList<qsizetype> here;
        for (const QString& panel : panelsOf(lines[line])) {
            const qsizetype previous = above.value(here.size(), -1);
            if (previous >= 0 && carriesOn(passages[previous].text, panel)) {
                passages[previous].text += u' ' + panel;
                passages[previous].lastLine = line;
                here << previous;
            } else {
                here << passages.size();
                passages << Passage{panel, line, line};
            }
        }
        above = here;
    }
    return passages;
}

} // namespace yendor::amulet
