yendor_sources(yendor_ui
    amuletpage.h
    amulettool.cpp amulettool.h
    choices.h
    climbpage.cpp climbpage.h climbpage.ui
    encyclopediapage.cpp encyclopediapage.h encyclopediapage.ui
    entryform.cpp entryform.h entryform.ui
    identifypage.cpp identifypage.h identifypage.ui
    priceform.cpp priceform.h priceform.ui
    scope.h
    specimenform.cpp specimenform.h specimenform.ui
)
