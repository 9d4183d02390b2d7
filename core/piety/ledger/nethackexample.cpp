#include "core/piety/ledger/nethackexample.h"

namespace yendor::piety::nethack {

Ledger exampleLedger()
{
    const auto corpse = [](const char* name, int age = 0) {
        return Corpse{corpseNamed(name, netHackPrayerVersions).value().species, age};
    };
    return {
        .hero = {.level = 7,
                 .turn = 5200,
                 .record = 20,
                 .timeout = Since{TimeoutCause::Prayer, 400},
                 .versions = {GameVersion::NetHack367}},
        .rows = {{5208, Offer{corpse("jackal")}, {{MessageKind::Hopeful}}},
                 {5231, Offer{corpse("giant beetle")}, {{MessageKind::Reconciled}}},
                 {5260, Offer{corpse("rothe")}, {{MessageKind::Clover}}},
                 {5304, Offer{corpse("owlbear")}, {{MessageKind::Clover}}}},
        .now = 5340,
        .pack = {.items = {{.offering = corpse("hill orc", 30), .asOf = 5340},
                           {.offering = corpse("leocrotta", 6), .asOf = 5340}}},
    };
}

} // namespace yendor::piety::nethack
