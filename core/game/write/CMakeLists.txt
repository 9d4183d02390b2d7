yendor_sources(yendor_game
    amuletwatch.cpp amuletwatch.h
    amuletwriter.cpp amuletwriter.h
    boardeditor.cpp boardeditor.h
    boardupdate.cpp boardupdate.h
    branches.cpp branches.h
    deedmemory.h
    deedreader.cpp deedreader.h
    endingwriter.cpp endingwriter.h
    eventgrouper.cpp eventgrouper.h
    eventscanner.cpp eventscanner.h
    herowriter.cpp herowriter.h
    inventory.cpp inventory.h
    journalwriter.cpp journalwriter.h
    killreader.cpp killreader.h
    killtally.cpp killtally.h
    knownaltars.cpp knownaltars.h
    ledgeredit.h
    ledgerwriter.cpp ledgerwriter.h
    lookback.h
    luckitems.cpp luckitems.h
    noticewriter.cpp noticewriter.h
    offerableitems.h
    packfollower.cpp packfollower.h
    packwriter.cpp packwriter.h
    placewriter.cpp placewriter.h
    prompts.cpp prompts.h
    readerstate.h
    repeats.cpp repeats.h
    replies.cpp replies.h
    rowmerge.cpp rowmerge.h
    statuswriter.cpp statuswriter.h
    stranglingwatch.cpp stranglingwatch.h
    troublewriter.cpp troublewriter.h
    view.cpp view.h
    watchwriter.cpp watchwriter.h
)
