yendor_sources(yendor_game
    inventory.cpp inventory.h
    luckitems.cpp luckitems.h
    offerableitems.h
    packfollower.cpp packfollower.h
    packwriter.cpp packwriter.h
)
