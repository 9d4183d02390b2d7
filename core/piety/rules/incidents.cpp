#include "core/piety/rules/incidents.h"

#include "core/piety/model/incident.h"
#include "core/piety/rules/luckitem.h"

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

/// Source: mon.c, xkilled().
void killCalm(Trial& trial, int worth)
{
    constexpr int peacefulCost = 5;
    shiftRecord(trial.hero, {worth - peacefulCost, std::max(0, worth)});
    if (trial.happens(Chance::exactly(0.5))) {
        trial.hero.changeLuck(-1);
    }
}

} // namespace

void undergo(Trial& trial, const Message& message, Range record)
{
    State& hero = trial.hero;
    const Incident incident = *incidentOf(message);
    const IncidentFacts& facts = factsOf(incident, hero.version);
    if (incident == Incident::Kill || incident == Incident::KilledFromAfar || incident == Incident::KilledUnseen
        || incident == Incident::KilledAtOneBlow) {
        hero.allowUnseenGains();
        hero.countedRecord.reset(); // it was most likely hostile, and its worth is not given
    }
    if (facts.estimate.isEmpty() ? !trial.happens(Chance::exactly(facts.chance))
                                 : !trial.happensAsEstimated(facts.estimate)) {
        return;
    }
    switch (incident) {
    case Incident::FullMoon: shiftDate(hero, 1, 1); break;
    case Incident::MoonWanes: shiftDate(hero, -1, 0); break;
    case Incident::Friday: shiftDate(hero, -1, -1); break;
    case Incident::Throne: trial.require(hero.luck, Range::atMost(-1)); break;
    case Incident::KilledAngered:
        record = {std::min(0, message.amount), 0};
        break; // it may have been another of its kind
    case Incident::KilledCalm:
    case Incident::KilledFromAfar:
    case Incident::KilledUnseen:
    case Incident::KilledAtOneBlow: killCalm(trial, message.amount); break;
    case Incident::SkippedLoss: hero.changeLuck(message.amount); break;
    default: undergoLuckItem(trial, incident); break;
    }
    hero.changeLuck(facts.luck);
    shiftRecord(hero, record);
}

void countKills(State& hero, const Message& kills)
{
    const Range raised = hero.record + kills.amount;
    hero.allowUnseenGains();
    hero.countRecord(kills.amount);
    hero.record.least = std::min({raised.least, qint64{kills.ceiling}, hero.record.most});
}

void prove(Trial& trial, const Message& message)
{
    State& hero = trial.hero;
    const Proof& proof = allProofs().at(message.value);
    switch (proof.subject) {
    case Proof::Subject::Record: trial.require(hero.record, proof.range); break;
    case Proof::Subject::BaseLuck: trial.require(hero.luck, proof.range); break;
    case Proof::Subject::Luck: trial.require(hero.luck, proof.range - hero.luckBonus()); break;
    case Proof::Subject::Anger: // a god who answers #turn is within reach
        trial.require(hero.anger, proof.range);
        hero.place.gehennom = false;
        break;
    }
}

void changeDate(State& hero, int restingLuck)
{
    hero.changeLuck(Range::exactly(restingLuck) - hero.restingLucks());
    hero.restingLuck = restingLuck;
    hero.supposed.remove(Unknown::Date);
}

void shiftRecord(State& hero, Range amount)
{
    const auto after = [&hero](qint64 change) {
        const Range before = hero.record;
        if (change != 0) {
            hero.changeRecord(change);
        }
        return std::exchange(hero.record, before);
    };
    const auto counted = hero.countedRecord;
    hero.record = after(amount.least) | after(amount.most);
    hero.countedRecord = counted;
    hero.countRecord(amount.most);
}

} // namespace yendor::piety
