#pragma once

#include <QStringView>

#include <optional>

namespace yendor::read {

/// A line of a menu or of the pack: "f - an apple", or in curses "f) apple".
struct MenuEntry {
    QChar letter{};
    /// The dash has become `+`, or `#` for a part of a stack; or in curses the letter stands as "<f>".
    bool isChosen = false;
    /// It points into the line.
    QStringView text{};
};

/// Whether a text, which is not empty, starts with an article or a number, as an item's name does.
[[nodiscard]] bool startsWithCount(QStringView text);

[[nodiscard]] std::optional<MenuEntry> entryStarting(QStringView line);
/// The same, where a part of the map or of a message may stand before it.
[[nodiscard]] std::optional<MenuEntry> entryWithin(QStringView line);

/// Whether a line of a panel ends in "[1-20 of 21>" or the like, which 5.0.0's curses draws over an entry.
[[nodiscard]] bool hasScrollMark(QStringView line);

/// The "(end)" or "(1 of 2)" with which a menu's page ends.
struct PageMark {
    int page = 1;
    int pages = 1;
    qsizetype length = 0;
};

[[nodiscard]] std::optional<PageMark> pageMarkEnding(QStringView line);

} // namespace yendor::read
