yendor_tests(core_tests
    chunkedlisttest.cpp
    jsonfieldtest.cpp
    numberstest.cpp
    versionnametest.cpp
)
