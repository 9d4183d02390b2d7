#include "core/piety/model/incident.h"

#include "core/common/datatable.h"
#include "core/piety/rules/luckitem.h"
#include "core/piety/rules/trial.h"

namespace yendor::piety {
namespace {

/// A line of the date that stands alone. It says nothing new if luck already rests where it would take it.
void shiftDate(State& hero, int step, int unlessAt)
{
    if (hero.supposed.has(Unknown::Date)) {
        hero.changeLuck(Range::exactly(0) | Range::exactly(step));
    } else if (step < 0 ? hero.restingLuck > unlessAt : hero.restingLuck < unlessAt) {
        changeDate(hero, hero.restingLuck + step);
    }
}

const IncidentFacts& fiqHackFactsOf(Incident incident)
{
    static const auto table = [] {
        std::array<IncidentFacts, enumKeys(Incident{}).size()> incidents;
        for (const DataRow& row : readDataTable("piety/incidents.tsv")) {
            if (!row.text("name").isEmpty()) {
                incidents.at(static_cast<std::size_t>(fromKey<Incident>(row.text("key")).value())) = {
                    row.text("name"), {row.number("least_luck"), row.number("most_luck")}};
            }
        }
        return incidents;
    }();
    return table.at(static_cast<std::size_t>(incident));
}

} // namespace

const IncidentFacts& factsOf(Incident incident, GameVersion version)
{
    static const auto table = [] {
        std::array<IncidentFacts, enumKeys(Incident{}).size()> incidents;
        std::ranges::transform(valuesOf<Incident>(), incidents.begin(),
                               [](Incident each) { return fiqHackFactsOf(each); });
        for (const DataRow& row : readDataTable("piety/nethack/incidents.tsv")) {
            IncidentFacts& facts = incidents.at(static_cast<std::size_t>(fromKey<Incident>(row.text("key")).value()));
            if (!row.text("name").isEmpty()) {
                facts = {row.text("name"),
                         {row.number("least_luck"), row.number("most_luck")},
                         {row.number("least_record"), row.number("most_record")}};
            } else if (row.text("games") == keyOf(GameVersion::FiqHack) && row.text("text").isEmpty()) {
                facts = {{}, {0, 0}};
            }
        }
        return incidents;
    }();
    return isNetHack(version) ? table.at(static_cast<std::size_t>(incident)) : fiqHackFactsOf(incident);
}

Message messageOf(Incident incident)
{
    return {MessageKind::Incident, static_cast<int>(incident)};
}

std::optional<Incident> incidentOf(const Message& message)
{
    return message.kind == MessageKind::Incident ? std::optional(static_cast<Incident>(message.value)) : std::nullopt;
}

void undergo(Trial& trial, Incident incident)
{
    State& hero = trial.hero;
    switch (incident) {
    case Incident::FullMoon: shiftDate(hero, 1, 1); return;
    case Incident::MoonWanes: shiftDate(hero, -1, 0); return;
    case Incident::Friday: shiftDate(hero, -1, -1); return;
    case Incident::Throne: trial.require(hero.luck, Range::atMost(-1)); break;
    case Incident::Kill: hero.record.most = std::max(hero.record.most, hero.recordCap().most); break;
    default: undergoLuckItem(trial, incident); break;
    }
    hero.changeLuck(fiqHackFactsOf(incident).luck);
}

void changeDate(State& hero, int restingLuck)
{
    hero.changeLuck(Range::exactly(restingLuck) - hero.restingLucks());
    hero.restingLuck = restingLuck;
    hero.supposed.remove(Unknown::Date);
}

} // namespace yendor::piety
