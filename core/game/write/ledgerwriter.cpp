#include "core/game/write/ledgerwriter.h"

#include "core/game/write/eventscanner.h"
#include "core/game/write/nethacktext.h"
#include "core/game/write/packwriter.h"
#include "core/game/write/placewriter.h"
#include "core/piety/model/artifacts.h"
#include "core/piety/model/incident.h"
#include "core/read/facts/notices.h"

namespace yendor::read {
namespace {

using piety::MessageKind;
using piety::Row;
using piety::Unknown;

bool converts(const Row& row)
{
    return findMessage(row.seen, MessageKind::NewDirection) || std::holds_alternative<piety::Helm>(row.event);
}

void learnPantheon(piety::Hero& hero, std::optional<piety::God> god)
{
    if (god && god != piety::moloch && hero.unknown.has(Unknown::Pantheon)) {
        hero.unknown.remove(Unknown::Pantheon);
        if (hero.role == piety::Role::Priest) {
            hero.priestPantheon = god->pantheon;
        } else {
            hero.setRole(god->pantheon);
        }
    }
}

class LedgerWriter : LedgerEdit
{
public:
    explicit LedgerWriter(const LedgerEdit& edit)
        : LedgerEdit(edit)
    {
    }

    LedgerNews write()
    {
        forgetAcrossGap();
        const ReaderState before = state;
        if (!view.isOldPage) {
            nameHiddenOffering(*this);
            followLevel(*this);
        }
        Events events = scanEvents(view, state);
        news.usedLines = events.usedLines;
        const piety::Messages attributes =
            view.isNetHack() ? netHackAttributesIn(view, news.usedLines) : attributesIn(view.screen, news.usedLines);
        const piety::Messages story =
            view.isNetHack() ? chronicleIn(view.screen, news.usedLines) : lifeStoryIn(view.screen, news.usedLines);
        learnGods(events.rows, attributes + story);
        learnLevel(events.rows);
        doubtRepeats(events.rows);
        settleDoubts(events.rows);
        if (events.withdrawsWish) {
            withdrawWish();
        }
        addEvents(events.rows);
        if (view.isOldPage) {
            return news;
        }

        writePack(*this, before);
        writeAlignment();
        writePlace(*this, m_arrival, events.altarProof);
        writeDate();
        writeNotice(attributes);
        writeNotice(story);
        writeArtifacts();
        settleAlignment();
        return news;
    }

private:
    /// In more than a few turns unseen, the hero may have moved, or picked up gold.
    void forgetAcrossGap()
    {
        constexpr qint64 moment = 3;
        constexpr qint64 shortWhile = 10;
        const bool whole = view.overlap.joins || view.screen.allNew || view.isOldPage || view.sentences.isEmpty();
        const Range first = whole ? view.span : view.sentences.first().turns;
        if (const qint64 unseen = first.most - view.span.least; !whole && first.hasMost()) {
            state.offerable.floor = unseen > moment ? piety::Offering() : state.offerable.floor;
            state.offerable.purse = unseen > shortWhile ? std::nullopt : state.offerable.purse;
        }
    }

    void learnGods(const QList<FoundRow>& rows, piety::Messages messages)
    {
        for (const FoundRow& found : rows) {
            messages += found.row.seen;
        }
        for (const piety::Message& message : std::as_const(messages)) {
            learnPantheon(ledger.hero, message.god);
        }
        for (const Sentence& sentence : view.sentences) {
            learnPantheon(ledger.hero, altarGodIn(sentence.text));
        }
        for (const QString& line : view.screen.underfoot.value_or(Underfoot{}).lines) {
            learnPantheon(ledger.hero, altarGodIn(line));
        }
        if (view.isNetHack() && ledger.hero.unknown.has(Unknown::Pantheon)) {
            learnPantheon(ledger.hero, patronIn(view.screen));
        }
        const auto converted = [&] {
            return std::ranges::any_of(std::as_const(ledger.rows), converts)
                   || std::ranges::any_of(rows, converts, &FoundRow::row);
        };
        if (view.identity.alignment && ledger.hero.unknown.has(Unknown::Alignment) && !converted()) {
            ledger.hero.alignment = *view.identity.alignment;
            ledger.hero.unknown.remove(Unknown::Alignment);
        }
        if (const auto first = view.identity.convertedFrom; first && first != ledger.hero.alignment && !converted()) {
            ledger.hero.convertedFrom = first;
        }
    }

