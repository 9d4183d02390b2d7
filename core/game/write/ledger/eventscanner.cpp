#include "core/game/write/ledger/eventscanner.h"

#include "core/common/limits.h"
#include "core/game/write/deeds/deedreader.h"
#include "core/game/write/ledger/eventgrouper.h"
#include "core/game/write/ledger/prompts.h"
#include "core/game/write/ledger/replies.h"
#include "core/game/write/pack/packfollower.h"
#include "core/game/write/place/placewriter.h"
#include "core/piety/rules/prayer.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

using piety::MessageKind;
using piety::Refusal;

/// Whether the god leaves the offering where it is.
bool isLeftAlone(MessageKind first)
{
    using enum MessageKind;
    return QList{UnicornInsult, Loyalty, Puny, Thunderclap, Rejected, Infidel, Desecrate}.contains(first);
}

class EventScanner
{
public:
    explicit EventScanner(GameEdit& edit)
        : m_edit(edit), m_view(edit.view), m_sentences(edit.view.sentences), m_pack(edit)
    {
    }

    Events scan()
    {
        resume();
        if (m_sentences.isEmpty()) {
            return m_events;
        }
        for (m_at = 0; m_at < m_sentences.size(); ++m_at) {
            for (const piety::Row& row : m_pack.followTo(m_at)) {
                m_grouper.add(row, m_at);
            }
            readSentence();
        }

        const Overlap& overlap = m_view.overlap;
        for (auto& [row, first, last] : m_grouper.finish()) {
            using enum FoundRow::Age;
            const bool wasRead = first >= overlap.start && last < overlap.fresh && overlap.joins && !overlap.hadCuts;
            row.doubtful = first >= overlap.doubtful && first < overlap.fresh && !m_view.screen.isStamped();
            if (!row.doubtful || !row.seen.isEmpty()) {
                m_events.rows << FoundRow{row, first >= overlap.fresh || row.doubtful ? New : wasRead ? Read : Earlier};
            }
        }
        return m_events;
    }

private:
    [[nodiscard]] const Sentence& sentence() const { return m_sentences[m_at]; }
    [[nodiscard]] bool isNew() const { return m_at >= m_view.overlap.fresh; }
    /// Old sentences are followed apart, since the game's memory has moved on from them.
    [[nodiscard]] DeedMemory& memory() { return m_at >= m_view.overlap.fresh ? m_edit.state.deeds : m_formerly; }

    /// The row that the ledger ends with, if text wrote it and this frame may go on with it.
    [[nodiscard]] piety::Row* lastRow()
    {
        piety::Rows& rows = m_edit.ledger.rows;
        const qsizetype last = m_isResuming && isNew() ? lastHeardRow(rows) : -1;
        return last >= 0 && rows.at(last).pasted ? &rows[last] : nullptr;
    }

    void add(const piety::Event& event, const piety::Messages& seen = {})
    {
        m_grouper.add(pastedRow(sentence().turns, event, seen), m_at);
    }

    /// Takes up what the last frame left open.
    void resume()
    {
        const Frame& frame = m_view.screen;
        const ReaderState& state = m_edit.state;
        m_at = m_view.overlap.fresh;
        m_isResuming = !m_view.isOldPage;
        if (!m_isResuming) {
            return;
        }
        memory().hasSkipped = memory().hasSkipped || frame.skipped;
        if (frame.allNew && memory().prelude == Prelude::Burnt) {
            judgeSilence(m_edit);
        } else if (frame.skipped && memory().prelude == Prelude::GiftAppears) {
            addToPastOffering(m_edit, piety::wordedFor({MessageKind::Gift}, m_edit.ledger.hero.version()));
        }
        piety::Messages unsaid = frame.skipped
                                     ? DeedReader(m_edit, memory(), {}, Range::exactly(m_view.span.least)).skip()
                                     : piety::Messages();
        if (memory().helmDrains) {
            unsaid << helmDrain(m_view.span, m_edit.ledger.hero);
        }
        for (const piety::Message& message : std::as_const(unsaid)) {
            m_events.rows << FoundRow{pastedRow(m_view.span, piety::Notice{}, {message})};
        }
        // In a paste, another of the corpses on the altar may have been asked about since.
        if (m_at == 0 && !state.heard.isEmpty() && state.heard.last().isPrompt()
            && m_view.span.most <= m_view.span.least + 1) {
            m_choice = choiceAmong(m_view.factsBefore(state.heard, 0, 1, FactKind::OfferingAsked), state);
            m_choice = m_choice && (frame.allNew || !m_choice->answer.isNull()) ? m_choice : std::nullopt;
        }
    }

