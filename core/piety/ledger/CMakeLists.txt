yendor_sources(yendor_core
    entry.cpp entry.h
    fiqhackexample.cpp fiqhackexample.h
    hero.cpp hero.h
    json.cpp json.h
    knowledge.cpp knowledge.h
    ledger.cpp ledger.h
    ledgerlines.cpp ledgerlines.h
    nethackexample.cpp nethackexample.h
    odds.cpp odds.h
    pack.cpp pack.h
    replay.cpp
    statement.cpp statement.h
    tally.cpp tally.h
    tracker.cpp tracker.h
)
