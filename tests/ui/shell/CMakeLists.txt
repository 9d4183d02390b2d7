yendor_tests(ui_tests
    charttest.cpp
    formattest.cpp
    inputwidgetstest.cpp
    pagetest.cpp
    tabletest.cpp
)
