#include "core/game/review.h"

#include "core/amulet/deduction.h"
#include "core/piety/ledger/tracker.h"
#include "core/piety/plan/outlook.h"
#include "core/piety/rules/prayer.h"

namespace yendor {
namespace {

using MomentKind = ReviewMoment::Kind;
using piety::Chance;
using piety::Effect;
using piety::Knowledge;

/// The chance, before its reply is seen, that an offering has this effect.
Chance chanceOfEffect(const Knowledge& known, const piety::Row& row, Effect effect)
{
    return known.chance([&](const piety::State& state) {
        return chanceOver(outcomes(state, row.event, {.laterOdds = false}),
                          [effect](const piety::Outcome& each) { return Chance::certainIf(each.effect == effect); });
    });
}

/// Goes through the ledger once, from its start, so that no row bears on a turn before it.
class LedgerWalk
{
public:
    LedgerWalk(const Game& game, Review& review)
        : m_game(game), m_review(review), m_tracker(startOf(game.piety)), m_next(game.piety.hero.turn)
    {
        constexpr qint64 samples = 150;
        const qint64 last = game.status.turn.value_or(0);
        m_step = std::max<qint64>(1, (last - m_next) / samples);
        for (const piety::Row& row : game.piety.rows) {
            follow(row);
        }
        sampleUpTo(last);
        sample(last);
    }

    /// What was known just before a prayer or an offering.
    [[nodiscard]] const piety::Tracker& before(qsizetype row) const { return m_before.at(row); }

private:
    static piety::Tracker startOf(piety::Ledger ledger)
    {
        ledger.rows = {};
        return replay(ledger, Rules::Game).tracker;
    }

    void follow(const piety::Row& row)
    {
        const qint64 turn = row.turns().least;
        const bool isPrayer = std::holds_alternative<piety::Pray>(row.event);
        const bool isSudden = isPrayer || findMessage(row.seen, piety::MessageKind::Gift)
                              || findMessage(row.seen, piety::MessageKind::Wrath);
        sampleUpTo(turn);
        if (isSudden) {
            sample(turn);
        }
        if (isPrayer || std::holds_alternative<piety::Offer>(row.event)) {
            m_before.emplace(m_review.results.size(), m_tracker);
        }
        m_review.results << m_tracker.follow(row);
        if (isSudden) {
            sample(turn + 1);
        }
    }

    void sampleUpTo(qint64 turn)
    {
        while (m_next < std::min<qint64>(turn, m_game.status.turn.value_or(0))) {
            sample(m_next);
            m_next += m_step;
        }
    }

    void sample(qint64 turn)
    {
        QList<ReviewPoint>& points = m_review.points;
        if (turn > m_game.status.turn.value_or(-1) || turn < 1 || (!points.isEmpty() && turn <= points.last().turn)) {
            return;
        }
        const Knowledge known = m_tracker.knowledgeOn(turn);
        const piety::State hero = known.summary();
        const bool inTrouble = std::ranges::any_of(m_game.journal, [turn](const JournalEntry& entry) {
            return entry.kind == JournalEntry::Kind::Trouble && entry.turn && *entry.turn <= turn
                   && (!entry.passed || turn < entry.until);
        });
        const Chance safe = safeChanceNow(known, inTrouble ? piety::Trouble::Major : piety::Trouble::None);
        if (!points.isEmpty() || safe != Chance::unknown()) { // the chart starts once anything is known
            points << ReviewPoint{turn, safe, m_review.hasPiety ? hero.piety : hero.luck};
        }
    }

