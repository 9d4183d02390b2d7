# From bytes or text to facts. It knows no Game.
find_package(LibArchive REQUIRED)
find_path(VTERM_INCLUDE_DIR vterm.h REQUIRED)
find_library(VTERM_LIBRARY vterm REQUIRED)
add_library(VTerm::VTerm UNKNOWN IMPORTED GLOBAL)
set_target_properties(VTerm::VTerm PROPERTIES
    IMPORTED_LOCATION "${VTERM_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${VTERM_INCLUDE_DIR}")

add_library(yendor_read STATIC)
target_link_libraries(yendor_read PUBLIC yendor_core PRIVATE LibArchive::LibArchive VTerm::VTerm)
yendor_precompile(yendor_read <QtCore>)

add_subdirectory(frame)
add_subdirectory(terminal)
add_subdirectory(paste)
add_subdirectory(facts)
