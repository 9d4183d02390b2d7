yendor_sources(yendor_ui
    amulettool.cpp amulettool.h
)
