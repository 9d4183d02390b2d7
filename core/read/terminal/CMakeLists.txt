yendor_sources(yendor_read
    container.cpp container.h
    emulator.cpp emulator.h
    filter.cpp filter.h
    layout.cpp layout.h
    layouttracker.cpp layouttracker.h
    messagewindow.cpp messagewindow.h
    pane.cpp pane.h
    panels.cpp panels.h
    recording.cpp recording.h
    recordingwatcher.cpp recordingwatcher.h
    screenreader.cpp screenreader.h
    statusreader.cpp statusreader.h
    terminalgrid.h
    topline.cpp topline.h
    transcript.cpp transcript.h
    unpack.cpp unpack.h
    windows.cpp windows.h
)
