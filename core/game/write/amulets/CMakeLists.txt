yendor_sources(yendor_game
    amuletwatch.cpp amuletwatch.h
    amuletwriter.cpp amuletwriter.h
    boardeditor.cpp boardeditor.h
    boardupdate.cpp boardupdate.h
    stranglingwatch.cpp stranglingwatch.h
)