    void readSentence()
    {
        const std::span<const Fact> facts = factsAt(m_view.said, m_at);
        if (m_at < m_messageEnd && facts.empty()) {
            return;
        }
        if (const auto welcome = welcomeAt(m_view.said, m_at, m_view.screen)) {
            if (welcome->back && welcome->restingLuck) {
                add(piety::Notice{}, {{MessageKind::Date, *welcome->restingLuck + 1}});
            }
            m_welcomeEnd = welcome->back && !welcome->restingLuck ? m_at + 1 : welcome->end;
        }
        if (m_at < m_welcomeEnd) {
            return;
        }
        DeedReader deeds(m_edit, memory(), facts, sentence().turns);
        for (const piety::Message& message : deeds.hear()) {
            add(eventBehind(message.kind), {message});
        }
        if (sentence().isPrompt()) {
            readQuestion(facts);
        } else if (!m_isEchoed && m_at >= m_messageEnd && (facts.empty() || facts.back().kind != FactKind::Message)) {
            m_choice.reset(); // an outcome comes straight after its question, so this one was declined
        }
        for (const Fact& fact : facts) {
            read(fact, deeds);
        }
    }

    void readQuestion(std::span<const Fact> facts)
    {
        const piety::Row* open = m_grouper.underWay();
        if (open && std::holds_alternative<piety::Offer>(open->event)) {
            m_grouper.close();
        }
        m_choice = choiceAmong(facts, m_pack.state());
        memory().hasSkipped = memory().hasSkipped && !m_choice;
        m_isEchoed = sentence().isGamesEcho;
        if (promptAmong(facts)) {
            m_isResuming = m_isResuming && !isNew();
            m_askedAt = m_at;
        }
    }

    void read(const Fact& fact, DeedReader& deeds)
    {
        switch (fact.kind) {
        case FactKind::Message:
            if (const auto message = isPlayersEcho(fact.message) ? std::nullopt : deeds.weigh(fact.message)) {
                hear(*message, deeds);
            }
            m_messageEnd = m_at + fact.length;
            m_wasIncident = fact.message.kind == MessageKind::Incident;
            break;
        case FactKind::ObjectAppears:
            memory().prelude = deeds.prelude() == Prelude::Burnt ? Prelude::GiftAppears : memory().prelude;
            break;
        case FactKind::WishMade: readWish(fact, deeds); break;
        case FactKind::LevelChanged:
            add(piety::Change{piety::Attribute::Level, std::clamp<int>(fact.number() + fact.value.toInt(),
                                                                       limits::leastLevel, limits::mostLevel)});
            break;
        case FactKind::Demigod:
            if (!isNew() || m_edit.mayBe([](const piety::State& hero) { return !hero.demigod; })) {
                add(piety::Change{piety::Attribute::Demigod, 1});
            }
            break;
        case FactKind::AltarHere: noteAltar(altarIn(fact)); break;
        default: break;
        }
    }

    /// A long name wraps, and so may put its last sentence at the start of a line. A reply never follows one.
    [[nodiscard]] bool isPlayersEcho(const piety::Message& message) const
    {
        const bool isGoodNews =
            message.kind == MessageKind::Band || isOwnAltarResult(message.kind) || isOfEnlightenment(message.kind);
        return isGoodNews && m_at > 0 && !m_grouper.underWay() && m_sentences[m_at - 1].hasPlayersWords();
    }

