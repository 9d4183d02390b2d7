yendor_tests(core_tests
    savedfiletest.cpp
)
