yendor_tests(ui_tests
    amuletencyclopediatest.cpp
    amuletidentifytest.cpp
    amuletoddspagestest.cpp
    amulettesting.h
    amulettooltest.cpp
)
