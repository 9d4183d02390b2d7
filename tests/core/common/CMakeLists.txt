yendor_tests(core_tests
    jsonfieldtest.cpp
    numberstest.cpp
)
