yendor_sources(yendor_read
    frame.h
    heroposition.h
    question.cpp question.h
    sentences.cpp sentences.h
    statusline.cpp statusline.h
)
