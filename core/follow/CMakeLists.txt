# From a recording to screens and messages. Its own target, so that the rules need only Qt Core.
find_package(LibArchive REQUIRED)
find_path(VTERM_INCLUDE_DIR vterm.h REQUIRED)
find_library(VTERM_LIBRARY vterm REQUIRED)
add_library(VTerm::VTerm UNKNOWN IMPORTED GLOBAL)
set_target_properties(VTerm::VTerm PROPERTIES
    IMPORTED_LOCATION "${VTERM_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${VTERM_INCLUDE_DIR}")

add_library(yendor_follow STATIC)
target_link_libraries(yendor_follow PUBLIC yendor_core PRIVATE LibArchive::LibArchive VTerm::VTerm)
yendor_precompile(yendor_follow <QtCore>)
yendor_sources(yendor_follow
    container.cpp container.h
    emulator.cpp emulator.h
    filter.cpp filter.h
    handover.cpp handover.h
    layout.cpp layout.h
    lookout.cpp lookout.h
    messagewindow.cpp messagewindow.h
    picture.h
    pipeline.cpp pipeline.h
    prompts.cpp prompts.h
    recording.cpp recording.h
    screens.cpp screens.h
    tail.cpp tail.h
    topline.cpp topline.h
    transcript.cpp transcript.h
    unpack.cpp unpack.h
    watcher.cpp watcher.h
)
