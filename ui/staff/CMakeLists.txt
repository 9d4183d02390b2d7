yendor_sources(yendor_ui
    actioneditor.cpp actioneditor.h actioneditor.ui
    backgroundjob.h
    comparisonfigures.cpp comparisonfigures.h
    enchantmentpage.cpp enchantmentpage.h enchantmentpage.ui
    planfigures.cpp planfigures.h
    planpage.cpp planpage.h planpage.ui
    referencepage.cpp referencepage.h referencepage.ui
    scope.h
    setuppanel.cpp setuppanel.h setuppanel.ui
    staffpage.cpp staffpage.h
    stafftool.cpp stafftool.h
    timelinefigures.cpp timelinefigures.h
    timelinepage.cpp timelinepage.h timelinepage.ui
)
