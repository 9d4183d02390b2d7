#include "core/common/searchwords.h"

#include "core/common/names.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace yendor {
namespace {

/// Not a dictionary's stem: it only has to be the same for "choke", "chokes" and "choking".
QString stemOf(QString word)
{
    constexpr qsizetype shortest = 3;
    for (const QStringView ending : {QStringView(u"s"), QStringView(u"ing"), QStringView(u"ed"), QStringView(u"e")}) {
        if (word.endsWith(ending) && word.size() - ending.size() >= shortest && !word.endsWith(u"ss")) {
            word.chop(ending.size());
        }
    }
    if (word.size() > shortest && word.back() == word.at(word.size() - 2)) {
        word.chop(1);
    }
    return word;
}

QString plainWordsOf(const QString& text)
{
    constexpr QStringView apostrophes = u"'`\u00B4\u02BC\u2018\u2019\u2032\uFF07";
    QString joined = text;
    joined.removeIf([&](QChar character) { return apostrophes.contains(character); });
    QString words;
    for (const QChar character : joined.normalized(QString::NormalizationForm_KC)) {
        words += character.isLetterOrNumber() ? character : u' ';
    }
    return foldedName(words);
}

QStringList tellingStemsOf(const QString& text)
{
    static const QSet<QString> idle = [] {
        const QStringList words =
            QStringLiteral("a about am amulet amulets an and any are at be by can could did do does for from get got "
                           "had has have how i if im in into is it its ive just me my of on one or should so that the "
                           "there this to versus vs was what whats when where which who why will with would you your")
                .split(u' ');
        return QSet<QString>(words.begin(), words.end());
    }();
    QStringList stems;
    for (const QString& word : wordsOf(text).replace("can not", "cant").replace("cannot", "cant").split(u' ')) {
        if (!word.isEmpty() && !idle.contains(word)) {
            stems << stemOf(word);
        }
    }
    return stems;
}

/// Each key of a search goes over the same texts of the encyclopedia again.
template <auto compute>
auto remembered(const QString& text)
{
    constexpr qsizetype mostTexts = 4096;
    thread_local QHash<QString, decltype(compute(text))> results;
    if (const auto found = results.constFind(text); found != results.cend()) {
        return *found;
    }
    if (results.size() >= mostTexts) {
        results.clear();
    }
    return *results.insert(text, compute(text));
}

} // namespace

QString wordsOf(const QString& text)
{
    return remembered<plainWordsOf>(text);
}

QStringList stemsOf(const QString& text)
{
    return remembered<tellingStemsOf>(text);
}

bool holdsStems(const QStringList& whole, const QStringList& part)
{
    return !part.isEmpty() && std::ranges::all_of(part, [&](const QString& stem) { return whole.contains(stem); });
}

} // namespace yendor
