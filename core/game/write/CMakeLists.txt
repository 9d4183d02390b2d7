yendor_sources(yendor_game
    amuletwatch.cpp amuletwatch.h
    boardeditor.cpp boardeditor.h
    boardupdate.cpp boardupdate.h
    eventgrouper.cpp eventgrouper.h
    eventscanner.cpp eventscanner.h
    knownaltars.cpp knownaltars.h
    ledgerwriter.cpp ledgerwriter.h
    nethacktext.cpp nethacktext.h
    offerableitems.cpp offerableitems.h
    prompts.cpp prompts.h
    readerstate.cpp readerstate.h
    rowmerge.cpp rowmerge.h
    view.h
    whereabouts.cpp whereabouts.h
)
