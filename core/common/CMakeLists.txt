yendor_sources(yendor_core
    alignment.h
    chunkedlist.h
    datatable.cpp datatable.h
    distribution.cpp distribution.h
    enumkeys.h
    enumset.h
    files.cpp files.h
    gameversion.h
    indexset.h
    inputerror.h
    jsonfield.cpp jsonfield.h
    jsonform.h
    limits.h
    names.cpp names.h
    overloaded.h
    range.h
    rules.h
    savedfield.h
    searchwords.cpp searchwords.h
    versionname.cpp versionname.h
    wordingset.cpp wordingset.h
)
