yendor_sources(yendor_ui
    banner.cpp banner.h
    card.cpp card.h
    chip.cpp chip.h
    columns.cpp columns.h
    entrylist.cpp entrylist.h
    exporting.cpp exporting.h
    fieldhint.cpp fieldhint.h
    flatstyle.cpp flatstyle.h
    flow.cpp flow.h
    fold.cpp fold.h
    look.cpp look.h
    meter.cpp meter.h
    namepicker.cpp namepicker.h
    numberbox.cpp numberbox.h
    textsafety.cpp textsafety.h
    tone.cpp tone.h
    working.cpp working.h
)
