#include "core/piety/rules/rulebook.h"

#include "core/piety/rules/fiqhack/rules.h"
#include "core/piety/rules/nethack/rules.h"

namespace yendor::piety {

const RuleBook& ruleBookOf(GameVersion version)
{
    static constexpr RuleBook fiqHack{fiqhack::sacrifice,   fiqhack::pray, fiqhack::killPet,     fiqhack::turnByHelm,
                                      fiqhack::noticeWrath, fiqhack::meet, fiqhack::timeoutAfter};
    static constexpr RuleBook netHack{nethack::sacrifice,   nethack::pray, nethack::killPet,     nethack::turnByHelm,
                                      nethack::noticeWrath, nethack::meet, nethack::timeoutAfter};
    switch (version) {
    case GameVersion::NetHack322:
    case GameVersion::NetHack343:
    case GameVersion::NetHack367:
    case GameVersion::NetHack500: return netHack;
    case GameVersion::FiqHack: break;
    }
    return fiqHack;
}

void rollTimeout(State& hero, TimeoutCause cause)
{
    hero.timeout = ruleBookOf(hero.version).timeoutAfter(hero, cause);
    hero.rolledOn = hero.turn;
    hero.grace = 0;
}

void recall(State& hero, TimeoutCause cause, qint64 turnsAgo)
{
    const Range when = hero.turn - turnsAgo;
    if (hero.rolledOn.hasLeast() && hero.rolledOn.least > when.most) {
        return;
    }
    hero.timeout = Timeout(); // wrath in NetHack 5.0.0 keeps a longer one, and what it was then is not known
    rollTimeout(hero, cause);
    hero.timeout.lower(Range::exactly(turnsAgo));
    hero.rolledOn = when;
}

} // namespace yendor::piety
