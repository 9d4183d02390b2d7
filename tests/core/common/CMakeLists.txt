yendor_tests(core_tests
    jsonfieldtest.cpp
    numberstest.cpp
    versionnametest.cpp
)
