yendor_sources(yendor_ui
    nowpage.cpp nowpage.h nowpage.ui
    welcome.cpp welcome.h welcome.ui
)
