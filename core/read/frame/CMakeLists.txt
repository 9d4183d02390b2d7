yendor_sources(yendor_read
    frame.h
    heroposition.h
    sentences.cpp sentences.h
    statusline.cpp statusline.h
)
