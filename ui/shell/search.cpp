#include "ui/shell/search.h"

#include "core/read/paste/plaintext.h"
#include "core/words/variants.h"

#include <QCoreApplication>

namespace yendor::ui {
namespace {

QList<SearchHit> matchingPages(const Tool& tool, const QString& text)
{
    QList<SearchHit> hits;
    for (const PageInfo& page : tool.pages) {
        const QString title = QCoreApplication::translate("Search", "%1: %2").arg(tool.title, page.title);
        auto match = matchOf(text, page.title);
        if (!match) {
            match = matchOf(text, title);
        }
        if (!match && matchOf(text, title + u' ' + page.summary)) {
            match = SearchHit::Match::Loose;
        }
        if (match) {
            hits.append({.title = title,
                         .detail = page.summary,
                         .kind = QCoreApplication::translate("Search", "Page"),
                         .link = {.page = page.id},
                         .match = *match});
        }
    }
    return hits;
}

} // namespace

QList<SearchHit> searchEverything(const QList<Tool>& tools, const QString& text, const GameAnalysis& analysis)
{
    constexpr qsizetype longest = 200;
    const QString wanted = read::plainLines(text.left(longest)).join(u' ').simplified();
    QList<SearchHit> hits;
    if (const auto variant = read::variantAskedAbout(wanted)) {
        hits.append({.title = yendor::words::variantHeadline(*variant),
                     .detail = yendor::words::variantWarning(),
                     .kind = QCoreApplication::translate("Search", "Variant"),
                     .match = SearchHit::Match::Exact});
    }
    for (const Tool& tool : tools) {
        hits << matchingPages(tool, wanted);
    }
    for (const Tool& tool : tools) {
        if (tool.search && !wanted.isEmpty()) {
            hits << tool.search(wanted, analysis);
        }
    }
    std::ranges::stable_sort(hits, {}, &SearchHit::match);
    return hits;
}

} // namespace yendor::ui
