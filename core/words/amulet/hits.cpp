#include "core/words/amulet/hits.h"

#include "core/amulet/search.h"
#include "core/read/facts/amuletlookup.h"
#include "core/words/amulet/article.h"
#include "core/words/format.h"
#include "core/words/variants.h"

namespace yendor::amulet::words {
namespace {

Link firstEntryOf(const QList<Kind>& kinds)
{
    return entryLink(kinds.isEmpty() ? std::nullopt : std::optional(kinds.first()));
}

SearchHit::Match closenessOf(Relevance relevance)
{
    if (relevance <= Relevance::Status) {
        return SearchHit::Match::Exact;
    }
    if (relevance == Relevance::NameStart) {
        return SearchHit::Match::Start;
    }
    return relevance <= Relevance::Message ? SearchHit::Match::Part : SearchHit::Match::Loose;
}

} // namespace

QList<SearchHit> searchAmulets(const QString& text, GameVersion version)
{
    QList<SearchHit> hits;
    if (const auto changed = changesAskedFor(text, version)) {
        const Article article = articleOnChanges(*changed);
        return {{article.title, article.lead.join(u' '), Text::tr("Amulet"), changesLink(*changed),
                 SearchHit::Match::Exact}};
    }
    if (const auto absent = absentAmuletIn(text, version)) {
        hits << SearchHit{format::capitalised(keyOf(*absent)), absenceText(*absent, version), Text::tr("Amulet"),
                          entryLink(absent),
                          closenessOf(lookUpAmulets(text, GameVersion::NetHack500).value(0).relevance)};
    } else if (const QString elsewhere = elsewhereText(text, version); !elsewhere.isEmpty()) {
        hits << SearchHit{Text::tr("In another version"), elsewhere, Text::tr("Amulet"), entryLink(std::nullopt),
                          SearchHit::Match::Loose};
    }
    for (const Match& match : lookUpAmulets(text, version)) {
        const QStringList opening =
            notesOn(match.kind, version, Topic::Summary) + notesOn(match.kind, version, Topic::Emergency);
        hits << SearchHit{format::capitalised(keyOf(match.kind)), opening.join(u' '), Text::tr("Amulet"),
                          entryLink(match.kind), closenessOf(match.relevance)};
    }
    QStringList explained;
    for (const auto& [message, whole] : findMessages(text, version)) {
        const bool elsewhere = !message.versions.contains(version);
        if (elsewhere && explained.contains(message.text)) {
            continue;
        }
        explained << message.text;
        const QString games = elsewhere ? versionNames(message.versions) : versionName(version);
        hits << SearchHit{message.text, Text::tr("In %1: %2").arg(games, message.meaning), Text::tr("Message"),
                          firstEntryOf(message.kinds),
                          whole       ? SearchHit::Match::Exact
                          : elsewhere ? SearchHit::Match::Loose
                                      : SearchHit::Match::Part};
    }
    std::ranges::stable_sort(hits, {}, &SearchHit::match);
    return hits;
}

QString searchRemark(const QString& text, GameVersion version, bool found)
{
    if (const auto variant = read::variantAskedAbout(text)) {
        return yendor::words::variantHeadline(*variant) + u' ' + yendor::words::variantWarning();
    }
    if (found) {
        const auto absent = absentAmuletIn(text, version);
        return absent ? absenceText(*absent, version) : QString();
    }
    const QString elsewhere = elsewhereText(text, version);
    return elsewhere.isEmpty() ? Text::tr("No amulet of %1 matches. Try fewer words.").arg(versionName(version))
                               : elsewhere;
}

QList<Difference> amuletDifferences()
{
    QList<Difference> differences;
    for (const Erratum& erratum : allErrata()) {
        differences << Difference{
            .topic = erratum.subject,
            .published = erratum.published,
            .game = erratum.game,
            .source = versionName(GameVersion::NetHack322) + ", " + erratum.source,
            .fatal = erratum.grade == u"fatal",
            .link = entryLink(erratum.kinds.last()),
        };
    }
    return differences;
}

} // namespace yendor::amulet::words
