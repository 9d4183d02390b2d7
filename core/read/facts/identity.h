#pragma once

#include "core/piety/model/gods.h"
#include "core/read/facts/facts.h"

/// Who the hero is, by a welcome, a status line, the character screen or a dumplog.
namespace yendor::read {

/// Whatever is empty, the text does not say.
struct Identity {
    QString name{};
    std::optional<piety::Role> role{};
    std::optional<piety::Race> race{};
    /// At the start of the game, as its welcome gives it.
    std::optional<Alignment> firstAlignment{};
    std::optional<Alignment> alignment{};
    /// What a converted hero started out as.
    std::optional<Alignment> convertedFrom{};
};

struct Welcome {
    /// Its place among the sentences, and that of the first sentence after it and the lines of the date.
    qsizetype index = 0;
    qsizetype end = 0;
    /// It greets a restored game.
    bool back = false;
    /// Where the lines of the date put luck; empty if they may be hidden.
    std::optional<int> restingLuck{};
};

/// The welcome that starts at this sentence, if one does.
[[nodiscard]] std::optional<Welcome> welcomeAt(const Facts& said, qsizetype index, const Frame& screen);
/// The lines of the date that start at this sentence, as when the welcome stood on the screen before.
[[nodiscard]] Welcome dateLinesAt(const Facts& said, qsizetype index, const Frame& screen);

[[nodiscard]] Identity identityIn(const Frame& screen, const Facts& said, const Facts& shown);

/// The status line shows the hero's form, whose hit dice are not the hero's level.
[[nodiscard]] bool isPolymorphed(const StatusLine& status);

} // namespace yendor::read
