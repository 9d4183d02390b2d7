#include "core/read/facts/passages.h"

#include "core/read/paste/panes.h"

#include <QRegularExpression>

#include <algorithm>

namespace yendor::amulet {
namespace {

/// The parts of a line that have words or numbers in them. A menu with no frame stands apart by a wide gap.
QStringList panelsOf(const QString& line)
{
    QStringList panels;
    for (const read::Pane& pane : read::panesOf(line)) {
        for (const QString& part : pane.text.split("   ", Qt::SkipEmptyParts)) {
            if (std::ranges::any_of(part, [](QChar character) { return character.isLetterOrNumber(); })) {
                panels << part.simplified();
            }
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
