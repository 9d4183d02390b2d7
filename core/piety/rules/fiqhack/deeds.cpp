// What moves the hidden numbers away from altars, and the steps that the other rules share.

#include "core/piety/model/standing.h"
#include "core/piety/rules/fiqhack/rules.h"
#include "core/piety/rules/incidents.h"

namespace yendor::piety::fiqhack {

void sayBand(Trial& trial)
{
    const Message* seen = trial.heard(MessageKind::Band);
    const int index = seen ? seen->value : static_cast<int>(bandIndex(trial.hero.piety.least));
    trial.sayIf(trial.hero.piety, bands().at(index).piety, {MessageKind::Band, index, trial.hero.god()});
}

void penalise(Trial& trial, qint64 record)
{
    if (trial.hero.record.most >= -8) {
        trial.say(MessageKind::Conscience);
    }
    trial.hero.changeRecord(-record);
}

/// Source: FIQHack pray.c, process_conversion().
void convertTo(Trial& trial, Alignment alignment)
{
    State& hero = trial.hero;
    trial.say(MessageKind::NewDirection);
    hero.alignment = alignment;
    hero.piety = Range::exactly(0);
    hero.record = Range::exactly(-1);
    hero.changeLuck(-3);
    hero.timeout.raise(300);
    hero.rolledOn = hero.turn;
    trial.end(Effect::HeroConverted);
}

/// Source: FIQHack mon.c, xkilled(); hack.c, domove().
void killPet(Trial& trial, PetDeath how)
{
    const bool direct = how == PetDeath::Direct;
    const bool blamed = direct || trial.happens(Chance::exactly(0.75));
    if (blamed) {
        const Message* told = direct ? trial.heard(MessageKind::PetThunder) : nullptr;
        trial.say(told ? *told : Message{direct ? MessageKind::PetThunder : MessageKind::PetGuilt});
        penalise(trial, 15);
        shiftRecord(trial.hero, {told ? std::min(0, told->amount) : 0, 0});
    }
    if (direct) {
        trial.hero.changeLuck(-1);
    }
    if ((blamed && !direct) || trial.rules() == Rules::Published) {
        trial.hero.losePiety(1000, trial.rules());
    }
    trial.end(blamed || trial.rules() == Rules::Published ? Effect::PetPenalty : Effect::PetForgiven);
}

/// Either other alignment can follow; the next message that names the god settles which.
void turnByHelm(Trial& trial)
{
    const int step = trial.guess() ? 1 : 2;
    convertTo(trial, static_cast<Alignment>((static_cast<int>(trial.hero.alignment) + step) % 3));
}

void meet(Trial& trial, const Message& message)
{
    const Incident incident = *incidentOf(message);
    State& hero = trial.hero;
    constexpr qint64 recordAtMoralsChange = -90;
    switch (incident) {
    case Incident::HitFollower:
        if (!trial.isAtLeast(hero.luck, -hero.luckBonus())) {
            return;
        }
        break;
    case Incident::KilledPeaceful:
    case Incident::Disgrace: hero.record = Range::atMost(-1); break;
    case Incident::MoralsChange: hero.record = Range::atMost(recordAtMoralsChange); break;
    default: break;
    }
    undergo(trial, message, factsOf(incident, hero.version).record);
}

} // namespace yendor::piety::fiqhack
