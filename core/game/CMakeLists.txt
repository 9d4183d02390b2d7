yendor_sources(yendor_core
    game.h
)
