yendor_sources(yendor_core
    chance.h
    conditions.cpp conditions.h
    edition.h
    entry.cpp entry.h
    event.cpp event.h
    eventjson.cpp eventjson.h
    gods.cpp gods.h
    incident.cpp incident.h
    json.cpp json.h
    knowledge.cpp knowledge.h
    ledger.cpp ledger.h
    message.cpp message.h
    notice.cpp
    offering.cpp offering.h
    outcomes.cpp outcomes.h
    outlook.cpp outlook.h
    plan.h
    prayer.cpp prayer.h
    quantities.cpp quantities.h
    replay.cpp
    rolls.cpp rolls.h
    rulebook.cpp rulebook.h
    standing.cpp standing.h
    state.cpp state.h
    tally.cpp tally.h
    timeout.cpp timeout.h
    tracker.cpp tracker.h
    trial.cpp trial.h
    verdict.cpp verdict.h
    wordings.cpp wordings.h
    wrath.cpp wrath.h

    fiqhack/altar.cpp
    fiqhack/deeds.cpp
    fiqhack/example.cpp fiqhack/example.h
    fiqhack/prayer.cpp
    fiqhack/rates.h
    fiqhack/rules.h
    fiqhack/wrath.cpp

    plan/allocation.cpp plan/allocation.h
    plan/largeallocation.cpp
    plan/plan.cpp
)

add_subdirectory(vanilla)
