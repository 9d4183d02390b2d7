#include "core/piety/rules/outcomes.h"

#include "core/common/overloaded.h"
#include "core/piety/model/quantities.h"
#include "core/piety/rules/rulebook.h"
#include "core/piety/rules/trial.h"
#include "core/piety/rules/wrath.h"

namespace yendor::piety {
namespace {

void changeAttribute(State& hero, Change change)
{
    if (!existsIn(change.attribute, hero.version)) {
        return;
    }
    if (const auto quantity = quantityOf(change.attribute)) {
        setExactly(hero, *quantity, change.value);
        return;
    }
    const bool yes = change.value != 0;
    switch (change.attribute) {
    case Attribute::LuckItem:
        hero.luckItem = static_cast<LuckItem>(change.value);
        hero.supposed.remove(Unknown::LuckItem);
        break;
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

/// Source: mklev.c, mkaltar().
Altar anyAltar(Trial& trial)
{
    return trial.happens(Chance::exactly(1.0 / 3)) ? Altar::Lawful
           : trial.happens(Chance::exactly(0.5))   ? Altar::Neutral
                                                   : Altar::Chaotic;
}

void play(Trial& trial, const Event& event)
{
    State& hero = trial.hero;
    const RuleBook& book = ruleBookOf(hero.version);
    std::visit(Overloaded{
                   [&](const Offer& offer) { book.sacrifice(trial, offer.offering); },
                   [&](Pray prayer) { book.pray(trial, prayer.trouble); },
                   [&](KillPet kill) { book.killPet(trial, kill.how); },
                   [&](Wait wait) { hero.roam(Range::exactly(wait.turns)); },
                   [&](Wish) {
                       trial.say(MessageKind::Wish);
                       hero.timeout.addWish();
                   },
                   [&](Change change) { changeAttribute(hero, change); },
                   [&](Move move) {
                       const bool left = move.place.mayHaveLeft && trial.guess();
                       hero.place = move.place.settled(left, move.place.mayBeGehennom && trial.guess());
                       if (move.place.unnamed && !left) {
                           hero.place.altar = anyAltar(trial);
                       } else if (move.place.own && !left) {
                           hero.place.altar = altarOf(hero.alignment);
                       }
                   },
                   [&](Notice) { notice(trial); },
                   [&](Helm) { book.turnByHelm(trial); },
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
