yendor_sources(yendor_ui
    gameoverpage.cpp gameoverpage.h gameoverpage.ui
    gamespage.cpp gamespage.h gamespage.ui
    reviewpanel.cpp reviewpanel.h reviewpanel.ui
)
