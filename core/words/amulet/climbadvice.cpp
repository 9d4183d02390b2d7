#include "core/words/amulet/climbadvice.h"

#include "core/words/format.h"

namespace yendor::amulet::words {

Advice climbAdvice(const ClimbVerdict& verdict, Ruleset ruleset)
{
    const Climb& climb = verdict.climb;
    if (verdict.isCertain()) {
        return {Tone::Good,
                Text::tr("Exactly %1")
                    .arg(format::counted(climb.from, Text::tr("flight of stairs"), Text::tr("flights of stairs"))),
                {hasForce(ruleset.version) ? Text::tr("The force cannot stop you leaving the Valley.")
                                           : Text::tr("FIQHack has no mysterious force.")}};
    }
    Advice advice{
        Tone::Neutral,
        Text::tr("About %1 attempts at the stairs").arg(format::decimal(verdict.attempts.mean(), 0)),
        {Text::tr("That is the average for a %1 hero with %2 levels to climb. Nine climbs in ten take %3 or fewer.")
             .arg(keyOf(climb.alignment), format::number(climb.from), format::number(verdict.attemptsAt(0.9)))}};
    if (verdict.leastMean) {
        advice.details << Text::tr("Your setbacks may have weakened the force, for an average as low as %1. The game "
                                   "hides how far, so the other figures assume not at all.")
                              .arg(format::decimal(*verdict.leastMean));
    }
    return advice;
}

QString forceText(GameVersion version)
{
    if (!hasForce(version)) {
        return Text::tr("In NetHack it pushes back a hero who carries the Amulet of Yendor up through Gehennom. "
                        "FIQHack has done away with it.");
    }
    const QString text = Text::tr(
        "While you carry the Amulet of Yendor up through Gehennom, one try at the stairs in four fails. You land "
        "elsewhere on the level, or lower: by up to three levels if lawful, two if neutral and one if chaotic. The "
        "bottom four levels and the Valley are spared.");
    return forceFades(version) ? text + Text::tr(" It tends to come less often after each setback.") : text;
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
    if (verdict.oppositeMean) {
        lines << oppositeRulesLine(ruleset, format::decimal(*verdict.oppositeMean));
    }
    return lines << sourceLine(ruleset, "do.c, goto_level");
}

} // namespace yendor::amulet::words
