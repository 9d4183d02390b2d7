#include "core/read/facts/notices.h"

#include "core/piety/rules/prayer.h"
#include "core/read/facts/identity.h"

namespace yendor::read {

piety::Trouble troubleOn(const StatusLine& status, GameVersions versions)
{
    // In 5.0.0 a form's hit points are no trouble unless the hero cannot leave it.
    const bool counts = status.hp && status.maxHp && !(isPolymorphed(status) && versions.has(GameVersion::NetHack500));
    if ((counts
         && *status.hp
                <= piety::lowHitPoints(*status.maxHp, isPolymorphed(status) ? std::nullopt : status.level, versions))
        || status.hasAny({Condition::Stoning, Condition::Sliming, Condition::Strangling, Condition::Breathless,
                          Condition::FoodPoisoning, Condition::Illness, Condition::Lava, Condition::Zombie,
                          Condition::Cancelled, Condition::Fainting, Condition::Weak})) {
        return piety::Trouble::Major;
    }
    const bool dazed = status.hasAny({Condition::Confused, Condition::Stunned, Condition::Hallucinating})
                       && !isPolymorphed(status); // a form may bring those
    return dazed || status.has(Condition::Hungry)
                   || (status.has(Condition::WoundedLegs) && !status.has(Condition::Riding))
               ? piety::Trouble::Minor
               : piety::Trouble::None;
}

} // namespace yendor::read
