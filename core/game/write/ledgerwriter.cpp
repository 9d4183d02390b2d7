#include "core/game/write/ledgerwriter.h"

#include "core/piety/model/incident.h"
#include "core/piety/model/artifacts.h"
#include "core/game/write/eventscanner.h"
#include "core/game/write/nethacktext.h"
#include "core/read/facts/notices.h"
#include "core/game/write/whereabouts.h"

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

template <typename Holds>
bool inAnyWorld(const piety::Knowledge& knowledge, Holds holds)
{
    return std::ranges::any_of(knowledge.worlds(), holds, &piety::World::state);
}

class LedgerWriter
{
public:
    LedgerWriter(piety::Ledger& ledger, ReaderState& memory, const View& view, piety::Replayer& replayer)
        : m_ledger(ledger),
          m_hero(ledger.hero),
          m_state(memory),
          m_view(view),
          m_screen(view.screen),
          m_replayer(replayer)
    {
    }

    LedgerNews write()
    {
        forgetAcrossGap();
        Events events = scanEvents(m_view, m_state);
        m_news.usedLines = events.usedLines;
        const piety::Messages attributes = m_view.isNetHack() ? netHackAttributesIn(m_view, m_news.usedLines)
                                                              : attributesIn(m_screen, m_news.usedLines);
        const piety::Messages story =
            m_view.isNetHack() ? chronicleIn(m_screen, m_news.usedLines) : lifeStoryIn(m_screen, m_news.usedLines);
        learnGods(events.rows, attributes + story);
        learnLevel(events.rows);
        doubtRepeats(events.rows);
        settleDoubts(events.rows);
        if (events.withdrawsWish) {
            withdrawWish();
        }
        addEvents(events.rows);
        if (m_view.isOldPage) {
            return m_news;
        }

        const Inventory inventory = inventoryIn(m_screen);
        m_news.usedLines += QSet(inventory.usedLines.begin(), inventory.usedLines.end());
        m_state.offerable.see(m_screen, inventory);
        writeLuckItem(inventory);
        writeAlignment();
        writePlace(events.altarProof);
        writeDate();
        writeNotice(attributes);
        writeNotice(story);
        writeArtifacts();
        writePack(inventory);
        settleAlignment();
        return m_news;
    }

private:
    [[nodiscard]] const piety::Knowledge& known() { return m_replayer.of(m_ledger).tracker.knowledge(); }
    /// The screen's own turn, as far as that is known.
    [[nodiscard]] Range thisTurn() const { return m_screen.turn() ? Range::exactly(m_view.span.most) : m_view.span; }

    void append(const Row& row)
    {
        m_ledger.append(row);
        m_news.rows << row;
    }

    /// In more than a few turns unseen, the hero may have moved, or picked up gold.
    void forgetAcrossGap()
    {
        constexpr qint64 moment = 3;
        constexpr qint64 shortWhile = 10;
        const bool whole = m_view.overlap.joins || m_screen.allNew || m_view.isOldPage || m_view.sentences.isEmpty();
        const Range first = whole ? m_view.span : m_view.sentences.first().turns;
        if (const qint64 unseen = first.most - m_view.span.least; !whole && first.hasMost()) {
            m_state.offerable.floor = unseen > moment ? piety::Offering() : m_state.offerable.floor;
            m_state.offerable.purse = unseen > shortWhile ? std::nullopt : m_state.offerable.purse;
        }
    }

    void learnGods(const QList<FoundRow>& rows, piety::Messages messages)
    {
        for (const FoundRow& found : rows) {
            messages += found.row.seen;
        }
        for (const piety::Message& message : std::as_const(messages)) {
            learnPantheon(m_hero, message.god);
        }
        for (const Sentence& sentence : m_view.sentences) {
            learnPantheon(m_hero, altarGodIn(sentence.text));
        }
        for (const QString& line : m_screen.underfoot.value_or(Underfoot{}).lines) {
            learnPantheon(m_hero, altarGodIn(line));
        }
        if (m_view.isNetHack() && m_hero.unknown.has(Unknown::Pantheon)) {
            learnPantheon(m_hero, patronIn(m_screen));
        }
        const auto converted = [&] {
            return std::ranges::any_of(std::as_const(m_ledger.rows), converts)
                   || std::ranges::any_of(rows, converts, &FoundRow::row);
        };
        if (m_view.identity.alignment && m_hero.unknown.has(Unknown::Alignment) && !converted()) {
            m_hero.alignment = *m_view.identity.alignment;
            m_hero.unknown.remove(Unknown::Alignment);
        }
        if (const auto first = m_view.identity.convertedFrom; first && first != m_hero.alignment && !converted()) {
            m_hero.convertedFrom = first;
        }
    }

