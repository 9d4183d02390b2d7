#include "core/amulet/example.h"

namespace yendor::amulet {

Board exampleBoard()
{
    return {
        .amulets =
            {
                {.look = {Appearance::Circular}, .letter = u'f', .found = Buc::Cursed},
                {.look = {Appearance::Oval},
                 .letter = u'g',
                 .found = Buc::Uncursed,
                 .observations = {{Sign::WornNoMessage}, {Sign::StayedAwake, 60}}},
                {.look = {Appearance::Square}, .letter = u'k', .origin = Origin::Bones},
                {.look = {Appearance::Hexagonal}, .letter = u'm', .observations = {{Sign::MonsterWore}}},
            },
        .identities = {{{Appearance::Pyramidal}, Kind::Change}},
    };
}

} // namespace yendor::amulet
