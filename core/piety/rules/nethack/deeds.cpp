// What moves the hidden numbers away from altars. Source: NetHack mon.c, xkilled(); hack.c, domove(); attrib.c.

#include "core/piety/model/artifacts.h"
#include "core/piety/rules/luckitem.h"
#include "core/piety/rules/nethack/rules.h"

namespace yendor::piety::nethack {
namespace {

/// The most that the species of a once peaceful victim takes off the record.
constexpr qint64 worstVictim = 60;

Range shareOfCap(const State& hero, qint64 divisor)
{
    return hero.recordCap().mapped([=](qint64 cap) { return cap / divisor; });
}

void killLeader(State& hero)
{
    hero.record = -shareOfCap(hero, 2) + Range{-worstVictim, 0};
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
        trial.say(MessageKind::PetThunder);
        hero.changeLuck(-1);
        hero.changeRecord(-15);
        if (isInPlay(trial)) {
            hero.record = hero.record + Range{-worstVictim, 0};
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

void meet(Trial& trial, Incident incident)
{
    if (undergoLuckItem(trial, incident)) {
        return;
    }
    State& hero = trial.hero;
    const IncidentFacts& facts = factsOf(incident, hero.version);
    Range luck = facts.luck;
    Range record = facts.record;
    switch (incident) {
    case Incident::FullMoon:
    case Incident::MoonWanes:
    case Incident::Friday:
    case Incident::Throne:
    case Incident::Kill: undergo(trial, incident); return;
    case Incident::KilledLeader: killLeader(hero); break;
    case Incident::KilledGuardian: killGuardian(trial); break;
    case Incident::DestroyedAltar: hero.anger = hero.anger + Range{0, 5}; break;
    case Incident::Disgrace: record = Range::atMost(0); break;
    case Incident::Lawless:
    case Incident::RobbedGrave:
        record = hero.alignment == Alignment::Lawful    ? record
                 : hero.alignment == Alignment::Chaotic ? -record
                                                        : Range{0, 0};
        break;
    case Incident::AbusedAltar: luck = hero.version == GameVersion::NetHack343 ? Range::exactly(-1) : luck; break;
    case Incident::AbusedOwnAltar: record = hero.version == GameVersion::NetHack343 ? Range::exactly(0) : record; break;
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
    hero.changeLuck(luck);
    const qint64 highest = std::max(hero.record.most, hero.recordCap().most);
    hero.record = (hero.record + record).clamped(-Range::endless, highest);
}

} // namespace yendor::piety::nethack
