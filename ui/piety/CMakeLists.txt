yendor_sources(yendor_ui
    eventeditor.cpp eventeditor.h eventeditor.ui
    fields.h
    heropanel.cpp heropanel.h heropanel.ui
    ledgerfigures.cpp ledgerfigures.h
    ledgerpage.cpp ledgerpage.h ledgerpage.ui
    lookuppage.cpp lookuppage.h lookuppage.ui
    messagespage.cpp messagespage.h
    offeringspage.cpp offeringspage.h
    packpanel.cpp packpanel.h packpanel.ui
    pietypage.cpp pietypage.h
    pietytool.cpp pietytool.h
    placepicker.cpp placepicker.h placepicker.ui
    planfigures.cpp planfigures.h
    plannerpage.cpp plannerpage.h plannerpage.ui
    prayerpage.cpp prayerpage.h prayerpage.ui
    replies.cpp replies.h
    rowdialog.cpp rowdialog.h rowdialog.ui
    scope.h
    standingpage.cpp standingpage.h standingpage.ui
    tablespage.cpp tablespage.h tablespage.ui
)
