yendor_sources(yendor_core
    conditions.cpp conditions.h
    incidents.cpp incidents.h
    luckitem.cpp luckitem.h
    notice.cpp
    outcomes.cpp outcomes.h
    prayer.cpp prayer.h
    rulebook.cpp rulebook.h
    trial.cpp trial.h
    wrath.cpp wrath.h
)

add_subdirectory(fiqhack)
add_subdirectory(nethack)
