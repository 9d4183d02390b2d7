yendor_sources(yendor_ui
    erratapage.cpp erratapage.h erratapage.ui
    filecommands.cpp filecommands.h
    followbar.cpp followbar.h
    followcommands.cpp followcommands.h
    follower.cpp follower.h
    gamechoice.cpp gamechoice.h
    gamedocument.cpp gamedocument.h
    gamestore.cpp gamestore.h
    help.cpp help.h
    keyrouter.cpp keyrouter.h
    mainwindow.cpp mainwindow.h mainwindow.ui
    manual.cpp manual.h manual.ui
    menus.cpp menus.h
    navbutton.cpp navbutton.h
    noticebar.cpp noticebar.h
    page.cpp page.h
    pastedialog.cpp pastedialog.h pastedialog.ui
    pastereader.cpp pastereader.h
    progressoverlay.cpp progressoverlay.h
    quitsignals.cpp quitsignals.h
    search.cpp search.h
    searchdialog.cpp searchdialog.h searchdialog.ui
    session.cpp session.h
    shortcutsdialog.ui
    sidebar.cpp sidebar.h sidebar.ui
    singleinstance.cpp singleinstance.h
    theme.cpp theme.h
    tool.h
    windowsettings.cpp windowsettings.h
    workspace.cpp workspace.h workspace.ui
)
