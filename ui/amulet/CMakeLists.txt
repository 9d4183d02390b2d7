yendor_sources(yendor_ui
    amuletfindings.cpp amuletfindings.h amuletfindings.ui
    amuletpage.h
    amulettool.cpp amulettool.h
    article.cpp article.h articlelayout.cpp
    choices.h
    climbpage.cpp climbpage.h climbpage.ui
    counsel.cpp counsel.h
    eatingpage.cpp eatingpage.h eatingpage.ui
    encyclopediapage.cpp encyclopediapage.h encyclopediapage.ui
    focus.h
    identifypage.cpp identifypage.h identifypage.ui
    pricespage.cpp pricespage.h pricespage.ui
    specimenform.cpp specimenform.h specimenform.ui
    wording.cpp wording.h
)
