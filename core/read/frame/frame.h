#pragma once

#include "core/read/frame/heroposition.h"
#include "core/read/frame/statusline.h"

/// Takes the games' text apart: frames, side panels, pop-up windows, status lines, history pages and dumplogs.
namespace yendor::read {

struct ScreenLine {
    QString text;
    /// Its index among the lines of the paste.
    qsizetype number = 0;
    /// From the history window's turn column.
    std::optional<int> turn{};
};

/// FIQHack's "Things that are here".
struct Underfoot {
    QStringList lines{};
    /// No window covers it, so what it does not list is not there.
    bool whole = false;
};

/// Messages, and then what was on show after them.
struct Frame {
    /// A message may wrap across lines, and a line may hold several. Runs of spaces are kept.
    QList<ScreenLine> messages{};
    /// --More-- hides what follows the last of them.
    bool paused = false;
    /// None of the messages has been on an earlier screen, as a reader of recordings can tell and a paste cannot.
    bool allNew = false;

    /// The lines of an enlightenment or intrinsics window.
    QList<ScreenLine> attributes{};
    /// Enlightenment lists every attribute, so a line that is absent means something.
    bool enlightenment = false;
    /// All other text, single-spaced: side panels, menus, and the sections of a dumplog.
    QList<ScreenLine> pieces{};
    StatusLine status{};
    QList<qsizetype> statusLines{};
    std::optional<Underfoot> underfoot{};
    int altarsOnMap = 0;
    std::optional<HeroPosition> position{};

    bool dumplog = false;
    bool historyWindow = false;
    /// Some window is open, and may hide part of the rest.
    bool covered = false;

    /// The text that it was made from, which starts at this line of the paste.
    QStringList lines{};
    qsizetype firstLine = 0;

    [[nodiscard]] bool isStamped() const { return !messages.isEmpty() && messages.last().turn; }
    /// The latest turn that it shows.
    [[nodiscard]] std::optional<int> turn() const
    {
        return std::max(status.turn, isStamped() ? messages.last().turn : std::nullopt);
    }
};

/// The screens in lines from plainLines(), in order of play. Pages of the history window are joined, and what they
/// repeat stands once.
[[nodiscard]] QList<Frame> splitScreens(const QStringList& lines);

} // namespace yendor::read
