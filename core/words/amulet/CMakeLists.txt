yendor_sources(yendor_words
    article.cpp article.h
    articlelayout.cpp
    climbadvice.cpp climbadvice.h
    eatingadvice.cpp eatingadvice.h
    focus.h
    hits.cpp hits.h
    identifyadvice.cpp identifyadvice.h
    identifycard.cpp identifycard.h
    priceadvice.cpp priceadvice.h
    words.cpp words.h
)
