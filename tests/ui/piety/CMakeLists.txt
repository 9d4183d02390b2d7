yendor_tests(ui_tests
    pietyledgerpagetest.cpp
    pietyplannerpagetest.cpp
    pietyprayerpagetest.cpp
    pietytooltest.cpp
)
