yendor_sources(yendor_ui
    stafftool.cpp stafftool.h
)
