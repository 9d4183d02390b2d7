#include "ui/amulet/amulettool.h"

#include "core/amulet/search.h"
#include "core/text/amulet/lookup.h"
#include "core/words/amulet/article.h"
#include "core/words/format.h"
#include "ui/amulet/climbpage.h"
#include "ui/amulet/encyclopediapage.h"
#include "ui/amulet/identifypage.h"
#include "ui/amulet/scope.h"

namespace yendor::ui {
namespace amuletpage {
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

QList<SearchHit> searchAmulets(const QString& text, const Game& game)
{
    QList<SearchHit> hits;
    if (const auto changed = changesAskedFor(text, game.version)) {
        const Article article = articleOnChanges(*changed);
        return {{article.title, article.lead.join(u' '), Text::tr("Amulet"), changesLink(*changed),
                 SearchHit::Match::Exact}};
    }
    if (const auto absent = absentAmuletIn(text, game.version)) {
        hits << SearchHit{format::capitalised(keyOf(*absent)), absenceText(*absent, game.version), Text::tr("Amulet"),
                          entryLink(absent), closenessOf(lookUpAmulets(text, Version::NetHack500).value(0).relevance)};
    } else if (const QString elsewhere = elsewhereText(text, game.version); !elsewhere.isEmpty()) {
        hits << SearchHit{Text::tr("In another version"), elsewhere, Text::tr("Amulet"), entryLink(std::nullopt),
                          SearchHit::Match::Loose};
    }
    for (const Match& match : lookUpAmulets(text, game.version)) {
        const QStringList opening =
            notesOn(match.kind, game.version, Topic::Summary) + notesOn(match.kind, game.version, Topic::Emergency);
        hits << SearchHit{format::capitalised(keyOf(match.kind)), opening.join(u' '), Text::tr("Amulet"),
                          entryLink(match.kind), closenessOf(match.relevance)};
    }
    QStringList explained;
    for (const auto& [message, whole] : findMessages(text, game.version)) {
        const bool elsewhere = !message.versions.contains(game.version);
        if (elsewhere && explained.contains(message.text)) {
            continue;
        }
        explained << message.text;
        const QString games = elsewhere ? versionNames(message.versions) : versionName(game.version);
        hits << SearchHit{message.text, Text::tr("In %1: %2").arg(games, message.meaning), Text::tr("Message"),
                          firstEntryOf(message.kinds),
                          whole       ? SearchHit::Match::Exact
                          : elsewhere ? SearchHit::Match::Loose
                                      : SearchHit::Match::Part};
    }
    std::ranges::stable_sort(hits, {}, &SearchHit::match);
    return hits;
}

QList<Difference> amuletDifferences()
{
    QList<Difference> differences;
    for (const Erratum& erratum : allErrata()) {
        differences << Difference{
            .topic = erratum.subject,
            .published = erratum.published,
            .game = erratum.game,
            .source = versionName(Version::NetHack322) + ", " + erratum.source,
            .fatal = erratum.grade == u"fatal",
            .link = entryLink(erratum.kinds.last()),
        };
    }
    return differences;
}

/// It uses only what every version has.
void fillAmuletExample(Game& game)
{
    game.amulets = {
        .amulets =
            {
                {.look = {Appearance::Circular}, .letter = u'f', .found = Buc::Cursed},
                {.look = {Appearance::Oval},
                 .letter = u'g',
                 .found = Buc::Uncursed,
                 .observations = {{Sign::WornNoMessage}, {Sign::StayedAwake, 60}}},
                {.look = {Appearance::Square}, .letter = u'k', .origin = Origin::Bones},
                {.look = {Appearance::Hexagonal}, .letter = u'm', .observations = {{Sign::MonsterWore}}},
            },
        .identities = {{{Appearance::Pyramidal}, Kind::Change}},
    };
}

} // namespace
} // namespace amuletpage

Tool amuletTool()
{
    using namespace amuletpage;
    return {
        .title = Text::tr("Amulets"),
        .pages =
            {
                {pages::encyclopedia, Text::tr("Encyclopedia"), makePage<EncyclopediaPage>,
                 Text::tr("What does this amulet do, what is its price, and what of eating it?")},
                {pages::identify, Text::tr("Identify"), makePage<IdentifyPage>,
                 Text::tr("What is this amulet, and dare I put it on?")},
                {pages::climb, Text::tr("The climb"), makePage<ClimbPage>,
                 Text::tr("How long will the mysterious force keep me in Gehennom?")},
            },
        .search = [](const QString& text, const Derived& derived) { return searchAmulets(text, derived.game()); },
        .differences = amuletDifferences,
        .fillExample = fillAmuletExample,
    };
}

} // namespace yendor::ui
