yendor_sources(yendor_ui
    pietytool.cpp pietytool.h
)
