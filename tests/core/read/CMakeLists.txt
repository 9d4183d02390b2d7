yendor_tests(core_tests
    plaintexttest.cpp
    recordingtest.cpp
    variantstest.cpp
)
