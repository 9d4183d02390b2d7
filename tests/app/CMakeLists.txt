yendor_tests(app_tests
    querytest.cpp
)
