#include "core/piety/ledger/fiqhackexample.h"

namespace yendor::piety::fiqhack {

Ledger exampleLedger()
{
    const Hero hero{.level = 7, .turn = 5200, .record = 20, .timeout = Since{TimeoutCause::Prayer, 400}};
    const auto corpse = [](const char* name, int age = 0) {
        return Corpse{corpseNamed(name, {GameVersion::FiqHack})->species, age};
    };
    const auto food = [](const char* name) { return Food{findFood(name)}; };
    return {
        .hero = hero,
        .rows = {{5208, Offer{corpse("jackal")}, {{MessageKind::Hopeful}}},
                 {5231, Offer{corpse("giant beetle")}, {{MessageKind::Reconciled}}},
                 {5260, Offer{corpse("rothe")}},
                 {5304, Offer{corpse("soldier ant")}},
                 {5377, Offer{corpse("gray unicorn")}},
                 {5420, Offer{corpse("owlbear")}},
                 {5455, Offer{Gold{900}}}},
        .now = 5490,
        .pack = {.items = {{.offering = corpse("hill orc", 30), .asOf = 5490},
                           {.offering = corpse("leocrotta", 6), .asOf = 5490},
                           {.offering = food("lembas wafer"), .count = 2, .keep = 1},
                           {.offering = food("food ration"), .count = 2, .keep = 2}},
                 .gold = 5200,
                 .goldToKeep = 400},
    };
}

} // namespace yendor::piety::fiqhack
