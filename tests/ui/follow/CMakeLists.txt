yendor_tests(ui_tests
    followertest.cpp
)
