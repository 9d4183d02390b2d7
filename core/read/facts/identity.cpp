#include "core/read/facts/identity.h"

#include "core/common/datatable.h"
#include "core/piety/model/incident.h"
#include "core/read/facts/factkind.h"

#include <QHash>

namespace yendor::read {
namespace {

std::optional<piety::Role> roleOfRank(const QString& rank)
{
    static const auto roles = [] {
        QHash<QString, std::optional<piety::Role>> byRank;
        for (const DataRow& row : readDataTable("piety/ranks.tsv")) {
            for (const QString& each : row.text("ranks").split(", ")) {
                byRank.insert(each, fromKey<piety::Role>(row.text("role")));
                byRank.insert(each.toLower(), byRank.value(each));
            }
        }
        return byRank;
    }();
    const auto role = roles.value(rank);
    return role ? role : roles.value(rank.toLower());
}

/// "lawful female dwarven Valkyrie". The last letters may be cut off.
void describe(Identity& identity, const QString& description)
{
    constexpr qsizetype tellingLetters = 4;
    constexpr qsizetype mostWords = 4;
    static const QStringList races{"huma", "el", "dwar", "gnom", "orc"};
    for (const QString& word : description.simplified().split(u' ').mid(0, mostWords)) {
        identity.alignment = fromKey<Alignment>(word) ? fromKey<Alignment>(word) : identity.alignment;
        for (const piety::Race race : valuesOf<piety::Race>()) {
            identity.race = word.startsWith(races[static_cast<qsizetype>(race)]) ? race : identity.race;
        }
        for (const piety::Role role : valuesOf<piety::Role>()) {
            if (word.startsWith(keyOf(role).left(tellingLetters))) {
                identity.role = role;
                return;
            }
        }
    }
}

void readWelcome(Identity& identity, const Fact& welcome)
{
    const auto firstAlignment = identity.firstAlignment;
    identity.name = welcome.text(u"name");
    describe(identity, welcome.text(u"hero") + u' ' + welcome.text(u"role"));
    // The welcome may have been on screen for a long time, and the hero converted since.
    identity.firstAlignment = welcome.value == u"back" ? firstAlignment : identity.alignment;
    identity.alignment.reset();
}

void readDescription(Identity& identity, const Fact& fact, bool isDumplog)
{
    if (fact.kind == FactKind::HeroDescribed) {
        describe(identity,
                 fact.text(u"hero") + u' ' + fact.text(u"rank")); // a rank that is the role's name stands alone
    } else if (fact.kind == FactKind::HeroConverted) {
        identity.convertedFrom = fromKey<Alignment>(fact.text(u"alignment"));
    } else if (fact.kind == FactKind::DumplogTitle && isDumplog && identity.name.isEmpty()) {
        identity.name = fact.text(u"name");
        describe(identity, fact.value + u' ' + fact.text(u"hero"));
    }
}

} // namespace

std::optional<Welcome> welcomeAt(const Facts& said, qsizetype index, const Frame& screen)
{
    const Fact* fact = findFact(factsAt(said, index), FactKind::Welcome);
    if (!fact) {
        return std::nullopt;
    }
    Welcome welcome = dateLinesAt(said, index + fact->length, screen);
    welcome.index = index;
    welcome.back = fact->value == u"back";
    return welcome;
}

Welcome dateLinesAt(const Facts& said, qsizetype index, const Frame& screen)
{
    using piety::Incident;
    const QList<Sentence>& sentences = screen.sentences;
    Welcome lines{index, index};
    int luck = 0;
    bool friday = false;
    while (const Fact* fact = findFact(factsAt(said, lines.end), FactKind::Message)) {
        const auto incident = incidentOf(fact->message);
        if (incident != Incident::FullMoon && incident != Incident::MoonWanes && incident != Incident::Friday) {
            break;
        }
        friday = incident == Incident::Friday;
        luck += incident == Incident::FullMoon ? 1 : friday ? -1 : 0;
        lines.end += fact->length;
    }
    const bool whole = screen.status.complete || screen.historyWindow || lines.end > index;
    const bool followed = lines.end < sentences.size() && !sentences[lines.end].cut;
    if (friday || followed || (lines.end >= sentences.size() && whole && !screen.paused)) {
        lines.restingLuck = std::clamp(luck, -1, 1);
    }
    return lines;
}

Identity identityIn(const Frame& screen, const Facts& said, const Facts& shown)
{
    Identity identity;
    for (const Fact& fact : said) {
        if (fact.kind == FactKind::Welcome) {
            readWelcome(identity, fact);
        } else if (!screen.allNew) { // a paste cannot tell the lines of a window with no frame from messages
            readDescription(identity, fact, false);
        }
    }
    for (const Fact& fact : shown) {
        readDescription(identity, fact, screen.dumplog);
    }

    const StatusLine& status = screen.status;
    identity.name = identity.name.isEmpty() ? status.name : identity.name;
    identity.alignment = status.alignment ? status.alignment : identity.alignment;
    identity.role = identity.role || isPolymorphed(status) ? identity.role : roleOfRank(status.rank);
    return identity;
}

bool isPolymorphed(const StatusLine& status)
{
    return status.levelLabel == StatusLine::LevelLabel::HitDice
           || (status.style == StatusLine::Style::Classic && !status.place.startsWith(u"Dlvl") && !status.rank.isEmpty()
               && !roleOfRank(status.rank));
}

} // namespace yendor::read
