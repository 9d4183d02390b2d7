yendor_tests(core_tests
    factstest.cpp
    plaintexttest.cpp
    recordingtest.cpp
    variantstest.cpp
)
