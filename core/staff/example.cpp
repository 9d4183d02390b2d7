#include "core/staff/example.h"

#include "core/staff/spells.h"

namespace yendor::staff {

Timeline exampleTimeline()
{
    using enum ActionType;
    const auto cast = [](const QString& name) { return Action{Cast, findSpell(name)->cost(), name}; };
    return {.hero = {.level = 14, .wisdom = 16, .maxEnergy = 120},
            .start = {.enchantment = 1, .stored = Range::exactly(310), .turn = 12'000, .energy = 110, .hp = 74},
            .actions = {{Apply},
                        {Wait, 320},
                        {SetEnergy, 76},
                        {Apply},
                        {Wait, 230},
                        {SetEnergy, 58},
                        {Apply},
                        {Wait, 240},
                        {SetEnergy, 55},
                        {Apply},
                        {Wait, 200},
                        {SetEnergy, 52},
                        {Apply},
                        {Wait, 60},
                        {SetEnergy, 20},
                        cast("finger of death"),
                        {Wait, 40},
                        {SetEnergy, 6},
                        cast("finger of death"),
                        {Wait, 90},
                        {SetEnergy, 14},
                        cast("finger of death"),
                        {Wait, 300},
                        {Hit}},
            .spell = "magic missile"};
}

} // namespace yendor::staff
