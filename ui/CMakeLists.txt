add_library(yendor_ui STATIC)
target_link_libraries(yendor_ui PUBLIC yendor_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Concurrent)
yendor_precompile(yendor_ui <QtWidgets>)

add_subdirectory(widgets)
add_subdirectory(shell)
add_subdirectory(amulet)
add_subdirectory(piety)
add_subdirectory(staff)
