# Every file under data/ and icons/ is compiled in, as ":/data/<name>" or ":/icons/<name>".
add_library(yendor_data STATIC)
target_link_libraries(yendor_data PRIVATE Qt6::Core)
set_target_properties(yendor_data PROPERTIES UNITY_BUILD OFF)
file(GLOB_RECURSE data RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS data/* icons/*)
qt_add_resources(yendor_data data PREFIX / FILES ${data} OPTIONS --no-compress)

# The player's pages of docs/ are the manual, as ":/docs/<name>".
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
list(FILTER manual EXCLUDE REGEX "/(architecture|building|changelog|file-format|performance)\\.md$")
qt_add_resources(yendor_data manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
