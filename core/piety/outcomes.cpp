#include "core/piety/outcomes.h"

#include "core/common/overloaded.h"
#include "core/piety/quantities.h"
#include "core/piety/trial.h"
#include "core/piety/wrath.h"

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

void changeAttribute(State& hero, Change change)
{
    if (const auto quantity = quantityOf(change.attribute)) {
        setExactly(hero, *quantity, change.value);
        return;
    }
    const bool yes = change.value != 0;
    switch (change.attribute) {
    case Attribute::LuckItem: hero.luckItem = static_cast<LuckItem>(change.value); break;
    case Attribute::RestingLuck:
        hero.restingLuck = change.value;
        hero.supposed.remove(Unknown::Date);
        break;
    case Attribute::Crowned:
        hero.crowned = yes;
        hero.supposed.remove(Unknown::Crown);
        break;
    case Attribute::Demigod:
        hero.demigod = yes;
        hero.supposed.remove(Unknown::Demigod);
        break;
    case Attribute::CarriesAmulet: hero.carriesAmulet = yes; break;
    case Attribute::Gloves: hero.gloves = yes; break;
    case Attribute::Mitre: hero.mitre = yes; break;
    default: break;
    }
}

/// Either other alignment can follow; the next message that names the god settles which.
void turnByHelm(Trial& trial)
{
    const int step = trial.guess() ? 1 : 2;
    trial.convertTo(static_cast<Alignment>((static_cast<int>(trial.hero.alignment) + step) % 3));
}

void play(Trial& trial, const Event& event)
{
    State& hero = trial.hero;
    std::visit(Overloaded{
                   [&](const Offer& offer) { sacrifice(trial, offer.offering); },
                   [&](Pray prayer) { pray(trial, prayer.trouble); },
                   [&](KillPet kill) { killPet(trial, kill.how); },
                   [&](Wait wait) { hero.roam(Range::exactly(wait.turns)); },
                   [&](Wish) {
                       trial.say(Cue::Wish);
                       hero.timeout.addWish();
                   },
                   [&](Change change) { changeAttribute(hero, change); },
                   [&](Move move) {
                       hero.place =
                           move.place.mayHaveLeft && trial.guess() ? move.place.offAltar() : move.place.stayed();
                   },
                   [&](Notice) { notice(trial); },
                   [&](Helm) { turnByHelm(trial); },
                   [&](Gap) { hero.forgetHidden(); },
               },
               event);
    for (const Message& seen : trial.context().seen) {
        trial.require(
            std::ranges::any_of(trial.outcome.messages, [&](const Message& said) { return seen.fits(said); }));
    }
}

/// `branch` holds the outcomes that agree on their first `depth` forks, those that take the next fork first.
Chance chanceBelow(std::span<const Outcome> branch, qsizetype depth,
                   const std::function<Chance(const Outcome&)>& within)
{
    if (branch.size() == 1) {
        return within(branch.front());
    }
    const auto split = std::ranges::find_if(branch, [&](const Outcome& each) { return !each.forks[depth].taken; });
    const Chance yes = chanceBelow({branch.begin(), split}, depth + 1, within);
    const Chance no = chanceBelow({split, branch.end()}, depth + 1, within);
    const auto mixed = [&](double share) {
        return Chance{share * yes.least + (1 - share) * no.least, share * yes.most + (1 - share) * no.most};
    };
    const Chance fork = branch.front().forks[depth].chance;
    return mixed(fork.least) | mixed(fork.most);
}

} // namespace

Chance Outcome::chance() const
{
    Chance product = Chance::exactly(1);
    for (const Fork& fork : forks) {
        product = product * (fork.taken ? fork.chance : fork.chance.complement());
    }
    return product;
}

Chance Outcome::smiting() const
{
    return severity ? punishmentChance(Punishment::Smiting, *severity)
                    : Chance::certainIf(effect == Effect::Desecration);
}

Outcomes outcomes(const State& state, const Event& event, const Context& context)
{
    Outcomes all;
    addOutcomes(all, state, event, context);
    return all;
}

void addOutcomes(Outcomes& all, const State& state, const Event& event, const Context& context)
{
    QVarLengthArray<Fork, 6> script;
    while (true) {
        Trial trial(all.emplace_back(state), context, {script.cbegin(), script.cend()});
        play(trial, event);

        // Go back to the last fork that was answered yes, and answer no.
        script = trial.outcome.forks;
        while (!script.isEmpty() && !script.last().taken) {
            script.removeLast();
        }
        if (script.isEmpty()) {
            return;
        }
        script.last().taken = false;
    }
}

Chance chanceOver(std::span<const Outcome> outcomes, const std::function<Chance(const Outcome&)>& within)
{
    return chanceBelow(outcomes, 0, within);
}

} // namespace yendor::piety
