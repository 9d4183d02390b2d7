#include "ui/piety/pietytool.h"

#include "core/common/datatable.h"
#include "core/piety/vanilla/example.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/offeringnames.h"
#include "core/words/piety/tablewords.h"
#include "core/words/piety/topics.h"
#include "ui/piety/ledgerpage.h"
#include "ui/piety/plannerpage.h"
#include "ui/piety/prayerpage.h"
#include "ui/piety/scope.h"
#include "ui/piety/tablespage.h"

namespace yendor::ui {
namespace pietypage {
namespace {

QList<SearchHit> searchPiety(const QString& text, const Derived& derived)
{
    const Game& game = derived.game();
    const State hero = derived.hero();
    const Editions editions = game.piety.hero.editions;
    QList<SearchHit> hits;
    const auto addMessage = [&](const Message& message, SearchHit::Match match) {
        hits << SearchHit{wording(message),
                          Text::tr("In %1: %2").arg(gameTitle(editions), meaning(message, hero.edition)),
                          Text::tr("Message"), tableLink(Table::Messages, wording(message)), match};
    };
    if (const auto whole = parseMessage(text, editions)) {
        addMessage(*whole, SearchHit::Match::Exact);
        return hits;
    }
    const auto addTopics = [&](Editions games) {
        for (const piety::words::Topic& topic : topicsAskedAbout(text, usualOf(games))) {
            hits << SearchHit{topic.title, Text::tr("In %1: %2").arg(gameTitle(games), topic.text), Text::tr("Topic"),
                              topic.link, SearchHit::Match::Start};
        }
    };
    addTopics(hero.playsNetHack() ? netHackEditions : editions);
    if (!hero.playsNetHack() && game.version != amulet::Version::FiqHack && game.piety.rows.isEmpty()) {
        addTopics(netHackEditions); // no game is chosen
    }
    for (const vanilla::Artifact& artifact : vanilla::allArtifacts()) {
        if (const auto match = hero.playsNetHack() ? matchOf(text, artifact.name) : std::nullopt) {
            hits << SearchHit{artifact.name, artifactText(artifact, hero), Text::tr("Artifact"), {pages::plan}, *match};
        }
    }
    for (const CorpseRow& row : hero.playsNetHack() ? corpseTable(hero) : QList<CorpseRow>()) {
        if (const auto match = matchOf(text, row.name)) {
            hits << SearchHit{row.name, corpseRowAdvice(row).text().replace(u'\n', u' '), Text::tr("Offering"),
                              tableLink(Table::Offerings, row.name), *match};
        }
    }
    for (const auto& [name, offering] : hero.playsNetHack() ? QList<NamedOffering>() : edibleOfferings()) {
        if (const auto match = matchOf(text, name)) {
            hits << SearchHit{name, offeringAdvice(offering, hero, game.rules).text().replace(u'\n', u' '),
                              Text::tr("Offering"), tableLink(Table::Offerings, name), *match};
        }
    }
    for (const Message& message : messagesFor(hero.god(), editions)) {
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
                                  .link = fromKey<Table>(row.text("page"))
                                              ? tableLink(*fromKey<Table>(row.text("page")))
                                              : Link{"piety." + row.text("page")}};
    }
    return differences;
}

/// A Valkyrie who prayed not long ago, and has since found an altar.
void fillPietyExample(Game& game)
{
    if (game.piety.hero.playsNetHack()) {
        const Editions editions = game.piety.hero.editions;
        game.piety = vanilla::exampleLedger();
        game.piety.setEditions(editions);
        return;
    }
    const Hero hero{.level = 7, .turn = 5200, .record = 20, .timeout = Since{Occasion::Prayer, 400}};
    const auto corpse = [](const char* name, int age = 0) { return Corpse{corpseNamed(name)->species, age}; };
    const auto food = [](const char* name) { return Food{findFood(name)}; };
    game.piety = {
        .hero = hero,
        .rows = {{5208, Offer{corpse("jackal")}, {{Cue::Hopeful}}},
                 {5231, Offer{corpse("giant beetle")}, {{Cue::Reconciled}}},
                 {5260, Offer{corpse("rothe")}},
                 {5304, Offer{corpse("soldier ant")}},
                 {5377, Offer{corpse("gray unicorn")}},
                 {5420, Offer{corpse("owlbear")}},
                 {5455, Offer{Gold{900}}}},
        .now = 5490,
        .pack = {.items = {{.offering = corpse("hill orc", 30), .asOf = 5490},
                           {.offering = corpse("leocrotta", 6), .asOf = 5490},
                           {.offering = food("lembas wafer"), .count = 2, .keep = 1},
                           {.offering = food("food ration"), .count = 2, .keep = 2}},
                 .gold = 5200,
                 .goldToKeep = 400},
    };
}

} // namespace
} // namespace pietypage

Tool pietyTool()
{
    using namespace pietypage;
    return {
        .title = Text::tr("Piety"),
        .pages =
            {
                {pages::ledger, Text::tr("Ledger"), makePage<LedgerPage>, Text::tr("Where do I stand with my god?")},
                {pages::plan, Text::tr("Plan"), makePage<PlannerPage>,
                 Text::tr("What do I offer to get my next gift?")},
                {pages::prayer, Text::tr("Prayer"), makePage<PrayerPage>, Text::tr("Can I pray, and would it help?")},
                {pages::tables, Text::tr("Tables"), makePage<TablesPage>,
                 Text::tr("Enlightenment messages, gift thresholds, and what each offering and message means")},
            },
        .search = searchPiety,
        .differences = pietyDifferences,
        .fillExample = fillPietyExample,
        .titleIn =
            [](const Game& game) { return game.piety.hero.playsNetHack() ? Text::tr("Altar") : Text::tr("Piety"); },
    };
}

} // namespace yendor::ui
