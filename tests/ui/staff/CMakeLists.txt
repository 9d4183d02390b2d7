yendor_tests(ui_tests
    staffplanpagestest.cpp
    staffsimulatorpagetest.cpp
    stafftooltest.cpp
)
