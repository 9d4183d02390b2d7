yendor_sources(yendor_core
    altar.cpp
    deeds.cpp
    prayer.cpp
    rates.h
    rules.h
    wrath.cpp
)
