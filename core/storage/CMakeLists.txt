yendor_sources(yendor_game
    filelock.cpp filelock.h
    gamejson.cpp gamejson.h
    gamelist.cpp gamelist.h
    savedfile.cpp savedfile.h
)
