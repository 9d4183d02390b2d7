yendor_sources(yendor_game
    autosave.cpp autosave.h
    filelock.cpp filelock.h
    gamejson.cpp gamejson.h
    savedfile.cpp savedfile.h
    singleinstance.cpp singleinstance.h
)
