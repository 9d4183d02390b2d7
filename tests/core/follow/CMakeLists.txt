yendor_tests(core_tests
    alerttest.cpp
    pipelinetest.cpp
    recordingtest.cpp
    tailtest.cpp
)
target_link_libraries(core_tests PRIVATE yendor_follow)
