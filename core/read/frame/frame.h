#pragma once

#include "core/read/frame/heroposition.h"
#include "core/read/frame/sentences.h"
#include "core/read/frame/statusline.h"

#include <QStringList>

namespace yendor::read {

/// FIQHack's "Things that are here".
struct Underfoot {
    QStringList lines{};
    /// No window covers it, so what it does not list is not there.
    bool whole = false;

    friend bool operator==(const Underfoot&, const Underfoot&) = default;
};

/// What one look at the game shows, from a recording or from a paste: messages, and then what was on show after them.
struct Frame {
    /// Escape at a pause dropped some messages, just before these.
    bool skipped = false;
    QList<Sentence> sentences{};
    /// A pause hides what follows the last of them.
    bool paused = false;
    /// None of them has been in an earlier frame, as a recording can tell and a paste cannot.
    bool allNew = false;
    /// Something else has had the screen, and the game is back on another turn, as after tmux was detached.
    bool playedElsewhere = false;
    /// The status is on show, but the messages cannot be found.
    bool messagesHidden = false;
    /// The last turn that a history gives for its messages.
    std::optional<int> lastStamp{};
    /// The one at which the game waits.
    std::optional<Question> question{};

    /// The lines of an enlightenment or intrinsics window.
    QList<ScreenLine> attributes{};
    /// Enlightenment lists every attribute, so a line that is absent means something.
    bool enlightenment = false;
    /// All the game's other text, single-spaced: side panels, menus, and the sections of a dumplog. A recording gives a
    /// window or a panel only when it has changed.
    QList<ScreenLine> pieces{};
    /// What a recording shows with no game on the screen: a banner, a farewell, or anything that a shell printed.
    QList<ScreenLine> outside{};

    StatusLine status{};
    std::optional<Underfoot> underfoot{};
    /// Counted only where the hero's position is not known.
    int altarsOnMap = 0;
    std::optional<HeroPosition> position{};

    bool dumplog = false;
    bool historyWindow = false;
    /// Some window is open, and may hide part of the rest.
    bool covered = false;

    [[nodiscard]] bool isStamped() const { return lastStamp.has_value(); }
    /// The latest turn that it shows.
    [[nodiscard]] std::optional<int> turn() const { return std::max(status.turn, lastStamp); }

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// Whether a line is the heading of a list that has every attribute, or of any list of attributes.
[[nodiscard]] inline bool headsEnlightenment(QStringView line)
{
    return line == u"Attributes:" || line == u"Current Attributes:" || line == u"Final Attributes:";
}

[[nodiscard]] inline bool headsAttributes(QStringView line)
{
    return headsEnlightenment(line) || line.startsWith(u"Your Intrinsic Statistics");
}

} // namespace yendor::read
