yendor_sources(yendor_ui
    banner.cpp banner.h
    celldelegate.cpp celldelegate.h
    chartcanvas.cpp chartcanvas.h
    chartdata.h
    chartframe.cpp chartframe.h
    chartscale.cpp chartscale.h
    chartview.cpp chartview.h
    exporting.cpp exporting.h
    fieldhint.cpp fieldhint.h
    listeditor.cpp listeditor.h
    namepicker.cpp namepicker.h
    numberbox.cpp numberbox.h
    tablemodel.cpp tablemodel.h
    tableview.cpp tableview.h
    textsafety.cpp textsafety.h
    tone.cpp tone.h
    working.cpp working.h
)
