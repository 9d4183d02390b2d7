yendor_tests(ui_tests
    pietyledgerpagetest.cpp
    pietypagetesting.h
    pietyplannerpagetest.cpp
    pietytooltest.cpp
)
