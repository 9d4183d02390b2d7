yendor_sources(yendor_ui
    chartcanvas.cpp chartcanvas.h
    chartdata.h
    chartoverlay.cpp chartoverlay.h
    chartscale.cpp chartscale.h
    chartview.cpp chartview.h
)
