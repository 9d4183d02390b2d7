#include "core/common/names.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace yendor {

QString foldedName(const QString& name)
{
    // Most names come from a game, and are so already.
    const auto isPlain = [](QChar each, QChar next) {
        return (next >= u'a' && next <= u'z') || (next == u' ' && each != u' ');
    };
    QChar before = u' ';
    const bool isFolded =
        std::ranges::all_of(name, [&](QChar each) { return isPlain(std::exchange(before, each), each); })
        && before != u' ';
    return isFolded ? name : name.simplified().toCaseFolded();
}

int editDistance(QStringView from, QStringView to)
{
    QList<int> older(to.size() + 1);
    QList<int> last(to.size() + 1);
    QList<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= from.size(); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = last[0] + 1;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.last();
}

std::optional<QString> nearestName(const QString& text, const QStringList& names)
{
    constexpr qsizetype longestName = 100;
    if (text.size() > longestName) {
        return std::nullopt;
    }
    const QString wanted = foldedName(text);
    std::optional<QString> nearest;
    qsizetype least = std::max<qsizetype>(2, wanted.size() / 3) + 1;
    for (const QString& name : names) {
        const QString folded = foldedName(name);
        qsizetype distance = editDistance(wanted, folded);
        if (wanted.size() >= 3 && folded.contains(wanted)) {
            distance = std::min<qsizetype>(distance, 2);
        }
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

QString printable(QString text)
{
    const auto isControl = [](QChar character) {
        const char16_t code = character.unicode();
        const bool turnsText = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        return turnsText || (character.category() == QChar::Other_Control && code != u'\n' && code != u'\t');
    };
    if (std::ranges::any_of(std::as_const(text), isControl)) {
        std::ranges::replace_if(text, isControl, QChar(QChar::ReplacementCharacter));
    }
    return text;
}

QString inQuotes(const QString& text)
{
    constexpr qsizetype longest = 60;
    return u'"' + (text.size() > longest ? text.left(longest) + "..." : text) + u'"';
}

} // namespace yendor
