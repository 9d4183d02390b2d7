yendor_sources(yendor_app play.cpp play.h statuscommand.cpp statuscommand.h)

if(UNIX)
    add_library(yendor_play STATIC)
    target_include_directories(yendor_play PUBLIC "${PROJECT_SOURCE_DIR}")
    find_package(Threads REQUIRED)
    find_library(UTIL_LIBRARY util) # openpty(), where libc lacks it
    target_link_libraries(yendor_play PUBLIC Qt6::Core PRIVATE Threads::Threads $<$<BOOL:${UTIL_LIBRARY}>:util>)
    yendor_sources(yendor_play
        monitor.cpp monitor.h
        passthrough.cpp passthrough.h
        recorder.cpp recorder.h
        recordings.cpp recordings.h
        timeoption.cpp timeoption.h
    )
    target_link_libraries(yendor_app PRIVATE yendor_play)
endif()
