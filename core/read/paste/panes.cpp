#include "core/read/paste/panes.h"

#include "core/common/names.h"
#include "core/read/frame/frame.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

/// In a label or outside a frame, a bar between two words, as in "esp|poison", is the player's own.
bool isUpright(QStringView line, qsizetype at)
{
    if (line[at] != u'|') {
        return line[at] == u'\u2502' || line[at] == u'\u2551';
    }
    const QStringView after = line.sliced(at + 1);
    const bool entryFollows = after.mid(1).startsWith(u") ") || after.mid(1).startsWith(u" - ");
    constexpr qsizetype longestLabel = 70;
    const QStringView before = line.first(at).right(longestLabel);
    const bool inLabel = before.contains(u"called ") || before.contains(u"named ");
    return (line.front() == u'|' && !inLabel) || after.isEmpty() || entryFollows || !line[at - 1].isLetterOrNumber()
           || !after.front().isLetterOrNumber();
}

/// The length of the horizontal piece of frame that starts here, if one does.
qsizetype ruleLength(QStringView line, qsizetype at)
{
    if (line[at] >= u'\u2500' && line[at] <= u'\u257F') {
        return 1;
    }
    qsizetype end = at + (line[at] == u'+' ? 1 : 0);
    if (!line.sliced(end).startsWith(u"---")) {
        return 0;
    }
    while (end < line.size() && line[end] == u'-') {
        ++end;
    }
    return end - at + (line.sliced(end).startsWith(u'+') ? 1 : 0);
}

void fillIn(Pane& pane)
{
    static const QRegularExpression prose(
        R"([A-Za-z][a-z][,:.!?]? ++[\w"(\[{$]|[\w,:.!?] [A-Za-z][a-z]|^\s*+(?:[A-Za-z][a-z']++\)?[!?.]{1,3}"?|\{\d++\}\.?|\d++\.")\s*+$)");
    pane.words = pane.text.simplified();
    const QString& words = pane.words;
    const bool hasLetters = std::ranges::any_of(words, [](QChar each) { return each.isLetterOrNumber(); });
    const bool hasFloor = words.contains(u'\u00B7');
    pane.isProse = hasLetters && !hasFloor && words.contains(prose);
    const bool isMap = words.size() == 1 || (!pane.isProse && (hasFloor || words.contains(u'.')));
    pane.isDrawing = isMap || !hasLetters;
    pane.altars = isMap ? static_cast<int>(words.count(u'\u03A9') + words.count(u'_')) : 0;
}

/// Where the heading of enlightenment starts, if the line ends in it; else 0.
qsizetype headingColumn(QStringView line)
{
    for (qsizetype at = 0; at < line.size(); ++at) {
        if ((at == 0 || line[at - 1].isSpace()) && headsEnlightenment(line.sliced(at))) {
            return at;
        }
    }
    return 0;
}

} // namespace

QList<Pane> panesOf(QStringView line)
{
    const auto mayBeFrame = [](QChar each) {
        return each == u'|' || each == u'-' || each == u'+' || each >= u'\u2500';
    };
    QList<Pane> panes(1);
    for (qsizetype at = 0; at < line.size();) {
        if (const QStringView plain(line.begin() + at, std::find_if(line.begin() + at, line.end(), mayBeFrame));
            !plain.isEmpty()) {
            panes.last().text += plain;
            at += plain.size();
            continue;
        }
        const bool upright = isUpright(line, at);
        const qsizetype length = upright ? 1 : ruleLength(line, at);
        if (length == 0) {
            panes.last().text += line[at++];
            continue;
        }
        if (panes.size() == 1 || !panes.last().text.isEmpty()) {
            panes.emplaceBack();
        }
        panes.last().afterRule = panes.last().afterRule || !upright;
        at += length;
    }
    std::ranges::for_each(panes, fillIn);
    return panes;
}

void blankMapBesideAttributes(QStringList& lines)
{
    qsizetype column = 0;
    for (QString& line : lines) {
        if (line.contains(u"Attributes:")) {
            column = headingColumn(withoutEndSpaces(line));
        } else if (column > 0 && (line.mid(column - 1, 1) != u" " || !line.mid(column).trimmed().endsWith(u'.'))) {
            column = 0;
        }
        if (column > 0) {
            line.replace(0, column, QString(column, u' '));
        }
    }
}

} // namespace yendor::read
