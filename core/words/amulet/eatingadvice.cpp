#include "core/words/amulet/eatingadvice.h"

#include "core/amulet/entries.h"
#include "core/words/format.h"

namespace yendor::amulet::words {

QString amuletCount(int count)
{
    return format::counted(count, Text::tr("amulet"), Text::tr("amulets"));
}

Advice eatingAdvice(const EatingVerdict& verdict, Ruleset ruleset)
{
    using enum EatingVerdict::Outcome;
    QStringList details = notesOn(verdict.kind, ruleset.version, Topic::Eaten);
    switch (verdict.outcome) {
    case Nothing:
        return {Tone::Warning, Text::tr("Eating an %1 never does anything.").arg(keyOf(verdict.kind)), details};
    case Welcome:
    case Unwelcome:
        return {verdict.outcome == Welcome ? Tone::Neutral : Tone::Warning,
                Text::tr("%1: a %2 chance of the effect from %3, and none of death.")
                    .arg(listName(verdict.kind), format::percent(verdict.inAll.effect), amuletCount(verdict.count)),
                details};
    case Deadly: break;
    }
    if (ruleset.hasSpoiler()) {
        details << Text::tr("The spoiler reads as if each one choked you, for %1. Both settings follow the game here.")
                       .arg(format::percent(chanceWithin(chokingDeathChance, verdict.count)));
    }
    return {Tone::Danger,
            Text::tr("Eating %1 of strangulation kills you %2 of the time.")
                .arg(amuletCount(verdict.count), format::percent(verdict.inAll.death)),
            details};
}

} // namespace yendor::amulet::words
