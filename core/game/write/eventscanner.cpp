#include "core/game/write/eventscanner.h"

#include "core/game/write/eventgrouper.h"
#include "core/game/write/nethacktext.h"
#include "core/game/write/packfollower.h"
#include "core/game/write/placewriter.h"
#include "core/game/write/prompts.h"
#include "core/piety/model/incident.h"
#include "core/piety/rules/prayer.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

using piety::Incident;
using piety::MessageKind;
using piety::Refusal;

bool tellsOfKill(const Sentence& sentence)
{
    return sentence.text.startsWith(u"You kill ") || sentence.text.startsWith(u"You destroy ");
}

class EventScanner
{
public:
    EventScanner(const View& view, ReaderState& memory)
        : m_view(view), m_sentences(view.sentences), m_state(memory), m_pack(memory, view)
    {
    }

    Events scan()
    {
        for (m_at = 0; m_at < m_sentences.size();) {
            followPack();
            const qsizetype length = readSentence();
            for (const Sentence& used : m_sentences.mid(m_at, length)) {
                m_events.usedLines << used.firstLine << used.lastLine;
            }
            m_at += std::max<qsizetype>(1, length);
        }
        if (m_at > 0) {
            m_at = m_sentences.size() - 1;
            followPack();
        }
        m_events.usedLines += m_pack.usedLines();
        const Overlap& overlap = m_view.overlap;
        for (auto& [row, first, last] : m_grouper.finish()) {
            using enum FoundRow::Age;
            const bool read = first >= overlap.start && last < overlap.fresh && overlap.joins && !overlap.hadCuts;
            row.doubtful = first >= overlap.doubtful && first < overlap.fresh && !m_view.screen.isStamped();
            if (row.doubtful && row.seen.isEmpty()) {
                continue;
            }
            m_events.rows << FoundRow{row,
                                      first >= overlap.fresh || row.doubtful ? New
                                      : read                                 ? Read
                                                                             : Earlier,
                                      m_events.rows.isEmpty() && first >= overlap.fresh && mayContinue(row, first)};
        }
        return m_events;
    }

private:
    [[nodiscard]] const Sentence& sentence() const { return m_sentences[m_at]; }
    [[nodiscard]] bool isNew() const { return m_at >= m_view.overlap.fresh; }

    [[nodiscard]] bool mayContinue(const piety::Row& row, qsizetype first) const
    {
        // A recording skips nothing, so an offering that no question led up to is the rest of the last one.
        const bool unasked = m_view.screen.allNew && m_view.isNetHack() && first == 0 && !m_state.heard.isEmpty()
                             && promptOf(m_state.heard.last().text) != Prompt::Sacrifice;
        return unasked || m_state.paused || m_view.screen.isStamped()
               || !std::holds_alternative<piety::Offer>(row.event);
    }

    void add(const piety::Event& event, const piety::Messages& seen = {})
    {
        m_grouper.add(pastedRow(sentence().turns, event, seen), m_at);
    }

    void followPack()
    {
        for (const piety::Row& row : m_pack.followTo(m_at)) {
            m_grouper.add(row, m_at);
        }
    }

    /// Gives how many sentences it understood.
    qsizetype readSentence()
    {
        if (const auto welcome = welcomeAt(m_sentences, m_at, m_view.screen)) {
            if (welcome->back && welcome->restingLuck) {
                add(piety::Notice{}, {{MessageKind::Date, *welcome->restingLuck + 1}});
            }
            return welcome->back && !welcome->restingLuck ? 1 : welcome->end - m_at;
        }
        if (sentence().isPrompt()) {
            return readPrompt() ? 1 : 0;
        }
        if (m_view.isNetHack() && readNetHackSentence()) {
            return 1;
        }
        const auto match = piety::matchMessage(textFrom(m_sentences, m_at),
                                               m_view.isNetHack() ? netHackPrayerVersions : m_view.versions);
        if (!match || isPlayersEcho(match->message)) {
            return readOther() ? 1 : 0;
        }
        qsizetype length = 1;
        for (qsizetype letters = sentence().text.size(); letters < match->length && m_at + length < m_sentences.size();
             ++length) {
            letters += m_sentences[m_at + length].text.size() + 1;
        }
        hear(match->message);
        if (match->message.kind == MessageKind::Consumed && m_view.isNetHack() && hadNoReply(m_view, m_at)) {
            hear({MessageKind::Silence});
        }
        m_lastEnd = match->message.kind == MessageKind::Incident ? -1 : m_at + length;
        return length;
    }

