yendor_tests(core_tests
    jsonfieldtest.cpp
    numberstest.cpp
    plaintexttest.cpp
    variantstest.cpp
)
