yendor_sources(yendor_core
    amuletwatch.cpp amuletwatch.h
    boardupdate.cpp boardupdate.h
    cues.cpp cues.h
    lookup.cpp lookup.h
    mentions.cpp mentions.h
    neck.cpp neck.h
    passages.cpp passages.h
)
