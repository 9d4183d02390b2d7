yendor_sources(yendor_core
    artifacts.cpp artifacts.h
    chance.h
    corpses.cpp corpses.h
    estimate.cpp estimate.h
    event.cpp event.h
    eventjson.cpp eventjson.h
    form.cpp form.h
    gametraits.h
    gods.cpp gods.h
    incident.cpp incident.h
    message.cpp message.h
    offering.cpp offering.h
    quantities.cpp quantities.h
    rolls.cpp rolls.h
    standing.cpp standing.h
    state.cpp state.h
    timeout.cpp timeout.h
    victim.cpp victim.h
    wordings.cpp wordings.h
)
