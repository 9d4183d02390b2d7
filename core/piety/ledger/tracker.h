#pragma once

#include "core/piety/ledger/knowledge.h"
#include "core/piety/ledger/ledger.h"
#include "core/piety/ledger/ledgerlines.h"
#include "core/piety/model/quantities.h"
#include "core/piety/rules/outcomes.h"

#include <QDeadlineTimer>

#include <map>

namespace yendor::piety {

/// A row's messages disagree with what came before. The newer is trusted.
struct Conflict {
    /// Stands for the starting hero in place of a row's index.
    static constexpr qsizetype start = -1;

    struct Clash {
        Quantity quantity = Quantity::Piety;
        /// The last earlier row that spoke of it.
        qsizetype row = start;
    };

    QList<Clash> clashes{};
    /// The messages suit another altar, god or offering than the row has.
    bool wrongSetting = false;
    /// Nothing makes the messages possible together, so they were set aside.
    bool impossible = false;
};

struct EffectOdds {
    Effect effect = Effect::None;
    Chance chance;
};

/// What a row did. It holds bounds only, never a table of odds.
struct RowResult {
    /// When the row happened.
    Range turn{};
    God god{};
    Range piety{};
    Range luck{};
    Range record{};
    Range timeout{};
    Range nextGiftAt{};
    Range anger{};
    std::optional<Appraisal> appraisal{};
    /// Each way that it may have gone. Once messages are recorded there are no odds.
    QVarLengthArray<EffectOdds, 2> effects{};
    /// Of the wrath that it may bring.
    std::optional<Range> severity{};
    Chance smiting{};
    Chance minion{};
    bool bareHanded = false;
    /// Why a gift that was due may have been withheld.
    bool levelTooLow = false;
    bool luckTooLow = false;
    std::optional<Conflict> conflict{};

    [[nodiscard]] bool mayBe(Effect effect) const;
};

/// Follows a ledger row by row. Events move the ranges, and messages narrow them.
class Tracker
{
public:
    Tracker(Knowledge start, Rules rules);

    [[nodiscard]] const Knowledge& knowledge() const { return m_knowledge; }
    [[nodiscard]] Rules rules() const { return m_rules; }
    /// What is known on a later turn, if nothing more happens.
    [[nodiscard]] Knowledge knowledgeOn(qint64 turn) const;

    /// What is known as an offering is made, with the hero on the altar that its messages show. They tell nothing else.
    [[nodiscard]] Knowledge knowledgeAtOffering(const Row& row) const;

    RowResult follow(const Row& row);
    /// What the row would do if it came next.
    [[nodiscard]] RowResult preview(const Row& row) const { return Tracker(*this).follow(row); }
    /// The different things that the game can say to the row, if it came next: for the player to pick from.
    [[nodiscard]] QList<Messages> replies(const Row& row) const;

    friend bool operator==(const Tracker&, const Tracker&) = default;

private:
    Knowledge m_knowledge;
    Rules m_rules;
    qsizetype m_rowCount = 0;
    std::array<qsizetype, enumKeys(Quantity{}).size()> m_lastToSpeakOf{};
};

struct Replay {
    QList<RowResult> results;
    /// Stands after the last row.
    Tracker tracker;
    /// What is known on the ledger's current turn, with what the player recalls.
    Knowledge now;
    /// The tracker as it stood before a few of the rows, the first included.
    std::map<qsizetype, Tracker> milestones;
    /// The rows as a player reads them.
    QList<LedgerLine> lines{};

    /// A tracker that stands just before a row of the ledger that was replayed.
    [[nodiscard]] Tracker trackerBefore(const Ledger& ledger, qsizetype row) const;
};

[[nodiscard]] Replay replay(const Ledger& ledger, Rules rules);

/// Replays a ledger as it changes, each time from the first row that differs until the change has worn off.
class Replayer
{
public:
    explicit Replayer(Rules rules)
        : m_rules(rules)
    {
    }

    /// The result lasts until the next call.
    [[nodiscard]] const Replay& of(const Ledger& ledger);
    /// Does a part of that work, and gives the share that is done. A ledger of the usual size is always done at once.
    double advance(const Ledger& ledger, QDeadlineTimer deadline);
    /// What is known after the last row, without the cost of the rest of a Replay. It lasts until the next call.
    [[nodiscard]] const Knowledge& afterRows(const Ledger& ledger);
    /// The same for Replay::now.
    [[nodiscard]] Knowledge onCurrentTurn(const Ledger& ledger);
    /// How many rows all the calls have had to follow.
    [[nodiscard]] qsizetype rowsFollowed() const { return m_rowsFollowed; }

private:
    /// A whole replay that was rewound a long way.
    struct Former {
        Rows rows;
        Replay replay;
        /// From here on the rows are the ledger's.
        qsizetype sameFrom = 0;
    };

    void rewindFor(const Ledger& ledger);
    void rewindTo(qsizetype row);
    void followNextRow();
    /// If the next row meets what it met in the former replay, takes the rest from there.
    bool rejoinFormer();

    Rules m_rules;
    Ledger m_ledger;
    std::optional<Replay> m_replay;
    bool m_isWhole = false;

    std::optional<Former> m_former;
    /// How many rows are as they were when the lines were made; nothing if all are.
    std::optional<qsizetype> m_rowsAsInLines;
    qsizetype m_rowsFollowed = 0;
};

} // namespace yendor::piety
