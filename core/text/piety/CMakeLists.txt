yendor_sources(yendor_core
    deduction.cpp deduction.h
    edibles.cpp edibles.h
    eventgrouper.cpp eventgrouper.h
    pietyreader.cpp pietyreader.h
    screens.cpp screens.h
)
