add_library(yendor_ui STATIC)
target_link_libraries(yendor_ui PUBLIC yendor_words Qt6::Widgets PRIVATE Qt6::Charts Qt6::Concurrent Qt6::Network)
yendor_precompile(yendor_ui <QtWidgets>)
yendor_sources(yendor_ui
    tools.cpp tools.h
)

add_subdirectory(widgets)
add_subdirectory(tables)
add_subdirectory(charts)
add_subdirectory(shell)
add_subdirectory(now)
add_subdirectory(amulet)
add_subdirectory(piety)
add_subdirectory(staff)
add_subdirectory(games)
