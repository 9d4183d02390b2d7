yendor_sources(yendor_ui
    answercard.cpp answercard.h
    eventeditor.cpp eventeditor.h eventeditor.ui
    fields.h
    heroform.cpp heroform.h heroform.ui
    ladder.cpp ladder.h
    ledgerfigures.cpp ledgerfigures.h
    ledgerpage.cpp ledgerpage.h ledgerpage.ui
    packchip.cpp packchip.h
    packpanel.cpp packpanel.h packpanel.ui
    pietypage.cpp pietypage.h
    pietytool.cpp pietytool.h
    planfigures.cpp planfigures.h
    plannerpage.cpp plannerpage.h plannerpage.ui
    replies.cpp replies.h
    rowdialog.cpp rowdialog.h rowdialog.ui
    scope.h
    tablefigures.cpp tablefigures.h
    tablespage.cpp tablespage.h tablespage.ui
)
