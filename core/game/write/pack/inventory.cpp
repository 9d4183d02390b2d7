#include "core/game/write/pack/inventory.h"

#include "core/common/limits.h"

namespace yendor::read {

QString Inventory::lettersFitting(const Item& item) const
{
    QString alike;
    QString others;
    for (auto held = items.begin(); held != items.end(); ++held) {
        if (held->fits(item) || (held->statusInDoubt && held->name == item.name)) {
            (held->buc == item.buc ? alike : others) += held.key();
        }
    }
    return alike + others;
}

Carried& Inventory::put(QChar letter, const Item& item)
{
    Carried& held = items[letter];
    const bool isSame = held.name == item.name;
    held = {item, false, false, isSame && held.isLuckstone, isSame ? held.killedOn : std::nullopt};
    return held;
}

void Inventory::remove(QChar letter, int count)
{
    if (const auto held = items.find(letter); held != items.end()) {
        held->count -= count;
        if (held->count <= 0) {
            items.erase(held);
        }
    }
}

} // namespace yendor::read
