#include "core/piety/rulebook.h"

#include "core/piety/fiqhack/rules.h"
#include "core/piety/vanilla/rules.h"

namespace yendor::piety {

const RuleBook& ruleBookOf(Edition edition)
{
    static constexpr RuleBook fiqHack{fiqhack::sacrifice,   fiqhack::pray, fiqhack::killPet,     fiqhack::turnByHelm,
                                      fiqhack::noticeWrath, fiqhack::meet, fiqhack::timeoutAfter};
    static constexpr RuleBook netHack{vanilla::offer,        vanilla::offerPrayer,   vanilla::losePet,
                                      vanilla::changeSides,  vanilla::allowForWrath, vanilla::meet,
                                      vanilla::rolledTimeout};
    return isNetHack(edition) ? netHack : fiqHack;
}

} // namespace yendor::piety
