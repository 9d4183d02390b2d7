# The tests use this too, to replay what the fuzzers have found.
add_library(yendor_fuzzing STATIC fuzzing.cpp fuzzing.h)
target_link_libraries(yendor_fuzzing PUBLIC yendor_app)

if(YENDOR_FUZZ)
    foreach(input AmuletText PietyText GameFile Query Recording)
        string(TOLOWER fuzz_${input} program)
        add_executable(${program} entry.cpp)
        target_compile_definitions(${program} PRIVATE YENDOR_FUZZ_INPUT=${input})
        target_link_libraries(${program} PRIVATE yendor_fuzzing)
        target_link_options(${program} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()
