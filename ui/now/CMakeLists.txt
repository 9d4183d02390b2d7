yendor_sources(yendor_ui
    alertbar.cpp alertbar.h alertbar.ui
    keylabel.cpp keylabel.h
    launch.cpp launch.h
    nowpage.cpp nowpage.h nowpage.ui
    nowtool.cpp nowtool.h
    playdialog.cpp playdialog.h playdialog.ui
    welcome.cpp welcome.h welcome.ui
)
