yendor_sources(yendor_words
    actionadvice.cpp actionadvice.h
    comparisonadvice.cpp comparisonadvice.h
    hits.cpp hits.h
    outlookadvice.cpp outlookadvice.h
    planadvice.cpp planadvice.h
    topics.cpp topics.h
    words.cpp words.h
)
