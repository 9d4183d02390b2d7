# All but main() is a library, so that the tests and fuzzers can reach it.
add_library(yendor_app STATIC)
target_link_libraries(yendor_app PUBLIC yendor_words)
yendor_precompile(yendor_app <QtCore>)
yendor_sources(yendor_app
    commandline.cpp commandline.h
    query.cpp query.h
    toolcommands.h
)
add_subdirectory(amulet)
add_subdirectory(game)
add_subdirectory(piety)
add_subdirectory(play)
add_subdirectory(staff)

qt_add_executable(yendor-almanac main.cpp)
target_link_libraries(yendor-almanac PRIVATE yendor_app yendor_ui)
target_compile_definitions(yendor-almanac PRIVATE "YENDOR_VERSION=\"${PROJECT_VERSION}\"")
