yendor_sources(yendor_ui
    findings.h
    gamedocument.cpp gamedocument.h
    link.h
    mainwindow.cpp mainwindow.h
    page.cpp page.h
    pastedialog.cpp pastedialog.h pastedialog.ui
    pastereader.cpp pastereader.h
    tool.cpp tool.h
    workspace.cpp workspace.h workspace.ui
)
