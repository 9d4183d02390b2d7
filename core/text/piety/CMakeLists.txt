yendor_sources(yendor_core
    atlas.cpp atlas.h
    belongings.cpp belongings.h
    deduction.cpp deduction.h
    edibles.cpp edibles.h
    eventgrouper.cpp eventgrouper.h
    eventscanner.cpp eventscanner.h
    inventory.cpp inventory.h
    nethacktext.cpp nethacktext.h
    notices.cpp notices.h
    pietyreader.cpp pietyreader.h
    rowmerge.cpp rowmerge.h
    scribe.cpp scribe.h
    whereabouts.cpp whereabouts.h
)
