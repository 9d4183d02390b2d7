#pragma once

#include "core/read/facts/floor.h"
#include "core/read/facts/identity.h"
#include "core/read/facts/versionproof.h"
#include "core/read/paste/overlap.h"

namespace yendor::read {

/// What a frame tells, set against what was read before it. The writers work from this.
struct View {
    /// `fitting` are the games whose wordings count, and `wordings` those whose messages of piety do.
    View(const Frame& frame, GameVersions fitting, GameVersions wordings);

    const Frame& screen;
    /// What the sentences tell, the old ones included; what the windows and panels show; and the open question.
    Facts said{};
    Facts shown{};
    Facts asked{};
    Identity identity{};
    /// The welcome with which it starts, to a new game or a restored one.
    std::optional<Welcome> greeting{};
    Floor floor{};
    PackList pack{};
    QList<amulet::Mention> amulets{};
    VersionProof proof{};

    // The rest is set once the frame's game has been chosen.
    /// Each with the turns between which it lies.
    QList<Sentence> sentences = screen.sentences;
    Overlap overlap{};
    /// From the last turn read to this screen's.
    Range span{};
    /// It is an older page of the history, so it adds to the past and says nothing of the present.
    bool isOldPage = false;
    /// As this frame or an earlier one has shown.
    std::optional<piety::Role> role{};
    /// The ledger's game.
    GameVersions versions{GameVersion::FiqHack};

    /// Looks the text up again, once more is known of the game.
    void findFacts(GameVersions fitting, GameVersions wordings);
    /// Sets `span`, and dates each sentence and fact within it.
    void date(std::optional<int> lastTurn);

    /// The greeting, if it is to a new game.
    [[nodiscard]] std::optional<Welcome> welcome() const
    {
        return greeting && greeting->back ? std::nullopt : greeting;
    }
    [[nodiscard]] bool isFresh(const Fact& fact) const { return fact.index >= overlap.fresh; }
    [[nodiscard]] std::span<const Fact> freshFacts() const;
    /// Those of the windows. A paste cannot tell the lines of a window with no frame from messages.
    [[nodiscard]] Facts windowFacts() const { return screen.allNew ? shown : said + shown; }
    /// The facts of one kind in up to `count` sentences before one of these. For a new one, they may reach back into
    /// those that were `heard` in earlier frames. With a `word`, only the sentences that hold it are looked up.
    [[nodiscard]] Facts factsBefore(const QList<Sentence>& heard, qsizetype index, qsizetype count, FactKind kind,
                                    QStringView word = {}) const;
    /// Whether any of these sentences is of a prayer or an offering.
    [[nodiscard]] bool tellsOfGods(qsizetype first = 0, qsizetype end = std::numeric_limits<qsizetype>::max()) const;
    /// Whether any offering or prayer may bring this sentence.
    [[nodiscard]] bool isRitual(qsizetype index) const;
    /// The lines of a paste that told something.
    [[nodiscard]] QSet<qsizetype> usedLines() const;
};

} // namespace yendor::read
