yendor_tests(ui_tests
    amuletencyclopediatest.cpp
    amuletidentifytest.cpp
    amuletoddspagestest.cpp
    amulettooltest.cpp
)
