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
    return isNetHack(version) ? netHack : fiqHack;
}

} // namespace yendor::piety