    void readWish(const Fact& fact, DeedReader& deeds)
    {
        const bool isCounted = deeds.prelude() == Prelude::WishOffered;
        const auto isWish = [](const piety::Row* row) {
            return row && std::holds_alternative<piety::Wish>(row->event);
        };

        // If a paste ends with it, the player may still type something else.
        if (fact.value != u"nothing"
            || (!m_view.screen.allNew && !sentence().isGamesEcho && m_at + 1 >= m_sentences.size())) {
            if (!isCounted) {
                hear({.kind = MessageKind::Wish, .variant = 1}, deeds);
            }
        } else if (isCounted && isWish(m_grouper.underWay())) {
            m_grouper.cancel();
        } else if (isCounted && isWish(lastRow())) {
            m_edit.ledger.rows.removeAt(lastHeardRow(m_edit.ledger.rows));
        }
    }

    void noteAltar(piety::Place place)
    {
        if (isNew()) {
            m_grouper.close();
            add(piety::Move{onThisLevel(place, m_edit.state, m_view)});
            m_events.altarProof = m_at;
        }
    }

    void hear(const piety::Message& message, DeedReader& deeds)
    {
        if (message.kind == MessageKind::Incident || message.kind == MessageKind::Proof) {
            add(piety::Notice{}, {message});
        } else if (message.kind == MessageKind::Void) {
            hearRefusal(message);
        } else if (!extend(message) && standsAlone(message.kind)) {
            open(message, deeds);
        }
        if (isOfOffering(message.kind) && message.kind != MessageKind::NewDirection && isNew()) {
            m_events.altarProof = m_at;
        }
        if (message.kind == MessageKind::Wish) {
            memory().prelude = sentence().isPrompt() ? Prelude::None : Prelude::WishOffered;
        } else if (message.kind == MessageKind::Consumed && m_grouper.underWay()
                   && !m_edit.ledger.hero.traits().hasPiety) {
            memory().prelude = Prelude::Burnt;
            if (isSilentAt(m_view, m_at + 1)) {
                m_grouper.extend({MessageKind::Silence}, sentence().turns, m_at, true);
            }
        }
    }

    /// Adds a message to the event that is under way, or else to the one with which the ledger ends.
    bool extend(const piety::Message& message)
    {
        const Frame& frame = m_view.screen;
        const bool adjacent = m_at == m_messageEnd && !m_wasIncident;
        if (m_grouper.underWay()) {
            return m_grouper.extend(message, sentence().turns, m_at, adjacent);
        }
        if (frame.allNew && m_isResuming && isOfOffering(message.kind) && !m_choice
            && addToPastOffering(m_edit, message)) {
            return true;
        }
        piety::Row* row = lastRow();
        if (!row) {
            return false;
        }
        // A paste may have missed the question of a later offering.
        const bool mayBeAnother =
            isOfOffering(message.kind) && (m_choice || !(m_edit.state.paused || frame.isStamped()));
        piety::Row extended = *row;
        if (mayBeAnother || !extendRow(extended, message, sentence().turns, adjacent)) {
            return false;
        }
        if (message.kind == MessageKind::Band && row->seen.last().kind == MessageKind::Consumed
            && m_edit.state.paused) {
            extended.seen.insert(row->seen.size(), {MessageKind::Remark, 1}); // the pause may have hidden a clover
        }
        m_edit.findings.rows << (*row = extended);
        return true;
    }

