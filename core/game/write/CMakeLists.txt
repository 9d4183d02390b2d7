yendor_sources(yendor_game
    endingwriter.cpp
    gameedit.h
    herowriter.cpp
    journalwriter.cpp
    readerstate.h
    troublewriter.cpp
    view.cpp view.h
    watchwriter.cpp
    writers.cpp writers.h
)

add_subdirectory(amulets)
add_subdirectory(deeds)
add_subdirectory(ledger)
add_subdirectory(pack)
add_subdirectory(place)
