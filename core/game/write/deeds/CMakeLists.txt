yendor_sources(yendor_game
    deedmemory.h
    deedreader.cpp deedreader.h
    killreader.cpp killreader.h
    killtally.cpp killtally.h
)
