yendor_sources(yendor_game
    amuletwatch.cpp
    amuletwriter.cpp
    boardeditor.cpp boardeditor.h
    boardupdate.cpp boardupdate.h
    stranglingwatch.cpp stranglingwatch.h
)
