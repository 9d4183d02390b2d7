yendor_tests(ui_tests
    gamespagetest.cpp
)