    /// The status line's level held throughout a first text, unless that shows it change.
    void learnLevel(const QList<FoundRow>& rows)
    {
        const bool changes = std::ranges::any_of(rows, [](const FoundRow& found) {
            const auto* change = std::get_if<piety::Change>(&found.row.event);
            return (change && change->attribute == piety::Attribute::Level) || findMessage(found.row.seen, MessageKind::Wrath);
        });
        if (m_ledger.rows.isEmpty() && m_screen.status.level && !changes && !isPolymorphed(m_screen.status)) {
            m_ledger.setLevel(*m_screen.status.level, m_ledger.now);
        }
    }

    /// With nothing to join the text to, it may still be showing what the ledger ends with: a window may have hidden
    /// the join, or the ledger may come from a file that kept no sentences.
    void doubtRepeats(QList<FoundRow>& rows) const
    {
        const bool sameTurn = m_screen.turn() && m_screen.turn() == m_state.turn.value_or(m_ledger.now);
        // NetHack's history has no stamps, and holds lines between those that its top line was seen to show.
        constexpr qsizetype longestTopLine = 3;
        const bool bareHistory = m_view.isNetHack() && m_screen.messages.size() > longestTopLine;
        // FIQHack pauses only to clear the message area, so nothing on either side of a pause is shown twice.
        const bool byPause = !m_view.isNetHack() && (m_screen.paused || m_state.paused) && !m_screen.covered
                             && !m_state.heard.isEmpty();
        if (m_view.overlap.joins || m_screen.allNew || m_screen.isStamped() || byPause
            || (!sameTurn && !bareHistory && !m_state.heard.isEmpty())) {
            return;
        }
        // A top line that differs from the last is news, unless Ctrl-P brought it back, which a question or a pause
        // rules out.
        const bool topLine = m_view.isNetHack() && !bareHistory && !m_state.heard.isEmpty();
        if (topLine && (m_state.prompt || m_state.paused)) {
            return;
        }
        const bool isOld = sameTurn && !topLine;
        QList<FoundRow> asOld = rows;
        for (FoundRow& found : asOld) {
            found = {pastedRow({1, found.row.turns().most}, found.row.event, found.row.seen), FoundRow::Age::Earlier};
        }
        piety::Ledger trial = m_ledger;
        const QList<RowStatus> novelty = mergeRows(trial, asOld);
        const qsizetype lastKnown =
            std::max(novelty.lastIndexOf(RowStatus::Repeated), novelty.lastIndexOf(RowStatus::Completes));
        for (qsizetype index = 0;
             index < rows.size() && (bareHistory ? index <= lastKnown : novelty[index] == RowStatus::Repeated); ++index) {
            rows[index].row.doubtful = !isOld;
            rows[index] = isOld ? asOld[index] : rows[index];
        }
    }

    /// A history shows each event with its turn, so within its span it takes the place of the doubtful rows.
    void settleDoubts(QList<FoundRow>& rows)
    {
        if (!m_screen.isStamped() || m_view.sentences.isEmpty() || !m_view.sentences.first().turns.isExact()) {
            return;
        }
        // The page may start in the middle of its first turn.
        const Range span{m_view.sentences.first().turns.least + 1,
                         m_view.isOldPage ? m_view.sentences.last().turns.most - 1 : Range::endless};
        const auto isSettled = [&](const Row& row) { return row.doubtful && row.pasted && span.contains(row.turns()); };
        if (m_ledger.rows.removeIf(isSettled) > 0) {
            for (FoundRow& found : rows) {
                found.age = found.age == FoundRow::Age::Read ? FoundRow::Age::Earlier : found.age;
            }
        }
    }

    void withdrawWish()
    {
        const qsizetype last = lastHeardRow(m_ledger.rows);
        if (const Row row = m_ledger.rows.value(last); row.pasted && std::holds_alternative<piety::Wish>(row.event)) {
            m_ledger.rows.removeAt(last);
        }
    }

