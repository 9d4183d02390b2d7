#include "core/read/facts/statustrouble.h"

#include "core/piety/rules/prayer.h"
#include "core/read/facts/identity.h"

namespace yendor::read {

piety::Trouble troubleOn(const StatusLine& status, GameVersions versions)
{
    const bool hasForm = isPolymorphed(status);
    // In 5.0.0 a form's hit points are no trouble unless the hero cannot leave it.
    const bool counts = status.hp && status.maxHp && !(hasForm && versions.has(GameVersion::NetHack500));
    if ((counts && *status.hp <= piety::lowHitPoints(*status.maxHp, hasForm ? std::nullopt : status.level, versions))
        || status.hasAny({Condition::Stoning, Condition::Sliming, Condition::Strangling, Condition::Breathless,
                          Condition::FoodPoisoning, Condition::Illness, Condition::Lava, Condition::Zombie,
                          Condition::Cancelled, Condition::Fainting, Condition::Weak})) {
        return piety::Trouble::Major;
    }
    const bool dazed = status.hasAny({Condition::Confused, Condition::Stunned, Condition::Hallucinating})
                       && !hasForm; // a form may bring those
    return dazed || status.has(Condition::Hungry)
                   || (status.has(Condition::WoundedLegs) && !status.has(Condition::Riding))
               ? piety::Trouble::Minor
               : piety::Trouble::None;
}

} // namespace yendor::read
