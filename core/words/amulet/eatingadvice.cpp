#include "core/words/amulet/eatingadvice.h"

#include "core/words/format.h"

namespace yendor::amulet::words {
namespace {

/// `pattern` takes the amulets needed for a chance of 50%, 90% and 99%.
QString withAmuletsNeeded(QString pattern, double each)
{
    for (const double goal : {0.5, 0.9, 0.99}) {
        pattern = pattern.arg(triesFor(each, goal).value_or(0));
    }
    return pattern;
}

} // namespace

Advice eatingAdvice(const EatingVerdict& verdict)
{
    using enum EatingVerdict::Outcome;
    const QString count = format::number(verdict.count);
    if (verdict.outcome == Deadly) {
        return {Tone::Danger,
                Text::tr("Eating %1 kills you %2 of the time.").arg(count, format::percent(verdict.inAll.death))};
    }
    if (verdict.outcome == Nothing || verdict.each.effect <= 0) {
        return {Tone::Warning, Text::tr("Eating it never does anything.")};
    }
    const QString chance = format::percent(verdict.inAll.effect);
    if (verdict.kind == Kind::Strangulation) {
        return {Tone::Warning, Text::tr("Eating %1 chokes you %2 of the time, but you live.").arg(count, chance)};
    }
    return {verdict.outcome == Welcome ? Tone::Neutral : Tone::Warning,
            Text::tr("Eating %1 takes effect %2 of the time.").arg(count, chance),
            {withAmuletsNeeded(Text::tr("Even odds take %1 amulets, nine in ten take %2, and 99 in 100 take %3."),
                               verdict.each.effect)}};
}

QStringList eatingWorking(const EatingVerdict& verdict, GameVersion version)
{
    QStringList lines;
    for (const auto& [name, each] : {std::pair(Text::tr("The effect"), verdict.each.effect),
                                     std::pair(Text::tr("Death (1/5 to choke × 19/20)"), verdict.each.death)}) {
        if (each > 0) {
            lines << Text::tr("%1 from eating %3: 1 − (1 − %2)^%3 = %4.")
                         .arg(name, format::decimal(each, 2), format::number(verdict.count),
                              format::percent(chanceWithin(each, verdict.count), 2))
                  << withAmuletsNeeded(Text::tr("It reaches one half at %1 amulets, 0.9 at %2 and 0.99 at %3."), each);
        }
    }
    return lines << sourceLine({version}, "eat.c, eataccessory and choke");
}

} // namespace yendor::amulet::words
