# One playthrough: what writes to it, what is derived from it, and its files.
add_library(yendor_game STATIC)
target_link_libraries(yendor_game PUBLIC yendor_read)
yendor_precompile(yendor_game <QtCore>)
yendor_sources(yendor_game
    bookmark.h
    continuity.cpp continuity.h
    cures.cpp cures.h
    emergency.cpp emergency.h
    ending.h
    findings.h
    game.cpp game.h
    gameanalysis.cpp gameanalysis.h
    gamereader.cpp gamereader.h
    gamesummary.h
    journal.h
    knownversion.cpp knownversion.h
    othergames.cpp othergames.h
    pasting.cpp pasting.h
    pietyproof.cpp pietyproof.h
    pietyreader.cpp pietyreader.h
    question.cpp question.h
    recordingreader.cpp recordingreader.h
    review.cpp review.h
    status.h
    troubles.h
    updatehero.cpp updatehero.h
    updatestaff.cpp updatestaff.h
)

add_subdirectory(write)
