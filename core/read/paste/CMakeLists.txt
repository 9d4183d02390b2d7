yendor_sources(yendor_read
    historypages.cpp historypages.h
    html.cpp html.h
    overlap.cpp overlap.h
    panes.cpp panes.h
    plaintext.cpp plaintext.h
    sidestatus.cpp sidestatus.h
    splitter.cpp splitter.h
    straytext.cpp straytext.h
    wrappedlines.cpp wrappedlines.h
)
