yendor_tests(core_tests
    pipelinetest.cpp
    plaintexttest.cpp
    recordingtest.cpp
    variantstest.cpp
)
