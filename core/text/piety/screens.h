#pragma once

#include <QStringList>

#include <optional>

/// Takes FIQHack's text apart: frames, side panels, pop-up windows, status lines, history pages and dumplogs.
namespace yendor::text {

struct ScreenLine {
    QString text;
    /// Its index among the lines of the paste.
    qsizetype number = 0;
    /// From the history window's turn column.
    std::optional<int> turn{};
};

/// Messages, and then what was on show after them.
struct Screen {
    /// A message may wrap across lines, and a line may hold several.
    QList<ScreenLine> messages{};
    /// The lines of an enlightenment or intrinsics window.
    QList<ScreenLine> attributes{};
    /// Enlightenment lists every attribute, so a line that is absent means something.
    bool enlightenment = false;
    /// From the status line.
    std::optional<int> turn{};
};

struct Screens {
    /// In order of play. Pages of the history window are joined, and what they repeat stands once.
    QList<Screen> screens{};
    /// Every piece of text between frames, for what can be recognised anywhere.
    QList<ScreenLine> pieces{};
    bool dumplog = false;
    std::optional<int> level{};
    std::optional<int> gold{};
    QList<qsizetype> statusLines{};
};

[[nodiscard]] Screens splitScreens(const QStringList& lines);

} // namespace yendor::text
