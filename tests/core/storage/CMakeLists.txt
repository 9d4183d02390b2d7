yendor_tests(core_tests
    gamejsontest.cpp
    savedfiletest.cpp
)