    /// The status line's level held throughout a first text, unless that shows it change.
    void learnLevel(const QList<FoundRow>& rows)
    {
        const bool changes = std::ranges::any_of(rows, [](const FoundRow& found) {
            const auto* change = std::get_if<piety::Change>(&found.row.event);
            return (change && change->attribute == piety::Attribute::Level)
                   || findMessage(found.row.seen, MessageKind::Wrath);
        });
        if (ledger.rows.isEmpty() && view.screen.status.level && !changes && !isPolymorphed(view.screen.status)) {
            ledger.setLevel(*view.screen.status.level, ledger.now);
        }
    }

    /// With nothing to join the text to, it may still be showing what the ledger ends with: a window may have hidden
    /// the join, or the ledger may come from a file that kept no sentences.
    void doubtRepeats(QList<FoundRow>& rows) const
    {
        const bool sameTurn = view.screen.turn() && view.screen.turn() == state.turn.value_or(ledger.now);
        // NetHack's history has no stamps, and holds lines between those that its top line was seen to show.
        constexpr qsizetype longestTopLine = 3;
        const bool bareHistory = view.isNetHack() && view.screen.messages.size() > longestTopLine;
        // FIQHack pauses only to clear the message area, so nothing on either side of a pause is shown twice.
        const bool byPause =
            !view.isNetHack() && (view.screen.paused || state.paused) && !view.screen.covered && !state.heard.isEmpty();
        if (view.overlap.joins || view.screen.allNew || view.screen.isStamped() || byPause
            || (!sameTurn && !bareHistory && !state.heard.isEmpty())) {
            return;
        }
        // A top line that differs from the last is news, unless Ctrl-P brought it back, which a question or a pause
        // rules out.
        const bool topLine = view.isNetHack() && !bareHistory && !state.heard.isEmpty();
        if (topLine && (state.prompt || state.paused)) {
            return;
        }
        const bool isOld = sameTurn && !topLine;
        QList<FoundRow> asOld = rows;
        for (FoundRow& found : asOld) {
            found = {pastedRow({1, found.row.turns().most}, found.row.event, found.row.seen), FoundRow::Age::Earlier};
        }
        piety::Ledger trial = ledger;
        const QList<RowStatus> novelty = mergeRows(trial, asOld);
        const qsizetype lastKnown =
            std::max(novelty.lastIndexOf(RowStatus::Repeated), novelty.lastIndexOf(RowStatus::Completes));
        for (qsizetype index = 0;
             index < rows.size() && (bareHistory ? index <= lastKnown : novelty[index] == RowStatus::Repeated);
             ++index) {
            rows[index].row.doubtful = !isOld;
            rows[index] = isOld ? asOld[index] : rows[index];
        }
    }

    /// A history shows each event with its turn, so within its span it takes the place of the doubtful rows.
    void settleDoubts(QList<FoundRow>& rows)
    {
        if (!view.screen.isStamped() || view.sentences.isEmpty() || !view.sentences.first().turns.isExact()) {
            return;
        }
        // The page may start in the middle of its first turn.
        const Range span{view.sentences.first().turns.least + 1,
                         view.isOldPage ? view.sentences.last().turns.most - 1 : Range::endless};
        const auto isSettled = [&](const Row& row) { return row.doubtful && row.pasted && span.contains(row.turns()); };
        if (ledger.rows.removeIf(isSettled) > 0) {
            for (FoundRow& found : rows) {
                found.age = found.age == FoundRow::Age::Read ? FoundRow::Age::Earlier : found.age;
            }
        }
    }

    void withdrawWish()
    {
        const qsizetype last = lastHeardRow(ledger.rows);
        if (const Row row = ledger.rows.value(last); row.pasted && std::holds_alternative<piety::Wish>(row.event)) {
            ledger.rows.removeAt(last);
        }
    }

