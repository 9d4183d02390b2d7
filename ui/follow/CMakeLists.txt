yendor_sources(yendor_ui
    followbar.cpp followbar.h
    followcommands.cpp followcommands.h
    follower.cpp follower.h
)
target_link_libraries(yendor_ui PUBLIC yendor_follow)
