#include "core/words/search.h"

#include "core/common/names.h"

#include <algorithm>

namespace yendor {
namespace {

/// Lower is better.
std::optional<int> nameRank(const QString& name, const QString& wanted, const QStringList& words)
{
    const auto has = [&](const QString& part) { return name.contains(part, Qt::CaseInsensitive); };
    if (name.startsWith(wanted, Qt::CaseInsensitive)) {
        return name.size() == wanted.size() ? 0 : 1;
    }
    if (has(wanted)) {
        return has(u' ' + wanted) ? 2 : 3;
    }
    return std::ranges::all_of(words, has) ? std::optional(4) : std::nullopt;
}

} // namespace

std::optional<SearchHit::Match> matchOf(const QString& text, const QString& name)
{
    constexpr qsizetype shortestMessage = 12;
    const QString wanted = foldedName(text);
    const QString folded = foldedName(name);
    if (folded.startsWith(wanted)) {
        return folded == wanted ? SearchHit::Match::Exact : SearchHit::Match::Start;
    }
    if (folded.contains(wanted)) {
        return SearchHit::Match::Part;
    }
    if ((folded.size() >= shortestMessage && wanted.contains(folded))
        || std::ranges::all_of(wanted.split(u' '), [&](const QString& word) { return folded.contains(word); })) {
        return SearchHit::Match::Loose;
    }
    return std::nullopt;
}

QStringList namesMatching(const QString& text, const QStringList& names)
{
    const QString wanted = text.simplified();
    const QStringList words = wanted.split(u' ');
    QList<std::pair<int, QString>> ranked;
    for (const QString& name : names) {
        if (const auto rank = nameRank(name, wanted, words)) {
            ranked.emplaceBack(*rank, name);
        }
    }
    if (!wanted.isEmpty()) {
        std::ranges::stable_sort(ranked, {},
                                 [](const auto& each) { return std::pair(each.first, each.second.size()); });
    }
    QStringList found;
    for (const auto& [rank, name] : std::as_const(ranked)) {
        found << name;
    }
    return found;
}

} // namespace yendor