    void addEvents(QList<FoundRow> rows)
    {
        if (const auto turn = view.screen.turn(); turn && !view.isOldPage) {
            // Rows from a text with no turn cannot be later than this one.
            for (qsizetype at = ledger.rows.size() - 1;
                 at >= 0 && ledger.rows.at(at).pasted && !ledger.rows.at(at).turns().hasMost(); --at) {
                Range& between = ledger.rows[at].between;
                between.most = std::max<qint64>(between.least, *turn);
            }
        }
        // Of several moves in a row, or before the end, only the last place matters.
        for (qsizetype at = rows.size() - 2; at >= 0; --at) {
            if (std::holds_alternative<piety::Move>(rows[at].row.event)
                && std::holds_alternative<piety::Move>(rows[at + 1].row.event)) {
                rows.removeAt(at);
            }
        }
        if (!rows.isEmpty() && std::holds_alternative<piety::Move>(rows.last().row.event)) {
            m_arrival = std::get<piety::Move>(rows.takeLast().row.event).place;
        }
        const QList<RowStatus> novelty = mergeRows(ledger, rows, view.isOldPage ? view.screen.turn() : std::nullopt);
        for (qsizetype index = 0; index < rows.size(); ++index) {
            if (novelty[index] == RowStatus::Repeated) {
                ++news.repeats;
            } else {
                news.rows << rows[index].row;
            }
        }
    }

    /// A recording shows the status between the messages of one offering, where it says nothing of how that ends.
    [[nodiscard]] bool isAmidOffering() const
    {
        const Row last = ledger.rows.value(lastHeardRow(ledger.rows));
        return view.screen.allNew && view.screen.turn() && std::holds_alternative<piety::Offer>(last.event)
               && last.turns().most >= view.span.most;
    }

    /// The status line shows a change of sides that no message did, or settles which side it was to.
    void writeAlignment()
    {
        const auto shown = view.identity.alignment;
        if (!shown || isAmidOffering()
            || !inAnyWorld(known(), [&](const piety::State& state) { return state.alignment != shown; })) {
            return;
        }
        if (!inAnyWorld(known(), [&](const piety::State& state) { return state.alignment == shown; })) {
            append(pastedRow(view.span, piety::Helm{}));
            append(pastedRow(view.span, piety::Gap{}));
        }
        append(pastedRow(thisTurn(), piety::Notice{}, {{MessageKind::Sided, static_cast<int>(*shown)}}));
    }

    /// Once the messages have ruled out the other sides, the starting hero's is known.
    void settleAlignment()
    {
        if (!ledger.hero.unknown.has(Unknown::Alignment) || std::ranges::any_of(std::as_const(ledger.rows), converts)) {
            return;
        }
        const Alignment first = known().worlds().front().state.alignment;
        if (!inAnyWorld(known(), [&](const piety::State& state) { return state.alignment != first; })) {
            ledger.hero.alignment = first;
            ledger.hero.unknown.remove(Unknown::Alignment);
        }
    }

    /// A window stays the same until time passes, however often it is pasted.
    void writeNotice(const piety::Messages& seen)
    {
        constexpr qsizetype lookBack = 8;
        if (seen.isEmpty()) {
            return;
        }
        const Row row = pastedRow(thisTurn(), piety::Notice{}, seen);
        if (ledger.rows.last(std::min(lookBack, ledger.rows.size())).contains(row)) {
            ++news.repeats;
        } else {
            append(row);
        }
    }

    /// If it is not the date that was known, the game has been restored since, and luck has moved with it.
    void writeDate()
    {
        const auto rest = view.isNetHack() ? restingLuckIn(view.screen) : std::nullopt;
        if (!rest) {
            return;
        }
        if (inAnyWorld(known(), [](const piety::State& state) { return state.supposed.has(Unknown::Date); })) {
            append(pastedRow(thisTurn(), piety::Change{piety::Attribute::RestingLuck, *rest}));
        } else if (inAnyWorld(known(), [&](const piety::State& state) { return state.restingLuck != rest; })) {
            append(pastedRow(view.span, piety::Notice{}, {{MessageKind::Date, *rest + 1}}));
        }
    }

    void writeArtifacts()
    {
        for (const piety::Message& message : view.isNetHack() ? artifactsIn(view) : piety::Messages()) {
            const quint64 bit = piety::nethack::allArtifacts().at(message.value).bit;
            if (inAnyWorld(known(), [=](const piety::State& state) { return (state.artifactsNamed & bit) == 0; })
                && !isAmidOffering()) {
                append(pastedRow(thisTurn(), piety::Notice{}, {message}));
            }
        }
    }

    /// The altar that the messages end by stepping onto.
    std::optional<piety::Place> m_arrival;
};

} // namespace

LedgerNews writeLedger(piety::Ledger& ledger, ReaderState& memory, const View& view, piety::Replayer& replayer)
{
    return LedgerWriter({ledger, memory, view, replayer}).write();
}

} // namespace yendor::read
