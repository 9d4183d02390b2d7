yendor_sources(yendor_game
    filelock.cpp filelock.h
    gameforms.h
    gamejson.cpp gamejson.h
    gamelist.cpp gamelist.h
    migration.cpp migration.h
    savedfile.cpp savedfile.h
)
