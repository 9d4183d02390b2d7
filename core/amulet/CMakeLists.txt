yendor_sources(yendor_core
    advice.cpp advice.h
    board.cpp board.h
    catalogue.cpp catalogue.h
    climb.cpp climb.h
    deduction.cpp deduction.h
    eating.cpp eating.h
    entries.cpp entries.h
    evidence.cpp evidence.h
    example.cpp example.h
    json.cpp json.h
    kind.h
    phrases.cpp phrases.h
    price.cpp price.h
    ruleset.h
    search.cpp search.h
    testresult.cpp testresult.h
    verdict.cpp verdict.h
)
