yendor_tests(core_tests
    plaintexttest.cpp
)
