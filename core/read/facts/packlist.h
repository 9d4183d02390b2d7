#pragma once

#include "core/read/frame/frame.h"
#include "core/read/frame/sentences.h"

namespace yendor::read {

/// What a frame's menus and panels list of the hero's pack.
struct PackList {
    struct Entry {
        QChar letter{};
        /// It points into the frame.
        QStringView text{};
        qsizetype line = 0;
        /// It reaches the edge of a side panel.
        bool mayBeCut = false;
    };

    QList<Entry> entries{};
    /// Its pages list all that is carried, unless it is the answer to `?` at a question.
    bool whole = false;
    /// Its title counts the entries, and so it is whole in any case.
    bool isCounted = false;
    int page = 1;
    int pages = 1;
    /// A menu with letters of its own is open, such as that of the things on the floor.
    bool hasOtherMenu = false;
    /// It is that of the command `I`, which chooses what part of the pack to list next.
    bool choosesPart = false;
};

[[nodiscard]] PackList packListOn(const Frame& frame);

} // namespace yendor::read
