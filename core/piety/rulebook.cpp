#include "core/piety/rulebook.h"

#include "core/piety/vanilla/rules.h"

namespace yendor::piety {
namespace {

/// Source: FIQHack mon.c, xkilled(); hack.c, domove().
void killPet(Trial& trial, PetDeath how)
{
    const bool direct = how == PetDeath::Direct;
    const bool blamed = direct || trial.happens(Chance::exactly(0.75));
    if (blamed) {
        trial.say(direct ? Cue::PetThunder : Cue::PetGuilt);
        trial.penalise(15);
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
    trial.convertTo(static_cast<Alignment>((static_cast<int>(trial.hero.alignment) + step) % 3));
}

/// Wrath whose cause was not seen: anything from an insult to another god to offering one's own race.
void noticeWrath(Trial& trial)
{
    State& hero = trial.hero;
    State worst = hero;
    worst.losePiety(3000, trial.rules());
    worst.changeLuck(-7);
    worst.changeRecord(-5);
    hero.piety = hero.piety + 100;
    hero = hero | worst;
    hero.rollTimeout(Occasion::Wrath);
}

Timeout timeoutAfter(const State& hero, Occasion occasion)
{
    switch (occasion) {
    case Occasion::Start: return Timeout(Range::exactly(Timeout::atStart));
    case Occasion::Prayer: return Timeout::afterPrayer(hero.crowned, hero.demigod);
    case Occasion::Gift: return Timeout::afterGift(hero.artifacts() - 1);
    case Occasion::Wrath: break;
    }
    return Timeout::afterWrath();
}

} // namespace

const RuleBook& ruleBookOf(Edition edition)
{
    static constexpr RuleBook fiqHack{sacrifice, pray, killPet, turnByHelm, noticeWrath, undergo, timeoutAfter};
    static constexpr RuleBook netHack{vanilla::offer,        vanilla::offerPrayer,   vanilla::losePet,
                                      vanilla::changeSides,  vanilla::allowForWrath, vanilla::meet,
                                      vanilla::rolledTimeout};
    return isNetHack(edition) ? netHack : fiqHack;
}

} // namespace yendor::piety
