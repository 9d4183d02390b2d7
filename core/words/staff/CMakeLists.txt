yendor_sources(yendor_words
    outlookadvice.cpp outlookadvice.h
    topics.cpp topics.h
    words.cpp words.h
)
