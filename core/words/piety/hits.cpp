#include "core/words/piety/hits.h"

#include "core/common/datatable.h"
#include "core/common/searchwords.h"
#include "core/words/piety/donations.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/offeringnames.h"
#include "core/words/piety/tablewords.h"
#include "core/words/piety/topics.h"

namespace yendor::piety::words {
namespace {

bool asksOfPriests(const QString& text)
{
    const QStringList stems = stemsOf(text);
    return std::ranges::any_of(
        QStringList{"priest", "priestess", "donate", "donation", "protection", "temple", "clairvoyance"},
        [&](const QString& word) { return holdsStems(stems, stemsOf(word)); });
}

SearchHit priestHit(GameVersion version, Range level)
{
    return {Text::tr("What to give a priest in %1").arg(gameTitle({version})),
            donationAdvice(version, level).text().replace(u'\n', u' '), Text::tr("Topic"), tableLink(Table::Priest),
            SearchHit::Match::Start};
}

} // namespace

QList<SearchHit> searchPiety(const QString& text, const GameAnalysis& analysis)
{
    const Game& game = analysis.game();
    const State hero = analysis.hero();
    const GameVersions versions = game.piety.hero.versions;
    const bool hasPiety = hero.traits().hasPiety;
    const bool mayBeAnyGame = hasPiety && game.version != GameVersion::FiqHack && game.piety.rows.isEmpty();
    QList<SearchHit> hits;
    const auto addMessage = [&](const Message& message, SearchHit::Match match) {
        hits << SearchHit{wording(message),
                          Text::tr("In %1: %2").arg(gameTitle(versions), meaning(message, hero.version)),
                          Text::tr("Message"), tableLink(Table::Messages, wording(message)), match};
    };
    if (const auto whole = parseMessage(text, versions)) {
        addMessage(*whole, SearchHit::Match::Exact);
        return hits;
    }
    const auto addTopics = [&](GameVersions games) {
        for (const piety::words::Topic& topic : topicsAskedAbout(text, usualOf(games))) {
            hits << SearchHit{topic.title, Text::tr("In %1: %2").arg(gameTitle(games), topic.text), Text::tr("Topic"),
                              topic.link, SearchHit::Match::Start};
        }
    };
    addTopics(hasPiety ? versions : netHackPrayerVersions);
    if (mayBeAnyGame) {
        addTopics(netHackPrayerVersions);
    }
    if (asksOfPriests(text)) {
        hits << priestHit(game.version.known().value_or(hero.version), hero.level);
        if (mayBeAnyGame && !game.version.known()) {
            hits << priestHit(GameVersion::NetHack500, hero.level);
        }
    }
    for (const nethack::Artifact& artifact : nethack::allArtifacts()) {
        if (const auto match = hasPiety ? std::nullopt : matchOf(text, artifact.name)) {
            hits << SearchHit{artifact.name, artifactText(artifact, hero), Text::tr("Artifact"),
                              plannerLink(Goal::Gift), *match};
        }
    }
    for (const CorpseRow& row : corpseTable(hero)) {
        if (const auto match = matchOf(text, row.name)) {
            hits << SearchHit{row.name, corpseRowAdvice(row).text().replace(u'\n', u' '), Text::tr("Offering"),
                              tableLink(Table::Offerings, row.name), *match};
        }
    }
    for (const auto& [name, offering] : hasPiety ? edibleOfferings() : QList<NamedOffering>()) {
        if (const auto match = matchOf(text, name)) {
            hits << SearchHit{name, offeringAdvice(offering, hero, game.rules).text().replace(u'\n', u' '),
                              Text::tr("Offering"), tableLink(Table::Offerings, name), *match};
        }
    }
    for (const Message& message : messagesFor(hero.god(), versions)) {
        if (const auto match = matchOf(text, wording(message))) {
            addMessage(message, std::max(*match, SearchHit::Match::Part));
        }
    }
    std::ranges::stable_sort(hits, {}, &SearchHit::match);
    return hits;
}

QList<Difference> pietyDifferences()
{
    QList<Difference> differences;
    for (const DataRow& row : readDataTable("piety/errata.tsv")) {
        differences << Difference{.topic = row.text("topic"),
                                  .published = row.text("published"),
                                  .game = row.text("game"),
                                  .source = "FIQHack 4.3.1, " + row.text("source"),
                                  .link = linkNamed(row.text("page"))};
    }
    return differences;
}

} // namespace yendor::piety::words
