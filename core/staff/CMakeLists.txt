yendor_sources(yendor_core
    chargechain.cpp chargechain.h
    chargeforecast.cpp chargeforecast.h
    chargeplan.cpp chargeplan.h
    chargeproblem.cpp chargeproblem.h
    chargereach.cpp chargereach.h
    chargesweep.cpp chargesweep.h
    entry.cpp entry.h
    example.cpp example.h
    hero.h
    history.cpp history.h
    json.cpp json.h
    outlook.cpp outlook.h
    replay.cpp replay.h
    restate.cpp restate.h
    spells.cpp spells.h
    staff.h
    timeline.h
    verdict.cpp verdict.h
    waittable.cpp waittable.h
)