    /// A long name wraps, and so may put its last sentence at the start of a line.
    [[nodiscard]] bool isPlayersEcho(const piety::Message& message) const
    {
        constexpr qsizetype nearlyFullLine = 45;
        const bool isGoodNews =
            message.kind == MessageKind::Band || isOwnAltarResult(message.kind) || isOfEnlightenment(message.kind);
        return isGoodNews && m_at > 0 && m_sentences[m_at - 1].hasPlayersWords()
               && m_sentences[m_at - 1].text.size() > nearlyFullLine && !m_grouper.underWay();
    }

    bool readPrompt()
    {
        const QString& text = sentence().text;
        const piety::Row* open = m_grouper.underWay();
        const bool wishing = open && std::holds_alternative<piety::Wish>(open->event);
        m_killed = false;
        if (text.startsWith(u"<For what do you wish?")) {
            if (!wishing) {
                hear({MessageKind::Wish, 0, {}, {}, 1});
            }
            const bool isAnswered = !m_view.isNetHack() || m_view.screen.allNew || m_at + 1 < m_sentences.size();
            if (isAnswered
                && (text.endsWith(u": nothing>", Qt::CaseInsensitive) || text.endsWith(u": none>", Qt::CaseInsensitive)
                    || text.endsWith(u": nil>", Qt::CaseInsensitive))) {
                m_events.withdrawsWish = m_at == 0 && previous().startsWith(u"You may wish for");
                m_grouper.cancel();
            }
            return true;
        }
        if (open && !std::holds_alternative<piety::Pray>(open->event)) {
            m_grouper.close();
        }
        m_angered = m_angered || (text.startsWith(u"<Really attack") && text.endsWith(u"y>"));
        m_choice = choiceAt(text, m_pack.state());
        return promptOf(text).has_value();
    }

    /// The sentence before this one, which may have been on the last screen.
    [[nodiscard]] QString previous() const
    {
        return m_at > 0                              ? m_sentences[m_at - 1].text
               : isNew() && !m_state.heard.isEmpty() ? m_state.heard.last().text
                                                     : QString();
    }

    /// NetHack's outcome comes straight after its question, so any other sentence there means that it was declined.
    void followChoice()
    {
        const auto asked = choiceAt(previous(), m_pack.state());
        // Since an earlier screen, another of the corpses on the altar may have been asked about.
        const bool stands = m_at > 0
                            || (asked && m_view.span.most <= m_view.span.least + 1
                                && (m_view.screen.allNew || !asked->answer.isNull()));
        m_choice = stands ? asked : std::nullopt;
    }

    void readWish()
    {
        static const QRegularExpression nothing("^(?:nothing|none|nil)$", QRegularExpression::CaseInsensitiveOption);
        const QString before = previous();
        const bool announced = before.startsWith(u"You may wish for");
        // Until the game has gone on, the player may still type something else.
        const bool answered = m_view.screen.allNew || m_at + 2 < m_sentences.size();
        const Sentence answer = m_sentences.value(m_at + 1);
        if (!answered || answer.firstLine != sentence().lastLine || !answer.text.contains(nothing)) {
            if (!announced && !before.startsWith(u"Nothing fitting that description")) {
                hear({MessageKind::Wish, 0, {}, {}, 1});
            }
        } else if (announced && m_at > 0) {
            m_grouper.cancel();
        } else if (announced) {
            m_events.withdrawsWish = true;
        }
    }

    /// What NetHack says that is in no table of messages, or means something only beside another sentence.
    bool readNetHackSentence()
    {
        const QString& text = sentence().text;
        followChoice();
        if (const auto prompt = promptOf(text)) {
            if (prompt == Prompt::Sacrifice) {
                m_grouper.close();
            }
            return true;
        }
        if (text.startsWith(u"For what do you wish")) {
            readWish();
            return true;
        }
        if (const auto status =
                stethoscopeReading(text, m_view.identity.name.isEmpty() ? m_state.name : m_view.identity.name)) {
            add(piety::Notice{}, {*status});
            return true;
        }
        if (mayAttackPeaceful(text, m_sentences.value(m_at + 1).text)) {
            add(piety::Notice{}, {messageOf(Incident::AttackedPeaceful)});
            return true;
        }
        return text == u"Nothing else happens.";
    }

