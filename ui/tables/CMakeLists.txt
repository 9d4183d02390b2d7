yendor_sources(yendor_ui
    columnfitter.cpp columnfitter.h
    listeditor.cpp listeditor.h
    tablelook.cpp tablelook.h
    tablemodel.cpp tablemodel.h
    tableview.cpp tableview.h
)
