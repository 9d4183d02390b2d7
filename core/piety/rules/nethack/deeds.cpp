// What moves the hidden numbers away from altars. Source: NetHack mon.c, xkilled(); hack.c, domove(); attrib.c.

#include "core/piety/model/artifacts.h"
#include "core/piety/model/victim.h"
#include "core/piety/rules/incidents.h"
#include "core/piety/rules/nethack/rules.h"

namespace yendor::piety::nethack {
namespace {

Range shareOfCap(const State& hero, qint64 divisor)
{
    return hero.recordCap().mapped([=](qint64 cap) { return cap / divisor; });
}

void killLeader(State& hero)
{
    hero.record = -shareOfCap(hero, 2) + Range{Victim::worstWorth, 0};
    if (hero.version == GameVersion::NetHack500) {
        hero.anger = hero.anger + 7;
        hero.changeLuck(2 * luckLimits.least);
        hero.leaderDead = true;
    }
}

/// The same words follow the leader's death once the quest is done.
void killGuardian(Trial& trial)
{
    State& hero = trial.hero;
    if (trial.guess()) {
        killLeader(hero);
        return;
    }
    hero.record = hero.record - shareOfCap(hero, 8);
    if (hero.version == GameVersion::NetHack500) {
        hero.anger = hero.anger + 1;
        hero.changeLuck(-4);
    }
}

/// It takes 1 or 2 from a positive Luck, and never more than there is. Source: sit.c, dosit().
void curseByThrone(Trial& trial)
{
    State& hero = trial.hero;
    if (trial.isAtLeast(hero.luck, 1 - hero.luckBonus())) {
        hero.changeLuck(trial.isAtLeast(hero.luck, 2 - hero.luckBonus()) && trial.happens(Chance::exactly(0.5)) ? -2
                                                                                                                : -1);
    }
}

} // namespace

void sayInOwnWords(Trial& trial, const Message& message)
{
    trial.say(wordedFor(message, trial.hero.version));
}

void echo(Trial& trial, MessageKind kind)
{
    if (const Message* heard = trial.heard(kind)) {
        trial.say(*heard);
    }
}

void killPet(Trial& trial, PetDeath how)
{
    State& hero = trial.hero;
    if (how == PetDeath::Direct) {
        const Message* told = trial.heard(MessageKind::PetThunder);
        trial.say(told ? *told : Message{MessageKind::PetThunder});
        hero.changeLuck(-1);
        hero.changeRecord(-15);
        if (isInPlay(trial)) {
            shiftRecord(hero, {told && told->value == 1 ? std::min(0, told->amount) : Victim::worstWorth, 0});
        }
    } else if (trial.heard(MessageKind::PetGuilt)
               || (hero.version != GameVersion::NetHack500 && trial.happens(Chance::exactly(0.75)))) {
        trial.say(MessageKind::PetGuilt);
        hero.anger = hero.anger + 1;
        hero.changeRecord(-15);
    } else {
        trial.end(Effect::PetForgiven);
        return;
    }
    trial.end(Effect::PetPenalty);
}

void convertTo(Trial& trial, Alignment alignment)
{
    State& hero = trial.hero;
    sayInOwnWords(trial, {MessageKind::NewDirection});
    if (hero.version != GameVersion::NetHack343) {
        hero.record = Range::exactly(0);
    } else if (hero.alignment != Alignment::Neutral) {
        const Range half = shareOfCap(hero, 2);
        hero.record = hero.alignment == Alignment::Lawful ? hero.record + half : hero.record - half;
    }
    hero.convertedFrom = hero.convertedFrom.value_or(hero.alignment);
    hero.alignment = alignment;
    hero.changeLuck(-3);
    hero.timeout.raise(300);
    hero.rolledOn = hero.turn;
    trial.end(Effect::HeroConverted);
}

/// Either other alignment can follow; the next message that names the god settles which.
void turnByHelm(Trial& trial)
{
    State& hero = trial.hero;
    const auto other = static_cast<Alignment>((static_cast<int>(hero.alignment) + (trial.guess() ? 1 : 2)) % 3);
    if (const Message* heard = trial.heard(MessageKind::NewDirection); heard && heard->value == 0) {
        hero.record = Range::atMost(-1); // the last line of a conversion at an altar
        convertTo(trial, other);
        return;
    }
    sayInOwnWords(trial, {MessageKind::NewDirection, 1});
    hero.alignment = other;
    if (hero.version != GameVersion::NetHack343) {
        hero.record = Range::exactly(0);
    }
}

void meet(Trial& trial, const Message& message)
{
    State& hero = trial.hero;
    const Incident incident = *incidentOf(message);
    const IncidentFacts& facts = factsOf(incident, hero.version);
    Range record = facts.record;
    switch (incident) {
    case Incident::KilledLeader: killLeader(hero); break;
    case Incident::KilledGuardian: killGuardian(trial); break;
    case Incident::DestroyedAltar: hero.anger = hero.anger + Range{0, 5}; break;
    case Incident::Disgrace: record = Range::atMost(0); break;
    case Incident::Lied: record = hero.alignment == Alignment::Lawful ? record : Range{0, 0}; break;
    case Incident::Lawless:
    case Incident::RobbedGrave:
        record = hero.alignment == Alignment::Lawful    ? record
                 : hero.alignment == Alignment::Chaotic ? -record
                                                        : Range{0, 0};
        break;
    case Incident::AbusedOwnAltar:
        if (hero.version != GameVersion::NetHack343) {
            trial.require(hero.record, Range::atLeast(-2));
        }
        break;
    case Incident::ThroneCurse: curseByThrone(trial); break;
    case Incident::ThroneSkipped:
        if (trial.happens(Chance::exactly(facts.chance))) {
            curseByThrone(trial);
        }
        return;
    case Incident::MadeArtifact:
        if (const quint64 sword = artifactBit(u"Excalibur"); (hero.artifactsNamed & sword) == 0) {
            hero.artifactsMade = (hero.artifactsMade + 1).clamped(0, mostArtifacts);
            hero.artifactsNamed |= sword;
        }
        break;
    case Incident::Forbidding:
        if (hero.version != GameVersion::NetHack343 || trial.guess()) {
            trial.require(hero.record, Range::atMost(-4));
        }
        break;
    default: break;
    }
    undergo(trial, message, record);
}

} // namespace yendor::piety::nethack
