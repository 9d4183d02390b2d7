yendor_tests(ui_tests
    staffplanpagestest.cpp
    stafftimelinepagetest.cpp
    stafftooltest.cpp
)
