yendor_sources(yendor_read
    frame.h
    heroposition.h
    menuentry.cpp menuentry.h
    question.cpp question.h
    sentences.cpp sentences.h
    statusline.cpp statusline.h
)
