yendor_sources(yendor_core
    plaintext.cpp plaintext.h
    variants.cpp variants.h
)
add_subdirectory(amulet)
add_subdirectory(piety)
