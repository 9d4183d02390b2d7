yendor_sources(yendor_core
    html.cpp html.h
    identity.cpp identity.h
    memory.cpp memory.h
    plaintext.cpp plaintext.h
    prompts.cpp prompts.h
    variants.cpp variants.h
    versionproof.cpp versionproof.h
    view.h
)
add_subdirectory(amulet)
add_subdirectory(piety)
add_subdirectory(screen)
