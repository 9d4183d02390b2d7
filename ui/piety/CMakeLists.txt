yendor_sources(yendor_ui
    eventeditor.cpp eventeditor.h eventeditor.ui
    fields.h
    heropanel.cpp heropanel.h heropanel.ui
    ledgerfigures.cpp ledgerfigures.h
    ledgerpage.cpp ledgerpage.h ledgerpage.ui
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
    tablefigures.cpp tablefigures.h
    tablespage.cpp tablespage.h tablespage.ui
)
