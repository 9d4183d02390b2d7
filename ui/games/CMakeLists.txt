yendor_sources(yendor_ui
    gamespage.cpp gamespage.h gamespage.ui
)
