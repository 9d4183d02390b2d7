yendor_sources(yendor_app
    asks.cpp request.cpp request.h
    commands.cpp
)
