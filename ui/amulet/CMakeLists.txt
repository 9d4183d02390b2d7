yendor_sources(yendor_ui
    amuletpage.h
    amulettool.cpp amulettool.h
    choices.h
    climbpage.cpp climbpage.h climbpage.ui
    eatingpage.cpp eatingpage.h eatingpage.ui
    encyclopediapage.cpp encyclopediapage.h encyclopediapage.ui
    identifypage.cpp identifypage.h identifypage.ui
    pricespage.cpp pricespage.h pricespage.ui
    scope.h
    specimenform.cpp specimenform.h specimenform.ui
)
