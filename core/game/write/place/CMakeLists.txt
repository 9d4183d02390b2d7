yendor_sources(yendor_game
    branches.cpp branches.h
    knownaltars.cpp knownaltars.h
    placewriter.cpp placewriter.h
)
