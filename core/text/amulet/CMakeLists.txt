yendor_sources(yendor_core
    boardupdate.cpp boardupdate.h
    mentions.cpp mentions.h
    passages.cpp passages.h
)