    /// The sentences that are in no table of messages.
    bool readOther()
    {
        static const QRegularExpression level(
            R"(^(?:Welcome (?:back )?to experience|(Goodbye|Farvel|Sayonara|Aloha|Fare thee well)) level ([1-9]|[12]\d|30)\.)");
        static const QRegularExpression sokobanHint(
            R"(^(?:The boulder (?:falls apart|shatters|crumbles)|The ceiling rumbles|You (?:float|hurtle) in the opposite|You are jerked))");
        const QString& text = sentence().text;
        if (const auto match = level.match(text); match.hasMatch()) {
            add(piety::Change{piety::Attribute::Level,
                              std::max(1, match.captured(2).toInt() - (match.hasCaptured(1) ? 1 : 0))});
        } else if (const auto altar = altarNamedIn(text)) {
            noteAltar(*altar);
        } else if (tellsOfKill(sentence())) {
            noteKill();
        } else if (text.startsWith(u"You are standing at the top of a stairwell leading down")) {
            add(piety::Change{piety::Attribute::Demigod, 1});
        } else if (text.contains(sokobanHint) && maybeInSokoban()) {
            add(piety::Notice{}, {messageOf(Incident::MayHaveCheated)});
        } else {
            m_angered = m_angered || text.endsWith(u" gets angry!");
            m_killed = m_killed && sentence().turnsTaken() == 0 && !text.startsWith(u"You caitiff")
                       && !text.startsWith(u"You dishonorably");
            return false;
        }
        return true;
    }

    void noteAltar(piety::Place place)
    {
        if (isNew()) {
            m_grouper.close();
            add(piety::Move{onThisLevel(place, m_state, m_view)});
            m_events.altarProof = m_at;
        }
    }

    void noteKill()
    {
        const piety::Row* open = m_grouper.underWay();
        if (sentence().text.contains(u"the Wizard of Yendor!")) {
            add(piety::Change{piety::Attribute::Demigod, 1});
        }
        // With a very bad record the conscience is silent, so an attack on a peaceful is all the sign there is.
        const bool bothered = open && findMessage(open->seen, MessageKind::Conscience)
                              && std::holds_alternative<piety::Notice>(open->event);
        if (std::exchange(m_angered, false) && !bothered && !followedBy(u"Your conscience")) {
            add(piety::Notice{}, {messageOf(Incident::KilledPeaceful)});
        } else if (bothered) {
            m_grouper.extend(messageOf(Incident::Kill), sentence().turns, m_at, true);
        }
        m_killed = true;
        m_killedOn = sentence().turns;
    }

    /// Within the same action, as far as the text shows.
    [[nodiscard]] bool followedBy(QStringView start) const
    {
        constexpr qsizetype reach = 6;
        for (const Sentence& later : m_sentences.mid(m_at + 1, reach)) {
            if (later.isPrompt() || later.text.startsWith(start)) {
                return !later.isPrompt();
            }
        }
        return false;
    }

    [[nodiscard]] bool maybeInSokoban() const { return m_state.branches.sokoban() != Sokoban::No; }

    /// Whether a throw, a kick or a zap of the hero's leads straight up to this sentence.
    [[nodiscard]] bool isHerosDoing() const
    {
        static const QRegularExpression act(R"(^<What do you want to (?:throw|zap|fire)|^You kick )");
        static const QRegularExpression between(
            R"(^<In what direction|^(?:An?|The|Your) [\w ]*(?:looking glass|mirror) )");
        qsizetype at = m_at - 1;
        while (at >= 0 && m_sentences[at].text.contains(between)) {
            --at;
        }
        return at >= 0 && m_sentences[at].text.contains(act) && !(m_sentences[at].turns & sentence().turns).isEmpty();
    }

    void hearIncident(const piety::Message& message)
    {
        const Incident incident = *incidentOf(message);
        const bool staysInSokoban = m_state.branches.sokoban() == Sokoban::Yes;
        if (incident == Incident::MirrorShattered && isHerosDoing()) {
            add(piety::Notice{}, {messageOf(Incident::BrokeMirror)});
        } else if (incident == Incident::MayHaveCheated && staysInSokoban) {
            add(piety::Notice{}, {messageOf(Incident::CheatedSokoban)});
        } else if (incident != Incident::MayHaveCheated || maybeInSokoban()) {
            add(piety::Notice{}, {message});
        }
    }

