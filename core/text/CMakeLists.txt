yendor_sources(yendor_core
    plaintext.cpp plaintext.h
)
add_subdirectory(amulet)
add_subdirectory(piety)