    void addEvents(QList<FoundRow> rows)
    {
        if (const auto turn = m_screen.turn(); turn && !m_view.isOldPage) {
            // Rows from a text with no turn cannot be later than this one.
            for (qsizetype at = m_ledger.rows.size() - 1;
                 at >= 0 && m_ledger.rows.at(at).pasted && !m_ledger.rows.at(at).turns().hasMost(); --at) {
                Range& between = m_ledger.rows[at].between;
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
        const QList<RowStatus> novelty = mergeRows(m_ledger, rows, m_view.isOldPage ? m_screen.turn() : std::nullopt);
        for (qsizetype index = 0; index < rows.size(); ++index) {
            if (novelty[index] == RowStatus::Repeated) {
                ++m_news.repeats;
            } else {
                m_news.rows << rows[index].row;
            }
        }
    }

    void writeLuckItem(const Inventory& inventory)
    {
        QList<LuckClue> clues;
        std::ranges::transform(inventory.names, std::back_inserter(clues), luckClueIn);
        const bool grayStone = clues.removeAll(LuckClue::GrayStone) > 0;
        clues.removeAll(LuckClue::None);
        if (clues.isEmpty() && (grayStone || !inventory.whole)) {
            return;
        }
        const LuckClue clue = clues.isEmpty()                              ? LuckClue::None
                              : clues.count(clues.first()) == clues.size() ? clues.first()
                                                                           : LuckClue::Untested;
        const Row row = carryingRow(clue, m_view.span);
        const auto* change = std::get_if<piety::Change>(&row.event);
        const auto anyHas = [this](auto holds) {
            return inAnyWorld(known(), [&](const piety::State& state) { return holds(state.luckItem); });
        };
        using enum piety::LuckItem;
        if (clue == LuckClue::None && m_hero.unknown.has(Unknown::LuckItem)
            && anyHas([](auto item) { return item == None; })) {
            if (anyHas([](auto item) { return item == Cursed; })) {
                append(pastedRow(m_view.span, piety::Notice{}, {messageOf(piety::Incident::NoBadLuckItem)}));
            }
        } else if (anyHas([&](auto item) { return change ? static_cast<int>(item) != change->value : item == None; })) {
            append(row);
        }
    }

    /// A recording shows the status between the messages of one offering, where it says nothing of how that ends.
    [[nodiscard]] bool isAmidOffering() const
    {
        const Row last = m_ledger.rows.value(lastHeardRow(m_ledger.rows));
        return m_screen.allNew && m_screen.turn() && std::holds_alternative<piety::Offer>(last.event)
               && last.turns().most >= m_view.span.most;
    }

    /// The status line shows a change of sides that no message did, or settles which side it was to.
    void writeAlignment()
    {
        const auto shown = m_view.identity.alignment;
        if (!shown || isAmidOffering()
            || !inAnyWorld(known(), [&](const piety::State& state) { return state.alignment != shown; })) {
            return;
        }
        if (!inAnyWorld(known(), [&](const piety::State& state) { return state.alignment == shown; })) {
            append(pastedRow(m_view.span, piety::Helm{}));
            append(pastedRow(m_view.span, piety::Gap{}));
        }
        append(pastedRow(thisTurn(), piety::Notice{}, {{MessageKind::Sided, static_cast<int>(*shown)}}));
    }

    /// Once the messages have ruled out the other sides, the starting hero's is known.
    void settleAlignment()
    {
        if (!m_hero.unknown.has(Unknown::Alignment) || std::ranges::any_of(std::as_const(m_ledger.rows), converts)) {
            return;
        }
        const Alignment first = known().worlds().front().state.alignment;
        if (!inAnyWorld(known(), [&](const piety::State& state) { return state.alignment != first; })) {
            m_hero.alignment = first;
            m_hero.unknown.remove(Unknown::Alignment);
        }
    }

    piety::Place placeByMap(piety::Place byWords, bool isProven)
    {
        const HeroPosition position = *m_screen.position;
        const QString& level = m_screen.status.place;
        const piety::Place said = m_arrival.value_or(known().place());
        if (isProven) {
            // Where a contest for it may have gone either way, it is kept as the other god's.
            const auto& worlds = known().worlds();
            const auto foreign = std::ranges::find_if(worlds, &piety::State::onForeignAltar, &piety::World::state);
            m_state.altars.note(level, position.cell,
                                 m_arrival || foreign == worlds.end() ? said : foreign->state.place);
        }
        const piety::Place place = m_state.altars.placeAt(level, position, said).value_or(byWords);
        m_state.onUnnamedAltar = position.ground == HeroPosition::Ground::Altar && place.altar == piety::Altar::None;
        return place;
    }

    void writePlace(std::optional<qsizetype> altarProof)
    {
        const piety::Place before = known().place();
        piety::Place place = placeAfter(m_view, m_state, m_arrival.value_or(before), altarProof);
        if (m_screen.position && m_view.isNetHack() && !m_screen.status.place.isEmpty()) {
            place = placeByMap(place, altarProof.has_value());
        }
        if (m_view.isNetHack()) {
            const auto below = gehennomAfter(m_view, m_state.level,
                                             before.mayBeGehennom ? std::nullopt : std::optional(before.gehennom));
            place.gehennom = below == true;
            place.mayBeGehennom = !below;
        }
        if (place != before) {
            m_ledger.setPlace(pastedRow(thisTurn(), piety::Move{place}));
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
        if (m_ledger.rows.last(std::min(lookBack, m_ledger.rows.size())).contains(row)) {
            ++m_news.repeats;
        } else {
            append(row);
        }
    }

    /// If it is not the date that was known, the game has been restored since, and luck has moved with it.
    void writeDate()
    {
        const auto rest = m_view.isNetHack() ? restingLuckIn(m_screen) : std::nullopt;
        if (!rest) {
            return;
        }
        if (inAnyWorld(known(), [](const piety::State& state) { return state.supposed.has(Unknown::Date); })) {
            append(pastedRow(thisTurn(), piety::Change{piety::Attribute::RestingLuck, *rest}));
        } else if (inAnyWorld(known(), [&](const piety::State& state) { return state.restingLuck != rest; })) {
            append(pastedRow(m_view.span, piety::Notice{}, {{MessageKind::Date, *rest + 1}}));
        }
    }

    void writeArtifacts()
    {
        for (const piety::Message& message : m_view.isNetHack() ? artifactsIn(m_view) : piety::Messages()) {
            const quint64 bit = piety::nethack::allArtifacts().at(message.value).bit;
            if (inAnyWorld(known(), [=](const piety::State& state) { return (state.artifactsNamed & bit) == 0; })
                && !isAmidOffering()) {
                append(pastedRow(thisTurn(), piety::Notice{}, {message}));
            }
        }
    }

    void writePack(const Inventory& inventory)
    {
        piety::Pack& pack = m_ledger.pack;
        pack.gold = inventory.gold().value_or(pack.gold);
        if (inventory.whole || !inventory.edibles().isEmpty()) {
            pack.restock(inventory.edibles(), std::max(m_ledger.now, m_screen.turn().value_or(1)));
        }
    }

    piety::Ledger& m_ledger;
    piety::Hero& m_hero;
    ReaderState& m_state;
    const View& m_view;
    const Frame& m_screen;
    piety::Replayer& m_replayer;
    LedgerNews m_news;
    /// The altar that the messages end by stepping onto.
    std::optional<piety::Place> m_arrival;
};

} // namespace

LedgerNews writeLedger(piety::Ledger& ledger, ReaderState& memory, const View& view, piety::Replayer& replayer)
{
    return LedgerWriter(ledger, memory, view, replayer).write();
}

void nameHero(piety::Ledger& ledger, const Identity& identity)
{
    piety::Hero& hero = ledger.hero;
    if (identity.role && identity.role != hero.role) {
        // A Priest's gods are those that have been named so far, if any have.
        hero.priestPantheon = hero.pantheon();
        hero.setRole(*identity.role);
    }
    if (identity.role && identity.role != piety::Role::Priest) {
        hero.unknown.remove(Unknown::Pantheon);
    }
    if (identity.race) {
        hero.race = *identity.race;
        hero.unknown.remove(Unknown::Race);
    }
    if (identity.firstAlignment) {
        hero.alignment = *identity.firstAlignment;
        hero.unknown.remove(Unknown::Alignment);
    }
}

} // namespace yendor::read
