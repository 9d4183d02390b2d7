yendor_sources(yendor_core
    deduction.cpp deduction.h
    edibles.cpp edibles.h
    eventgrouper.cpp eventgrouper.h
    pietyimport.cpp pietyimport.h
    pietyreader.cpp pietyreader.h
    screens.cpp screens.h
)
