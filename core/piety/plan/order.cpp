#include "core/piety/plan/order.h"

#include "core/piety/model/corpses.h"
#include "core/piety/rules/nethack/rates.h"

namespace yendor::piety::nethack {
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
    Transition after(now);
    for (std::size_t world = 0; world < now.worlds().size(); ++world) {
        Outcomes ways = outcomes(now.worlds()[world].state, Offer{step.corpse});
        for (Outcome& outcome : ways) {
            const Range value =
                step.effects.isEmpty() ? outcome.appraisal->value : step.worth.value | outcome.appraisal->value;
            if (outcome.effect == Effect::Gift) {
                step.mayBringGift = true;
                outcome.fits = false;
                continue;
            }
            step.worth = *outcome.appraisal;
            step.worth.value = value;
            if (!step.effects.contains(outcome.effect)) {
                step.effects << outcome.effect;
            }
            const bool silent = outcome.effect == Effect::Luck && outcome.messages.last().kind != MessageKind::Clover;
            if (const Message reply = silent ? Message{MessageKind::Silence} : outcome.messages.last();
                !step.replies.contains(reply)) {
                step.replies << reply;
            }
        }
        after.add(world, ways);
    }
    return std::move(after).result();
}

/// Corpses that do the same.
struct Heap {
    qint64 value = 0;
    bool unicorns = false;
    QList<Corpse> corpses{};
};

/// What stands before a gift, at its worst, in the order in which the god takes it. Less is better.
struct Debts {
    qint64 anger = 0;
    qint64 record = 0;
    qint64 timeout = 0;
    bool badLuck = false;

    [[nodiscard]] static Debts of(const State& hero)
    {
        return {hero.anger.most, std::max<qint64>(0, -hero.record.least), hero.timeout.bounds().most,
                hero.luck.least < 0};
    }

    [[nodiscard]] static bool areExact(const State& hero)
    {
        return hero.anger.isExact() && (hero.record.isExact() || hero.record.least >= 0)
               && hero.timeout.bounds().isExact();
    }

    /// After one corpse of the heap.
    [[nodiscard]] Debts after(const Heap& heap, Alignment alignment) const
    {
        const auto settles = [](qint64& debt, qint64 paid) { return (debt = std::max<qint64>(0, debt - paid)) == 0; };
        Debts left = *this;
        settles(left.record, heap.unicorns ? recordGain : 0);
        if (anger > 0) {
            left.badLuck = !settles(left.anger, angerPaid(heap.value, alignment)) && badLuck;
        } else if (left.record > 0) {
            settles(left.record, recordPaid(heap.value));
        } else {
            left.badLuck = !settles(left.timeout, timeoutPaid(heap.value, alignment)) && badLuck;
        }
        return left;
    }

    friend auto operator<=>(const Debts&, const Debts&) = default;
};

/// From this many ways to pick some of the corpses, they are not all tried. It allows 14 that all differ.
constexpr qsizetype tooManyPicks = (1 << 14) + 1;

qsizetype picksFrom(const QList<Heap>& heaps)
{
    qsizetype picks = 1;
    for (const Heap& heap : heaps) {
        picks = std::min(tooManyPicks, picks * (heap.corpses.size() + 1));
    }
    return picks;
}

/// The heap for each offering of the best way to pay. A pick is a number with a digit for each heap, and it keeps only
/// the order that leaves the least owed.
QList<qsizetype> cheapestPayment(const QList<Heap>& heaps, const Debts& owed, Alignment alignment)
{
    struct Way {
        Debts left;
        qsizetype corpses = 0;
        qint64 value = 0;
        qsizetype earlierPick = 0;
        qsizetype lastHeap = 0;
    };
    std::vector<std::optional<Way>> ways(static_cast<std::size_t>(picksFrom(heaps)));
    const auto wayTo = [&](qsizetype pick) -> auto& { return ways[static_cast<std::size_t>(pick)]; };
    const auto price = [](const Way& way) { return std::tuple(way.left, way.corpses, way.value); };
    Way best = wayTo(0).emplace(Way{owed});
    for (qsizetype pick = 0; pick < std::ssize(ways); ++pick) {
        const std::optional<Way>& way = wayTo(pick);
        if (!way) {
            continue;
        }
        best = price(*way) < price(best) ? *way : best;
        for (qsizetype index = 0, unit = 1; index < heaps.size() && way->left != Debts(); ++index) {
            const Heap& heap = heaps[index];
            const qsizetype base = heap.corpses.size() + 1;
            const Way next{way->left.after(heap, alignment), way->corpses + 1, way->value + heap.value, pick, index};
            if (pick / unit % base < base - 1 && (!wayTo(pick + unit) || next.left < wayTo(pick + unit)->left)) {
                wayTo(pick + unit) = next;
            }
            unit *= base;
        }
    }
    QList<qsizetype> order;
    for (Way way = best; way.corpses > 0; way = *wayTo(way.earlierPick)) {
        order.prepend(way.lastHeap);
    }
    return order;
}

