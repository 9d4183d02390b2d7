yendor_sources(yendor_app
    asks.cpp
    commands.cpp
)
