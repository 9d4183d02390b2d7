yendor_sources(yendor_core
    autosave.cpp autosave.h
    bookmark.h
    continuity.cpp continuity.h
    derived.cpp derived.h
    filelock.cpp filelock.h
    game.cpp game.h
    gamejson.cpp gamejson.h
    merge.cpp merge.h
    question.cpp question.h
    reader.cpp reader.h
    pasting.cpp pasting.h
    plight.cpp plight.h
    savedfile.cpp savedfile.h
    status.cpp status.h
    tell.cpp tell.h
    tellstaff.cpp tellstaff.h
)
