#pragma once

#include <QStringList>

namespace yendor::read {

/// The text between two pieces of frame, with its spaces as they came.
struct Pane {
    QString text{};
    /// The frame to its left runs across, as the top of a window or a wall does, and not just down.
    bool afterRule = false;
    /// The text with single spaces.
    QString words{};
    /// Words, as against a row of the map or a heading.
    bool isProse = false;
    /// A row of the map, or anything else with no word or figure in it.
    bool isDrawing = false;
    int altars = 0;
};

/// Cuts a line at every frame, from left to right; a framed line starts and ends with an empty pane. Columns cannot be
/// trusted, since runs of spaces may have collapsed on the way here.
[[nodiscard]] QList<Pane> panesOf(QStringView line);

/// tty draws a list of attributes to the right of the map, with no frame between them.
void blankMapBesideAttributes(QStringList& lines);

} // namespace yendor::read
