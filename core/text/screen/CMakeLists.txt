yendor_sources(yendor_core
    footing.h
    historypages.cpp historypages.h
    overlap.cpp overlap.h
    panes.cpp panes.h
    screen.h
    sentences.cpp sentences.h
    splitter.cpp
    statusline.cpp statusline.h
)
