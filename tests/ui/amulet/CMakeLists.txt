yendor_tests(ui_tests
    amuletclimbpagetest.cpp
    amuletencyclopediatest.cpp
    amuletidentifytest.cpp
    amulettooltest.cpp
)
