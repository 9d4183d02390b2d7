#include "core/piety/plan/outlook.h"

#include "core/piety/rules/conditions.h"
#include "core/piety/rules/prayer.h"

namespace yendor::piety {
namespace {

Chance chanceMet(const Knowledge& now, Requirement requirement)
{
    return now.chance([=](const State& state) {
        if (requirement == Requirement::Record && isCountedNegative(state)) {
            return Chance::exactly(allEstimates().at(estimateIndex(u"recordMendsUnseen")).chance);
        }
        for (const auto& [each, value, allowed] : goodStanding(state)) {
            if (each == requirement) {
                return Chance{allowed.contains(state.*value) ? 1.0 : 0.0,
                              (allowed & state.*value).isEmpty() ? 0.0 : 1.0};
            }
        }
        return Chance::certainIf(placeAllowsPrayer(state));
    });
}

void assumeUnknownsAreMet(State& state)
{
    for (const auto& [requirement, value, allowed] : goodStanding(state)) {
        if (const Range left = state.*value & allowed; !left.isEmpty()) {
            state.*value = left;
        }
    }
}

Outcomes prayersFrom(const State& state, Trouble trouble, Rules rules)
{
    return outcomes(state, Pray{troubleInEffect(state, trouble)}, {.rules = rules, .laterOdds = false});
}

/// Both sets of rules agree on what is safe.
Chance safeChanceOf(const State& state, Trouble trouble)
{
    return chanceOver(prayersFrom(state, trouble, Rules::Game),
                      [](const Outcome& outcome) { return Chance::certainIf(isSafePrayer(outcome.effect)); });
}

void describeFailure(const Knowledge& now, Rules rules, PrayerOutlook& outlook)
{
    for (const World& world : now.worlds()) {
        for (const Outcome& outcome : prayersFrom(world.state, outlook.trouble, rules)) {
            if (outcome.severity) {
                outlook.severity = outlook.severity.value_or(*outcome.severity) | *outcome.severity;
            }
            if (outcome.effect == Effect::TooSoon) {
                outlook.pietyIfTooSoon = outlook.pietyIfTooSoon.value_or(outcome.state.piety) | outcome.state.piety;
            }
        }
    }
}

} // namespace

PrayerOutlook prayerOutlook(const Knowledge& now, Trouble trouble, Rules rules)
{
    const State hero = now.summary();
    // Help is settled when the prayer ends, by which time luck may have drifted.
    const Knowledge answered = now.changed([](State& state) {
        assumeUnknownsAreMet(state);
        state.passTurns(Range::exactly(prayerTurns));
    });
    const auto help = [&](Help least) {
        return answered.chance([&](const State& state) { return helpChance(state, least); });
    };

    PrayerOutlook outlook;
    outlook.trouble = troubleInEffect(hero, trouble);
    outlook.safe = safeChanceNow(now, trouble);
    outlook.safeProvided = safeChanceAfter(now, 0, trouble);
    outlook.timeoutLowEnough = now.chance([&](const State& state) {
        return state.timeout.chanceAtMost(std::max(toleratedTimeout(troubleInEffect(state, trouble)), state.grace));
    });
    outlook.place = chanceMet(now, Requirement::Place);
    outlook.luck = chanceMet(now, Requirement::Luck);
    outlook.piety = chanceMet(now, hero.traits().hasPiety ? Requirement::Piety : Requirement::Anger);
    outlook.record = chanceMet(now, Requirement::Record);

    outlook.fixesWorst = help(outlook.trouble == Trouble::Major ? Help::WorstMajor : Help::Worst);
    outlook.fixesAll = help(Help::All);
    if (!hero.traits().hasPiety) {
        outlook.favour = answered.chance([&](const State& state) {
            const bool untroubled = troubleInEffect(state, trouble) == Trouble::None;
            const Chance byGrade = helpChance(state, Help::Favour);
            return Chance{untroubled && state.record.least >= devoutRecord ? 1 : byGrade.least,
                          untroubled && state.record.most >= devoutRecord ? 1 : byGrade.most};
        });
    }
    const auto chanceOf = [&](Effect effect) {
        return now.chance([&](const State& state) {
            return chanceOver(prayersFrom(state, trouble, rules),
                              [=](const Outcome& each) { return Chance::certainIf(each.effect == effect); });
        });
    };
    outlook.crowning = chanceOf(Effect::Crowning);
    outlook.wrongForm = hero.form == Form::Ordinary ? Chance() : chanceOf(Effect::WrongForm);
    describeFailure(now, rules, outlook);
    return outlook;
}

Chance safeChanceNow(const Knowledge& now, Trouble trouble)
{
    return now.chance([&](const State& state) { return safeChanceOf(state, trouble); });
}

Chance safeChanceAfter(const Knowledge& now, qint64 turns, Trouble trouble)
{
    return now.chance([&](State state) {
        const bool isUnlucky = state.totalLuck().most < 0;
        state.passTurns(Range::exactly(turns));
        const Range luck = state.luck;
        assumeUnknownsAreMet(state);
        state.luck = isUnlucky ? luck : state.luck; // what is known to be bad must be known to have mended
        return safeChanceOf(state, trouble);
    });
}

std::optional<qint64> turnsUntilSafe(const Knowledge& now, double share, Trouble trouble)
{
    const auto reaches = [&](qint64 turns) { return safeChanceAfter(now, turns, trouble).least >= share - 1e-12; };
    const State hero = now.summary();

    // Luck can drift either way, but only on a turn divisible by 300. Between those the chance never falls.
    constexpr qint64 stretch = 300;
    constexpr qint64 luckSettled = qint64{600} * 12;
    qint64 first = 0;
    while (true) {
        const bool last = first > luckSettled;
        const Range timeout = hero.timeout.bounds();
        constexpr qint64 longestRoll = 100'000;
        qint64 end = last ? std::max(first, timeout.hasMost() ? timeout.most : longestRoll)
                          : first + stretch - 1 - (hero.turn.least + first) % stretch;
        if (reaches(end)) {
            while (first < end) {
                const qint64 middle = first + (end - first) / 2;
                if (reaches(middle)) {
                    end = middle;
                } else {
                    first = middle + 1;
                }
            }
            return first;
        }
        if (last) {
            return std::nullopt;
        }
        first = end + 1;
    }
}

} // namespace yendor::piety
