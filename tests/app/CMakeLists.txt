yendor_tests(app_tests
    casestest.cpp
    commandlinetest.cpp
    fuzzingtest.cpp
    processtest.cpp
    querytest.cpp
    recordedgamestest.cpp
)

if(UNIX)
    yendor_tests(app_tests playtest.cpp pseudoterminal.h)
    target_link_libraries(app_tests PRIVATE yendor_play)
endif()

add_executable(victim victim.cpp)
target_link_libraries(victim PRIVATE yendor_ui)

target_link_libraries(app_tests PRIVATE yendor_fuzzing yendor_ui)
add_dependencies(app_tests victim yendor-almanac)
target_compile_definitions(app_tests PRIVATE
    "YENDOR_PROGRAM=\"$<TARGET_FILE:yendor-almanac>\"" "YENDOR_VICTIM=\"$<TARGET_FILE:victim>\"")
