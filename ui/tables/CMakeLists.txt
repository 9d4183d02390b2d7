yendor_sources(yendor_ui
    listeditor.cpp listeditor.h
    tablemodel.cpp tablemodel.h
    tableview.cpp tableview.h
)
