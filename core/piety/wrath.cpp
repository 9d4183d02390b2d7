#include "core/piety/wrath.h"

#include "core/piety/trial.h"

namespace yendor::piety {
namespace {

/// The god draws a number below the severity; these are the draws that give each punishment.
constexpr Range drawsFor(Punishment punishment)
{
    constexpr std::array<Range, 6> draws{{{0, 1}, {2, 3}, {4, 5}, {6, 6}, {7, 8}, {9, 14}}};
    return draws.at(static_cast<std::size_t>(punishment));
}

/// The mildest punishment behind each value of Cue::Wrath.
constexpr std::array announced{Punishment::Warning, Punishment::LostLevel, Punishment::Curses, Punishment::Minion};

constexpr qint64 pietyPerSeverity = 1000;

Range severityOf(const State& hero, God god)
{
    const Range severity = god == hero.god()
                               ? (-hero.piety).mapped([](qint64 anger) { return anger / pietyPerSeverity; })
                               : hero.record.mapped([](qint64 record) { return record / 2; })
                                     - hero.totalLuck().mapped([](qint64 luck) { return luck > 0 ? luck / 3 : luck; });
    return severity.clamped(1, 15);
}

} // namespace

Chance punishmentChance(Punishment punishment, Range severity)
{
    Chance chance{1, 0};
    for (qint64 sides = severity.least; sides <= severity.most; ++sides) {
        const Range draws = drawsFor(punishment) & Range{0, sides - 1};
        const qint64 count = draws.isEmpty() ? 0 : draws.most - draws.least + 1;
        chance = chance | Chance::exactly(static_cast<double>(count) / static_cast<double>(sides));
    }
    return chance;
}

qint64 punish(Trial& trial, God god, Range severity)
{
    // The draw changes nothing hidden but the level, so it is no fork: the outcome carries the odds.
    Range levelsLost{0, punishmentChance(Punishment::LostLevel, severity).isPossible() ? 1 : 0};
    qint64 needed = 1;
    if (const Message* seen = trial.heard(Cue::Wrath)) {
        const Punishment punishment = announced.at(static_cast<std::size_t>(seen->value));
        needed = drawsFor(punishment).least + 1;
        trial.require(severity, Range::atLeast(needed));
        levelsLost = Range::exactly(punishment == Punishment::LostLevel ? 1 : 0);
        trial.say({Cue::Wrath, seen->value, god});
    } else if (punishmentChance(Punishment::Warning, severity).isCertain()) {
        trial.say(Cue::Wrath, god);
    }
    trial.hero.level = (trial.hero.level - levelsLost).clamped(1, Range::endless);
    trial.outcome.severity = severity;
    return needed;
}

void wrath(Trial& trial, God god)
{
    State& hero = trial.hero;
    if (hero.outOfReach()) {
        god = moloch;
    }
    if (const qint64 needed = punish(trial, god, severityOf(hero, god)); god == hero.god() && needed > 1) {
        trial.require(hero.piety, Range::atMost(-pietyPerSeverity * needed));
    }
    hero.rollTimeout(Occasion::Wrath);
}

void upset(Trial& trial, God god)
{
    if (god == trial.hero.god()) {
        trial.hero.losePiety(1000, trial.rules());
    } else {
        trial.hero.piety = trial.hero.piety + 100;
    }
    wrath(trial, god);
}

} // namespace yendor::piety
