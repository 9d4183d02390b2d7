yendor_sources(yendor_core
    altar.cpp
    artifacts.cpp artifacts.h
    corpses.cpp corpses.h
    deeds.cpp
    example.cpp example.h
    giftforecast.cpp giftforecast.h
    order.cpp order.h
    prayer.cpp
    rates.h
    rules.h
    wrath.cpp
)
