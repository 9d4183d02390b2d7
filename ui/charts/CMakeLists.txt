yendor_sources(yendor_ui
    chartcanvas.cpp chartcanvas.h
    chartdata.h
    chartframe.cpp chartframe.h
    chartscale.cpp chartscale.h
    chartview.cpp chartview.h
)
