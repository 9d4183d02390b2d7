yendor_sources(yendor_ui
    actioneditor.cpp actioneditor.h actioneditor.ui
    backgroundjob.h
    comparisonfigures.cpp comparisonfigures.h
    enchantmentpage.cpp enchantmentpage.h enchantmentpage.ui
    planpage.cpp planpage.h planpage.ui
    planfigures.cpp planfigures.h
    referencepage.cpp referencepage.h referencepage.ui
    scope.h
    setuppanel.cpp setuppanel.h setuppanel.ui
    staffpage.cpp staffpage.h
    stafftool.cpp stafftool.h
    timelinepage.cpp timelinepage.h timelinepage.ui
    timelinefigures.cpp timelinefigures.h
)
