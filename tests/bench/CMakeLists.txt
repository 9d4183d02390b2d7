# See docs/performance.md. These are built with the tests, so that they keep compiling, but CTest does not run them.
add_executable(bench_bare barewindow.cpp measuring.h)
target_include_directories(bench_bare PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_bare PRIVATE Qt6::Charts)

add_executable(bench_subject)
yendor_sources(bench_subject
    inwindow.cpp inwindow.h
    staffsweep.cpp staffsweep.h
    stalls.cpp
    subject.cpp
    subjectwindow.h
    terminal.cpp terminal.h
    workloads.cpp workloads.h
)
target_link_libraries(bench_subject PRIVATE yendor_ui VTerm::VTerm)

add_executable(yendor_bench runner.cpp)
target_link_libraries(yendor_bench PRIVATE Qt6::Core)
target_compile_definitions(yendor_bench PRIVATE "YENDOR_TEST_DATA=\"${PROJECT_SOURCE_DIR}/tests/data\"")
add_dependencies(yendor_bench bench_bare bench_subject yendor-almanac)
