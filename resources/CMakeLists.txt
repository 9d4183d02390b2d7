# Every file under data/ is compiled in, as ":/data/<name>", and so is the icon.
add_library(yendor_data STATIC)
target_link_libraries(yendor_data PRIVATE Qt6::Core)
set_target_properties(yendor_data PROPERTIES UNITY_BUILD OFF)
file(GLOB_RECURSE data RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS data/*)
qt_add_resources(yendor_data data PREFIX / FILES ${data} icons/yendor-almanac.svg)