    void hearRefusal(const piety::Message& message)
    {
        const piety::Row* open = m_grouper.underWay();
        const Refusal refusal = *refusalOf(message);
        if (open && open->seen.last().kind == MessageKind::Praying
            && (refusal == Refusal::WrongForm || !m_view.isNetHack())) {
            m_grouper.cancel();
        }
        const bool mayBeOfOffering =
            refusal != Refusal::NoAltar && refusal != Refusal::WrongForm && refusal != Refusal::EmptyHanded;
        if (refusal == Refusal::NoAltar && isNew()) {
            noteAltar({piety::Altar::None});
        } else if (mayBeOfOffering && (m_choice || message == messageOf(Refusal::NotAnOffering))) {
            piety::Offer offer{};
            if (m_choice) {
                offer.offering = m_choice->offering;
            }
            if (auto* corpse = std::get_if<piety::Corpse>(&offer.offering);
                corpse && refusal == (m_view.isNetHack() ? Refusal::TooOld : Refusal::NotAnOffering)) {
                corpse->age = piety::freshTurns + 1;
            }
            m_grouper.close();
            add(offer, {message});
        }
        m_choice.reset();
    }

    void hear(const piety::Message& message)
    {
        if (message.kind == MessageKind::Incident) {
            hearIncident(message);
        } else if (message.kind == MessageKind::Void) {
            hearRefusal(message);
        } else if (!m_grouper.extend(message, sentence().turns, m_at, m_at == m_lastEnd) && standsAlone(message.kind)) {
            open(message);
        }
        if (isOfOffering(message.kind) && message.kind != MessageKind::NewDirection && isNew()) {
            m_events.altarProof = m_at;
        }
    }

    void open(const piety::Message& message)
    {
        piety::Row row = pastedRow(sentence().turns, eventBehind(message.kind), {message});
        if (message.kind == MessageKind::Wrath
            && (followedBy(u"[3 turns]") || m_sentences.value(m_at - 1).text == u"You finish your prayer.")) {
            row.event = piety::Pray{std::nullopt};
        }
        if (std::holds_alternative<piety::Pray>(row.event) && message.kind > MessageKind::Shimmer) {
            row = pastedRow(sentence().turns - piety::prayerTurns, row.event, row.seen);
        }
        if (auto* offer = std::get_if<piety::Offer>(&row.event)) {
            static const QList<MessageKind> leftAlone{
                MessageKind::UnicornInsult, MessageKind::Loyalty, MessageKind::Puny,     MessageKind::Thunderclap,
                MessageKind::Rejected,      MessageKind::Infidel, MessageKind::Desecrate};
            if (m_choice) {
                offer->offering = m_choice->offering;
            }
            if (!leftAlone.contains(message.kind)) {
                m_pack.useUp(m_choice ? m_choice->answer : QChar(), offer->offering);
            }
            m_choice.reset();
        }
        // The conscience speaks after the death of a peaceful monster, and before that of any other.
        const bool afterKill = m_killed && !(m_killedOn & sentence().turns).isEmpty();
        const bool wasPet =
            followedBy(u"You hear the rumble")
            || (m_grouper.underWay() && std::holds_alternative<piety::KillPet>(m_grouper.underWay()->event));
        if (message.kind == MessageKind::Conscience && afterKill && !wasPet) {
            row.seen << messageOf(Incident::KilledPeaceful);
            m_killed = false;
        }
        m_grouper.open(row, m_at);
    }

    const View& m_view;
    const QList<Sentence>& m_sentences;
    ReaderState& m_state;
    PackFollower m_pack;
    EventGrouper m_grouper;
    Events m_events;
    qsizetype m_at = 0;
    /// The sentence after the last message of the table, unless that was an incident, which is an event of its own.
    qsizetype m_lastEnd = -1;
    std::optional<Choice> m_choice;
    /// The action under way has killed something, or has attacked something peaceful.
    bool m_killed = false;
    Range m_killedOn;
    bool m_angered = false;
};

} // namespace

Events scanEvents(const View& view, ReaderState& memory)
{
    return EventScanner(view, memory).scan();
}

bool isRitual(const QList<Sentence>& sentences, qsizetype index)
{
    static const QRegularExpression usual(R"(^(?:You finish your prayer|\[3 turns\]|"|The voice of ))");
    const QString& text = sentences[index].text;
    // A question that names a corpse tells one offering from another.
    return (promptOf(text) && !text.startsWith(u"There ")) || text.contains(usual)
           || piety::matchMessage(textFrom(sentences, index), prayerVersions);
}

} // namespace yendor::read
