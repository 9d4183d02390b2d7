yendor_tests(ui_tests
    formattest.cpp
    pagetest.cpp
)
