// An angry god, and the rolls of the timeout. Source: FIQHack pray.c, angrygods(), gods_upset().

#include "core/piety/rules/fiqhack/rules.h"
#include "core/piety/rules/rulebook.h"

namespace yendor::piety::fiqhack {
namespace {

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

void wrath(Trial& trial, God god)
{
    State& hero = trial.hero;
    if (hero.outOfReach()) {
        god = moloch;
    }
    if (const qint64 needed = punish(trial, god, severityOf(hero, god)); god == hero.god() && needed > 1) {
        trial.require(hero.piety, Range::atMost(-pietyPerSeverity * needed));
    }
    rollTimeout(hero, TimeoutCause::Wrath);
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

/// The cause may be anything from an insult to another god to offering one's own race.
void noticeWrath(Trial& trial)
{
    State& hero = trial.hero;
    State worst = hero;
    worst.losePiety(3000, trial.rules());
    worst.changeLuck(-7);
    worst.changeRecord(-5);
    hero.piety = hero.piety + 100;
    hero = hero | worst;
    rollTimeout(hero, TimeoutCause::Wrath);
}

Timeout timeoutAfter(const State& hero, TimeoutCause occasion)
{
    switch (occasion) {
    case TimeoutCause::Start: return Timeout(Range::exactly(Timeout::atStart));
    case TimeoutCause::Prayer: return Timeout::afterPrayer(hero.crowned, hero.demigod);
    case TimeoutCause::Gift: return Timeout::afterGift(hero.artifacts() - 1);
    case TimeoutCause::Wrath: break;
    }
    return Timeout::afterWrath();
}

} // namespace yendor::piety::fiqhack
