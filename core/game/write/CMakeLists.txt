yendor_sources(yendor_game
    endingwriter.cpp endingwriter.h
    herowriter.cpp herowriter.h
    journalwriter.cpp journalwriter.h
    ledgeredit.h
    lookback.h
    readerstate.h
    statuswriter.cpp statuswriter.h
    troublewriter.cpp troublewriter.h
    view.cpp view.h
    watchwriter.cpp watchwriter.h
)

add_subdirectory(amulets)
add_subdirectory(deeds)
add_subdirectory(ledger)
add_subdirectory(pack)
add_subdirectory(place)
