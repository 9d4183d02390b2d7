#include "ui/shell/tool.h"

#include "core/common/names.h"

namespace yendor::ui {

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

} // namespace yendor::ui
