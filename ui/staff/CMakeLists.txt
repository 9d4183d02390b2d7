yendor_sources(yendor_ui
    backgroundjob.h
    comparisonfigures.cpp comparisonfigures.h
    entrydialog.cpp entrydialog.h entrydialog.ui
    movebar.cpp movebar.h movebar.ui
    planfigures.cpp planfigures.h
    planpage.cpp planpage.h planpage.ui
    referencepage.cpp referencepage.h referencepage.ui
    runchart.cpp runchart.h
    scope.h
    setuppanel.cpp setuppanel.h setuppanel.ui
    simulatorpage.cpp simulatorpage.h simulatorpage.ui
    staffpage.cpp staffpage.h
    stafftool.cpp stafftool.h
)
