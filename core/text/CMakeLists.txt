yendor_sources(yendor_core
    html.cpp html.h
    plaintext.cpp plaintext.h
    variants.cpp variants.h
)
add_subdirectory(amulet)
add_subdirectory(piety)
