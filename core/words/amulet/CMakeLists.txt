yendor_sources(yendor_words
    article.cpp article.h
    articlelayout.cpp
    focus.h
    identifyadvice.cpp identifyadvice.h
    words.cpp words.h
)