    void hearRefusal(const piety::Message& message)
    {
        const piety::Row* open = m_grouper.underWay();
        const Refusal refusal = *refusalOf(message);
        const bool hasPiety = m_edit.ledger.hero.traits().hasPiety;
        if (open && open->seen.last().kind == MessageKind::Praying && (refusal == Refusal::WrongForm || hasPiety)) {
            m_grouper.cancel();
        }
        const bool mayBeOfOffering =
            refusal != Refusal::NoAltar && refusal != Refusal::WrongForm && refusal != Refusal::EmptyHanded;
        if (refusal == Refusal::NoAltar) {
            noteAltar({piety::Altar::None});
        } else if (mayBeOfOffering && (m_choice || message == messageOf(Refusal::NotAnOffering))) {
            piety::Offer offer{m_choice.value_or(Choice{}).offering};
            if (auto* corpse = std::get_if<piety::Corpse>(&offer.offering);
                corpse && refusal == (hasPiety ? Refusal::NotAnOffering : Refusal::TooOld)) {
                corpse->age = piety::freshTurns + 1;
            }
            m_grouper.close();
            add(offer, {message});
        }
        m_choice.reset();
    }

    /// FIQHack tells how long a prayer took.
    [[nodiscard]] bool tookPrayersTurns() const
    {
        const auto end = std::find_if(m_sentences.begin() + m_at, m_sentences.end(),
                                      [](const Sentence& later) { return later.isPrompt() || later.turnsTaken() > 0; });
        return end != m_sentences.end() && end->turnsTaken() == piety::prayerTurns
               && !(end->turns & (sentence().turns + Range{0, 1})).isEmpty();
    }

    /// A reply may be drawn together with the next turn, but the deed was on the turn of its question.
    [[nodiscard]] Range turnsOfDeed() const
    {
        const Range turns = sentence().turns;
        return m_view.screen.allNew && m_askedAt == m_at - 1 && turns.most - turns.least == 1
                   ? Range::exactly(turns.least)
                   : turns;
    }

    void open(const piety::Message& message, DeedReader& deeds)
    {
        piety::Row row = pastedRow(turnsOfDeed(), eventBehind(message.kind), {message});
        if (message.kind == MessageKind::Wrath && (deeds.prelude() == Prelude::PrayerEnds || tookPrayersTurns())) {
            row.event = piety::Pray{std::nullopt};
        }
        if (std::holds_alternative<piety::Pray>(row.event) && message.kind > MessageKind::Shimmer) {
            setTurns(row, sentence().turns - piety::prayerTurns);
        }
        if (auto* offer = std::get_if<piety::Offer>(&row.event)) {
            const Choice choice = std::exchange(m_choice, {}).value_or(Choice{});
            offer->offering = message.kind == MessageKind::Puny ? piety::Gold{1} : choice.offering;
            if (auto* corpse = std::get_if<piety::Corpse>(&offer->offering)) {
                corpse->pet = message.kind == MessageKind::Loyalty;
            }
            if (!isLeftAlone(message.kind)) {
                m_pack.useUp(choice.answer, offer->offering);
            }
        }
        if (message.kind == MessageKind::Conscience) {
            row.seen += deeds.conscience();
        }
        m_isResuming = m_isResuming && !isNew();
        m_grouper.open(row, m_at);
    }

    GameEdit& m_edit;
    const View& m_view;
    const QList<Sentence>& m_sentences;
    PackFollower m_pack;
    DeedMemory m_formerly;
    EventGrouper m_grouper;
    Events m_events;
    qsizetype m_at = 0;
    /// The sentences after the last message of the tables, and after a welcome and its lines of the date.
    qsizetype m_messageEnd = 0;
    qsizetype m_welcomeEnd = 0;
    /// That message was an event of its own, and so no part of another.
    bool m_wasIncident = false;
    /// No new sentence has begun an event, so one may still belong to the ledger's last.
    bool m_isResuming = false;
    /// The last question about a prayer or an offering, what it chose, and whether the game itself echoed that.
    std::optional<qsizetype> m_askedAt;
    std::optional<Choice> m_choice;
    bool m_isEchoed = false;
};

} // namespace

Events scanEvents(GameEdit& edit)
{
    return EventScanner(edit).scan();
}

} // namespace yendor::read
