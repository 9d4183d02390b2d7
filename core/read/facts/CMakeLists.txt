yendor_sources(yendor_read
    amuletlookup.cpp amuletlookup.h
    amuletmentions.cpp amuletmentions.h
    edibles.cpp edibles.h
    factkind.h
    facts.cpp facts.h
    floor.cpp floor.h
    identity.cpp identity.h
    item.cpp item.h
    notices.cpp notices.h
    packlist.cpp packlist.h
    variants.cpp variants.h
    versionproof.cpp versionproof.h
)
