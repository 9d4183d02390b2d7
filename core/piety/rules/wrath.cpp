#include "core/piety/rules/wrath.h"

#include "core/piety/rules/trial.h"

namespace yendor::piety {
namespace {

/// The god draws a number below the severity; these are the draws that give each punishment.
constexpr Range drawsFor(Punishment punishment)
{
    constexpr std::array<Range, 6> draws{{{0, 1}, {2, 3}, {4, 5}, {6, 6}, {7, 8}, {9, 14}}};
    return draws.at(static_cast<std::size_t>(punishment));
}

/// The mildest punishment behind each value of MessageKind::Wrath.
constexpr std::array announced{Punishment::Warning, Punishment::LostLevel, Punishment::Curses, Punishment::Minion};

/// At the severity that makes it likeliest. Curses, the ball and chain and smiting are announced in the same words.
double announcementChance(Punishment mildest, Range severity)
{
    double likeliest = 0;
    for (qint64 each = severity.least; each <= severity.most; ++each) {
        const auto of = [=](Punishment punishment) { return punishmentChance(punishment, Range::exactly(each)).most; };
        const double others =
            mildest == Punishment::Curses ? of(Punishment::BallAndChain) + of(Punishment::Smiting) : 0;
        likeliest = std::max(likeliest, of(mildest) + others);
    }
    return likeliest;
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
    if (const Message* seen = trial.heard(MessageKind::Wrath)) {
        const Punishment punishment = announced.at(static_cast<std::size_t>(seen->value));
        needed = drawsFor(punishment).least + 1;
        trial.require(severity, Range::atLeast(needed));
        if (trial.outcome.fits) {
            trial.weigh(announcementChance(punishment, severity));
        }
        levelsLost = Range::exactly(punishment == Punishment::LostLevel ? 1 : 0);
        trial.say({MessageKind::Wrath, seen->value, god});
    } else if (punishmentChance(Punishment::Warning, severity).isCertain()) {
        trial.say(MessageKind::Wrath, god);
    }
    trial.hero.level = (trial.hero.level - levelsLost).clamped(1, Range::endless);
    trial.outcome.severity = severity;
    return needed;
}

} // namespace yendor::piety
