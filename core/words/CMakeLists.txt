# The sentences and number formats of every front end. No widgets.
add_library(yendor_words STATIC)
target_link_libraries(yendor_words PUBLIC yendor_game)
yendor_precompile(yendor_words <QtCore>)
yendor_sources(yendor_words
    advice.h
    alert.cpp alert.h
    emergencyadvice.cpp emergencyadvice.h
    findings.cpp findings.h
    format.cpp format.h
    gamesummary.cpp gamesummary.h
    lately.cpp lately.h
    learned.cpp learned.h
    link.h
    nowsummary.cpp nowsummary.h
    questionadvice.cpp questionadvice.h
    reviewwords.cpp reviewwords.h
    search.cpp search.h
    variants.cpp variants.h
)

add_subdirectory(amulet)
add_subdirectory(piety)
add_subdirectory(staff)