    const Game& m_game;
    Review& m_review;
    piety::Tracker m_tracker;
    std::map<qsizetype, piety::Tracker> m_before;
    qint64 m_next;
    qint64 m_step = 1;
};

std::optional<Range> turnsOfLine(const piety::LedgerLine& line, const piety::Rows& rows)
{
    const Range first = rows[line.rows.first()].turns();
    const Range last = rows[line.rows.last()].turns();
    return first.hasLeast() && last.hasMost() ? std::optional(Range{first.least, std::max(first.least, last.least)})
                                              : std::nullopt;
}

/// Takes the entry of a prayer out of the journal. One that was typed, or pasted long after, has none.
std::optional<JournalEntry> takePrayer(Journal& journal, qsizetype index, const piety::Row& row)
{
    const auto found = std::ranges::find_if(journal, [&](const JournalEntry& entry) {
        return entry.kind == JournalEntry::Kind::Prayer
               && (entry.turn ? *entry.turn + piety::prayerTurns >= row.turns().least && *entry.turn <= row.turns().most
                              : !row.turn && entry.rows <= index + 1);
    });
    return found == journal.end() ? std::nullopt : std::optional(journal.takeAt(found - journal.begin()));
}

bool foughtForAltar(const piety::Row& row)
{
    return findMessage(row.seen, piety::MessageKind::Conflict) != nullptr;
}

/// The prayers, and the offerings of each visit to an altar. A gift closes a run, and a mishap stands alone.
QList<piety::LedgerLine> prayersAndRuns(const piety::Rows& rows, const QList<piety::RowResult>& results)
{
    constexpr qint64 sameVisit = 500;
    constexpr std::array usual{Effect::Anger, Effect::Record, Effect::Timeout,
                               Effect::Piety, Effect::Luck,   Effect::Gift};
    QList<piety::LedgerLine> joined;
    bool inRun = false;
    for (piety::LedgerLine line : ledgerLines(rows, results)) {
        const piety::Row& row = rows[line.rows.first()];
        const piety::RowResult& result = results[line.rows.first()];
        const bool isOffering = std::holds_alternative<piety::Offer>(row.event);
        if (!isOffering && !std::holds_alternative<piety::Pray>(row.event)) {
            continue;
        }
        const bool isUsual = isOffering && !foughtForAltar(row)
                             && (line.isRun() || result.effects.size() > 1
                                 || std::ranges::any_of(usual, [&](Effect each) { return result.mayBe(each); }));
        if (inRun && isUsual && result.turn.least <= results[joined.last().rows.last()].turn.least + sameVisit) {
            line.rows = joined.takeLast().rows + line.rows;
        }
        inRun = isUsual && !line.isGift;
        joined << line;
    }
    return joined;
}

void addLedgerMoments(Review& review, const Game& game, Journal& journal)
{
    const piety::Rows& rows = game.piety.rows;
    const LedgerWalk walk(game, review);
    for (const piety::LedgerLine& line : prayersAndRuns(rows, review.results)) {
        const qsizetype last = line.rows.last();
        ReviewMoment moment{.turns = turnsOfLine(line, rows), .line = line};
        if (const auto* prayer = std::get_if<piety::Pray>(&rows[last].event)) {
            const auto entry = takePrayer(journal, last, rows[last]);
            moment.then = entry ? *entry
                                : JournalEntry{.chance = safeChanceNow(
                                                   walk.before(last).knowledge().changed([&](piety::State& state) {
                                                       state.roamInto(rows[last].turns());
                                                   }),
                                                   prayer->trouble.value_or(piety::Trouble::None))};
        } else {
            moment.kind = MomentKind::Offerings;
            moment.forAltar = foughtForAltar(rows[last]);
            moment.then.chance = chanceOfEffect(walk.before(last).knowledgeAtOffering(rows[last]), rows[last],
                                                moment.forAltar ? Effect::AltarConverted : Effect::Gift);
        }
        moment.then.rows = static_cast<int>(line.rows.first());
        review.moments << moment;
    }
}

/// Whether the moment of a prayer or of the death already tells of this trouble, which is the journal's `index`.
bool isToldAlready(const Journal& journal, qsizetype index)
{
    constexpr int soon = 20;
    const JournalEntry& trouble = journal[index];
    const auto tells = [&trouble](const JournalEntry& other) {
        return other.trouble == trouble.trouble && other.kind != JournalEntry::Kind::Trouble
               && std::abs(other.turn.value_or(0) - trouble.turn.value_or(0)) <= soon;
    };
    const JournalEntry before = journal.value(index - 1);
    const bool cameAfter = before.turn && trouble.turn > *before.turn + piety::prayerTurns;
    return (tells(before) && !cameAfter) || tells(journal.value(index + 1));
}

std::optional<amulet::Kind> provenKind(const amulet::Deduction& deduction, const amulet::Look& look)
{
    const auto odds = deduction.oddsOf(look);
    const QList<amulet::Kind> kinds = odds ? odds->ranked() : QList<amulet::Kind>();
    return kinds.size() == 1 ? std::optional(kinds.first()) : std::nullopt;
}

QList<ReviewMoment> journalMoments(const Game& game, const amulet::Deduction& deduction)
{
    QList<ReviewMoment> moments;
    for (qsizetype index = 0; index < game.journal.size(); ++index) {
        const JournalEntry& entry = game.journal[index];
        const auto turns = entry.turn ? std::optional(Range::exactly(*entry.turn)) : std::nullopt;
        if (entry.kind == JournalEntry::Kind::Amulet) {
            moments.append({.kind = MomentKind::AmuletWorn,
                            .turns = turns,
                            .then = entry,
                            .provedToBe = provenKind(deduction, {entry.appearance})});
        } else if (entry.kind == JournalEntry::Kind::Trouble && !isToldAlready(game.journal, index)) {
            moments.append({MomentKind::Trouble, turns, entry});
        }
    }
    return moments;
}

/// Those that were carried and never put on, if the game has shown what they were.
void addUntriedAmulets(Review& review, const Game& game, const amulet::Deduction& deduction)
{
    for (const amulet::Appearance appearance : game.amulets.appearancesCarried()) {
        const bool isTried = std::ranges::count(game.journal, appearance, &JournalEntry::appearance) > 0
                             || std::ranges::any_of(game.amulets.amulets, [&](const amulet::Specimen& each) {
                                    return each.look.appearance == appearance && each.hasBeenWorn();
                                });
        if (const auto kind = provenKind(deduction, {appearance}); kind && !isTried) {
            review.moments.append(
                {.kind = MomentKind::AmuletUntried, .then = {.appearance = appearance}, .provedToBe = kind});
        }
    }
}

} // namespace

Review reviewOf(const Game& game)
{
    const amulet::Deduction deduction = deduce(game.amulets, {game.version, Rules::Game});
    Review review{.hasPiety = game.piety.hero.traits().hasPiety, .moments = journalMoments(game, deduction)};
    if (game.coversPrayer()) {
        Journal unmatched = game.journal;
        addLedgerMoments(review, game, unmatched);
    }
    const bool allTimed = std::ranges::all_of(review.moments, [](const auto& each) { return each.turns.has_value(); });
    std::ranges::stable_sort(review.moments, {}, [allTimed](const ReviewMoment& each) {
        return allTimed ? each.turns->least : each.then.rows;
    });
    addUntriedAmulets(review, game, deduction);
    if (const JournalEntry last = game.journal.value(game.journal.size() - 1); last.kind == JournalEntry::Kind::Death) {
        const auto turn = game.status.turn;
        review.moments.append({MomentKind::Death, turn ? std::optional(Range::exactly(*turn)) : std::nullopt, last});
        if (!review.points.isEmpty()) { // what the game told of the dead hero is hindsight
            review.points.last().safe = last.chance;
        }
    }
    return review;
}

} // namespace yendor
