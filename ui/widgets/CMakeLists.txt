yendor_sources(yendor_ui
    format.cpp format.h
)
