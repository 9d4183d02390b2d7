#include "core/piety/model/event.h"

#include "core/common/limits.h"

namespace yendor::piety {

Range allowedValues(Attribute attribute)
{
    switch (attribute) {
    case Attribute::Level: return {limits::leastLevel, limits::mostLevel};
    case Attribute::Luck: return luckLimits;
    case Attribute::Record:
    case Attribute::Piety: return {-limits::amount, limits::amount};
    case Attribute::Anger:
    case Attribute::Timeout: return {0, limits::amount};
    case Attribute::Artifacts: return {0, mostArtifacts};
    case Attribute::Gifts: return {0, limits::gifts};
    case Attribute::LuckItem: return {0, std::ssize(enumKeys(LuckItem{})) - 1};
    case Attribute::RestingLuck: return {-1, 1};
    default: return {0, 1};
    }
}

Event eventBehind(MessageKind kind)
{
    switch (kind) {
    case MessageKind::NewDirection: return Helm{};
    case MessageKind::PetThunder: return KillPet{PetDeath::Direct};
    case MessageKind::PetGuilt: return KillPet{PetDeath::Swap};
    case MessageKind::Wish: return Wish{};
    default: break;
    }
    if (isOfOffering(kind)) {
        return Offer{};
    }
    return isOfPrayer(kind) ? Event(Pray{std::nullopt}) : Event(Notice{});
}

} // namespace yendor::piety
