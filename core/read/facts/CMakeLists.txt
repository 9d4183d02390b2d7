yendor_sources(yendor_read
    amuletlookup.cpp amuletlookup.h
    amuletmentions.cpp amuletmentions.h
    amuletmessages.cpp amuletmessages.h
    edibles.cpp edibles.h
    factkind.h
    facts.cpp facts.h
    identity.cpp identity.h
    inventory.cpp inventory.h
    notices.cpp notices.h
    passages.cpp passages.h
    variants.cpp variants.h
    versionproof.cpp versionproof.h
)
