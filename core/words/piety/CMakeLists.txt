yendor_sources(yendor_words
    hits.cpp hits.h
    ledgeradvice.cpp ledgeradvice.h
    nethackadvice.cpp nethackadvice.h
    nethackwords.cpp nethackwords.h
    offeringnames.cpp offeringnames.h
    planadvice.cpp planadvice.h
    prayeradvice.cpp prayeradvice.h
    replychoices.cpp replychoices.h
    tablewords.cpp tablewords.h
    topics.cpp topics.h
    words.cpp words.h
)
