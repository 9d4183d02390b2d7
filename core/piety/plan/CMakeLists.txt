yendor_sources(yendor_core
    allocation.cpp allocation.h
    doubt.cpp doubt.h
    giftforecast.cpp giftforecast.h
    largeallocation.cpp
    order.cpp order.h
    outlook.cpp outlook.h
    plan.cpp plan.h
    planverdict.cpp planverdict.h
    prayerforecast.cpp prayerforecast.h
    verdict.cpp verdict.h
)
