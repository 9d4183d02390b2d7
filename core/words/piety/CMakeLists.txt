yendor_sources(yendor_words
    conditionchips.cpp conditionchips.h
    donations.cpp donations.h
    goalanswer.cpp goalanswer.h
    hits.cpp hits.h
    ledgeradvice.cpp ledgeradvice.h
    linewords.cpp linewords.h
    nethackadvice.cpp nethackadvice.h
    nethackwords.cpp nethackwords.h
    offeringnames.cpp offeringnames.h
    packline.cpp packline.h
    planadvice.cpp planadvice.h
    prayeradvice.cpp prayeradvice.h
    prayerdetails.cpp prayerdetails.h
    replychoices.cpp replychoices.h
    tablewords.cpp tablewords.h
    topics.cpp topics.h
    words.cpp words.h
)
