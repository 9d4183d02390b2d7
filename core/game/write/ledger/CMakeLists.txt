yendor_sources(yendor_game
    eventgrouper.cpp eventgrouper.h
    eventscanner.cpp eventscanner.h
    ledgerwriter.cpp
    noticewriter.cpp noticewriter.h
    prompts.cpp prompts.h
    repeats.cpp repeats.h
    replies.cpp replies.h
    rowmerge.cpp rowmerge.h
)
