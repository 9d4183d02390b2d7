yendor_sources(yendor_read
    amuletlookup.cpp amuletlookup.h
    amuletmentions.cpp amuletmentions.h
    edibles.cpp edibles.h
    factkind.h
    facts.cpp facts.h
    floor.cpp floor.h
    identity.cpp identity.h
    item.cpp item.h
    packlist.cpp packlist.h
    statustrouble.cpp statustrouble.h
    variants.cpp variants.h
    versionproof.cpp versionproof.h
)
