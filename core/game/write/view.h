#pragma once

#include "core/read/facts/facts.h"
#include "core/read/facts/identity.h"
#include "core/read/paste/overlap.h"

namespace yendor::read {

/// A screen, set against what was read before it. Each tool's part of the reader works from this.
struct View {
    const Frame& screen;
    /// All of its sentences, each with the turns between which it lies.
    QList<Sentence> sentences = screen.sentences;
    Overlap overlap{};
    Identity identity{};
    /// As this frame or an earlier one has shown.
    std::optional<piety::Role> role{};
    /// From the last turn read to this screen's.
    Range span{};
    /// It is an older page of the history, so it adds to the past and says nothing of the present.
    bool isOldPage = false;
    /// The ledger's game.
    GameVersions versions{GameVersion::FiqHack};
    /// What the sentences tell, the old ones included, and what the windows and panels show.
    Facts said{};
    Facts shown{};

    /// Looks the frame's text up in the table of facts, and learns from those who the hero is.
    void findFacts(GameVersions fitting, GameVersions wordings);
    /// Sets `span`, and dates each sentence within it.
    void date(std::optional<int> lastTurn);

    /// Whether any of these sentences is of a prayer or an offering.
    [[nodiscard]] bool tellsOfGods(qsizetype first = 0, qsizetype end = std::numeric_limits<qsizetype>::max()) const;
    /// Whether any offering or prayer may bring this sentence.
    [[nodiscard]] bool isRitual(qsizetype index) const;
    /// Those of the windows. A paste cannot tell the lines of a window with no frame from messages.
    [[nodiscard]] Facts windowFacts() const { return screen.allNew ? shown : said + shown; }
    [[nodiscard]] bool isFresh(const Fact& fact) const { return fact.index >= overlap.fresh; }
};

} // namespace yendor::read
