yendor_tests(core_tests
    gamejsontest.cpp
    nethackreadertest.cpp
    savedfiletest.cpp
    tellstafftest.cpp
)
