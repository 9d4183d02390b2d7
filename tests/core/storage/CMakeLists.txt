yendor_tests(core_tests
    gamejsontest.cpp
    releasedgamestest.cpp
    savedfiletest.cpp
)