/// The poorest heap that is sure to end the first debt, or else the richest.
qsizetype cautiousPayment(const QList<Heap>& heaps, const Debts& owed, Alignment alignment)
{
    const auto enough = std::ranges::find_if(heaps, [&](const Heap& heap) {
        const Debts left = owed.after(heap, alignment);
        return owed.anger > 0 ? left.anger == 0 : owed.record > 0 ? left.record == 0 : left == Debts();
    });
    return enough == heaps.end() ? heaps.size() - 1 : enough - heaps.begin();
}

void addToHeaps(QList<Heap>& heaps, const Corpse& corpse, const Appraisal& worth)
{
    const auto key = [](const Heap& heap) { return std::pair(heap.value, heap.unicorns); };
    const Heap single{worth.value.most, worth.nature == OfferingKind::Unicorn, {corpse}};
    if (const auto place = std::ranges::lower_bound(heaps, key(single), {}, key);
        place != heaps.end() && key(*place) == key(single)) {
        place->corpses << corpse;
    } else {
        heaps.insert(place, single);
    }
}

bool isWelcome(const Knowledge& now, const Corpse& corpse)
{
    return std::ranges::all_of(now.worlds(), [&](const World& world) {
        const State& hero = world.state;
        const Appraisal worth = worthTo(hero, corpse);
        const bool mayBeKin = !hero.race && corpse.species->race;
        return (worth.nature == OfferingKind::Ordinary
                || (worth.nature == OfferingKind::Unicorn && worth.unicorn != hero.alignment))
               && worth.value.most > 0 && !mayBeKin && (hero.gloves || !worth.petrifies);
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
    QList<Heap> heaps;
    for (const Stock& stock : pack.items) {
        const Offering offering = stock.on(turn);
        const auto* corpse = std::get_if<Corpse>(&offering);
        for (int count = stock.keep; corpse && count < stock.count; ++count) {
            if (isWelcome(known, *corpse)) {
                addToHeaps(heaps, *corpse, worthTo(start, *corpse));
            } else {
                order.leftOut << offering;
            }
        }
    }
    const auto offerFrom = [&](qsizetype heap) {
        OrderStep step{heaps[heap].corpses.takeFirst()};
        known = rehearseStep(known, step);
        order.steps << step;
    };
    while (!heaps.isEmpty()) {
        const State hero = known.summary();
        const Debts owed = Debts::of(hero);
        if (hero.anger.least > 0 && angerPaid(heaps.last().value, hero.alignment) == 0) {
            break;
        }
        if (owed == Debts()) {
            offerFrom(heaps.size() - 1);
        } else if (Debts::areExact(hero) && picksFrom(heaps) < tooManyPicks) {
            std::ranges::for_each(cheapestPayment(heaps, owed, hero.alignment), offerFrom);
        } else {
            order.merit = std::max(order.merit, Debts::areExact(hero) ? Merit::Unproven : Merit::Cautious);
            offerFrom(cautiousPayment(heaps, owed, hero.alignment));
        }
        heaps.removeIf([](const Heap& heap) { return heap.corpses.isEmpty(); });
    }
    for (const Heap& heap : std::as_const(heaps)) {
        std::ranges::copy(heap.corpses, std::back_inserter(order.leftOut));
    }
    return order;
}

} // namespace yendor::piety::nethack
