#include "core/words/amulet/climbadvice.h"

#include "core/words/format.h"

namespace yendor::amulet::words {

Advice climbAdvice(const ClimbVerdict& verdict, Ruleset ruleset)
{
    const Climb& climb = verdict.climb;
    if (verdict.isCertain()) {
        return {Tone::Good,
                Text::tr("Exactly %1.")
                    .arg(format::counted(climb.from, Text::tr("flight of stairs"), Text::tr("flights of stairs"))),
                {hasForce(ruleset.version) ? Text::tr("The force cannot stop you leaving the Valley.")
                                           : Text::tr("FIQHack has no mysterious force.")}};
    }
    QStringList details{Text::tr("Half of climbs take %1 or fewer, 90% at most %2, and 99% at most %3.")
                            .arg(verdict.attemptsAt(0.5))
                            .arg(verdict.attemptsAt(0.9))
                            .arg(verdict.attemptsAt(0.99))};
    if (verdict.oppositeMean) {
        details << oppositeRulesLine(ruleset, format::decimal(*verdict.oppositeMean));
    }
    QString mean = format::decimal(verdict.attempts.mean());
    if (verdict.leastMean) {
        mean = Text::tr("%1 to %2").arg(format::decimal(*verdict.leastMean), mean);
        details << Text::tr(
            "The game hides how far your setbacks have weakened the force. The other figures assume the "
            "worst: not at all.");
    }
    return {Tone::Neutral,
            Text::tr("A %1 hero needs %2 attempts on average to climb %3 levels.")
                .arg(keyOf(climb.alignment), mean, format::number(climb.from)),
            details};
}

QStringList climbWorking(const ClimbVerdict& verdict, Ruleset ruleset)
{
    const Climb& own = verdict.climb;
    QStringList lines{
        Text::tr("An attempt is one use of the up stairs. The route stays out of the Wizard's Tower, with no "
                 "shortcuts or falls.")};
    if (hasForce(ruleset.version)) {
        const LevelSpan exposed = forceLevels(own.levels);
        const int worst = worstSetback(own.alignment);
        const ForceOdds force = forceOdds(ruleset, own.alignment);
        lines << Text::tr("On leaving levels %1 to %2 the force acts 1 time in 4, and rolls a limit from 0 to %3.")
                     .arg(exposed.least)
                     .arg(exposed.most)
                     .arg(worst)
              << Text::tr("Stay: 1/4 × 1/%1 = %2").arg(worst + 1).arg(format::percent(force.setback[0], 2));
        for (int lost = 1; lost <= worst; ++lost) {
            QStringList secondRolls;
            for (int limit = lost; limit <= worst; ++limit) {
                secondRolls << QString("1/%1").arg(limit);
            }
            const QString second = ruleset.followsSpoiler() ? QString() : " × (" + secondRolls.join(" + ") + u')';
            lines << Text::tr("Down %1: 1/4 × 1/%2%3 = %4")
                         .arg(format::number(lost), format::number(worst + 1), second,
                              format::percent(force.setback.at(static_cast<std::size_t>(lost)), 2));
        }
        if (forceFades(ruleset.version)) {
            lines << Text::tr(
                "The 1/4 is really 1/(4 + m). m starts at 0, and each setback adds from 0 to 1 more than the "
                "levels lost.");
        }
        lines
            << Text::tr(
                   "The chance of standing on each level is carried from one attempt to the next. Mean = Σ attempts × "
                   "chance = %1.")
                   .arg(format::decimal(verdict.attempts.mean(), 4));
    }
    return lines << sourceLine(ruleset, "do.c, goto_level");
}

} // namespace yendor::amulet::words
