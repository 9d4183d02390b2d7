#include "core/piety/vanilla/order.h"

#include "core/piety/vanilla/corpses.h"
#include "core/piety/vanilla/rates.h"

namespace yendor::piety::vanilla {
namespace {

Knowledge atOwnAltar(const Knowledge& now)
{
    return now.changed([](State& state) {
        state.place = state.onOwnAltar() ? state.place
                                         : Place{.altar = altarOf(state.alignment), .gehennom = state.place.gehennom};
    });
}

/// Fills in the step, and gives what is known after it if no gift comes.
Knowledge rehearseStep(const Knowledge& now, OrderStep& step)
{
    std::vector<World> after;
    for (const World& world : now.worlds()) {
        for (const Outcome& outcome : outcomes(world.state, Offer{step.corpse})) {
            const Range value = after.empty() ? outcome.appraisal->value : step.worth.value | outcome.appraisal->value;
            if (outcome.effect == Effect::Gift) {
                step.mayBringGift = true;
                continue;
            }
            step.worth = *outcome.appraisal;
            step.worth.value = value;
            after.push_back({outcome.state, world.weight * outcome.chance()});
            if (!step.effects.contains(outcome.effect)) {
                step.effects << outcome.effect;
            }
            const bool silent = outcome.effect == Effect::Luck && outcome.messages.last().cue != Cue::Clover;
            if (const Message reply = silent ? Message{Cue::Silence} : outcome.messages.last();
                !step.replies.contains(reply)) {
                step.replies << reply;
            }
        }
    }
    return Knowledge(std::move(after));
}

/// Whether a value is sure to end the first debt that the hero may have. With none, the richest comes first.
bool endsDebt(const State& hero, qint64 value)
{
    if (hero.anger.most > 0) {
        return angerPaid(value, hero.alignment) >= hero.anger.most;
    }
    if (hero.record.least < 0) {
        return recordPaid(value) >= -hero.record.least;
    }
    const qint64 timeout = hero.timeout.bounds().most;
    return timeout > 0 ? timeoutPaid(value, hero.alignment) >= timeout : hero.luck.most < 0;
}

bool isWelcome(const Knowledge& now, const Corpse& corpse)
{
    return std::ranges::all_of(now.worlds(), [&](const World& world) {
        const State& hero = world.state;
        const Appraisal worth = worthTo(hero, corpse);
        const bool mayBeKin = !hero.race && corpse.species->race;
        return (worth.nature == Nature::Ordinary
                || (worth.nature == Nature::Unicorn && worth.unicorn != hero.alignment))
               && !mayBeKin && (hero.gloves || !worth.petrifies);
    });
}

} // namespace

OrderStep stepFor(const Knowledge& now, const Corpse& corpse)
{
    OrderStep step{corpse};
    rehearseStep(atOwnAltar(now), step);
    return step;
}

OfferingOrder offeringOrder(const Knowledge& now, const Pack& pack, qint64 turn)
{
    OfferingOrder order{.onWrongAltar = std::ranges::any_of(now.worlds(), &State::onForeignAltar, &World::state)};
    Knowledge known = atOwnAltar(now);
    const State start = known.summary();
    const auto valueOf = [&](const Corpse& corpse) { return worthTo(start, corpse).value.most; };
    QList<Corpse> left;
    for (const Stock& stock : pack.items) {
        const Offering offering = stock.on(turn);
        const auto* corpse = std::get_if<Corpse>(&offering);
        for (int count = stock.keep; corpse && count < stock.count; ++count) {
            if (isWelcome(known, *corpse)) {
                left << *corpse;
            } else {
                order.leftOut << offering;
            }
        }
    }
    std::ranges::stable_sort(left, {}, valueOf);
    while (!left.isEmpty()) {
        const State hero = known.summary();
        if (hero.anger.least > 0 && angerPaid(valueOf(left.last()), hero.alignment) == 0) {
            std::ranges::copy(left, std::back_inserter(order.leftOut));
            break;
        }
        const auto enough =
            std::ranges::find_if(left, [&](const Corpse& each) { return endsDebt(hero, valueOf(each)); });
        OrderStep step{left.takeAt(enough == left.end() ? left.size() - 1 : enough - left.begin())};
        known = rehearseStep(known, step);
        order.steps << step;
    }
    return order;
}

} // namespace yendor::piety::vanilla
