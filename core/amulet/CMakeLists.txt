yendor_sources(yendor_core
    version.h
)
