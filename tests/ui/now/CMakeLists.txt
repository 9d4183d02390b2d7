yendor_tests(ui_tests
    nowpagetest.cpp
    playdialogtest.cpp
)
