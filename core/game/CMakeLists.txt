yendor_sources(yendor_core
    autosave.cpp autosave.h
    filelock.cpp filelock.h
    game.h
    gamejson.cpp gamejson.h
    savedfile.cpp savedfile.h
    status.cpp status.h
    tell.cpp tell.h
    tellstaff.cpp tellstaff.h
)
