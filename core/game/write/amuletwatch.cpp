#include "core/game/write/amuletwatch.h"

#include "core/amulet/catalogue.h"
#include "core/game/write/boardeditor.h"
#include "core/read/facts/amuletmessages.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace yendor::amulet {
namespace {

/// A Priest knows every curse status, and the game leaves "uncursed" out. Source: objnam.c, doname().
Mention asPriestSees(Mention mention)
{
    if (mention.buc == Buc::Unknown && !mention.isDiscovery && (!mention.letter.isNull() || mention.underfoot)) {
        mention.buc = Buc::Uncursed;
    }
    return mention;
}

/// Reads the cues of one sighting in order.
class AmuletTracker
{
public:
    AmuletTracker(WatchResult& result, const Sighting& sighting, std::optional<GameVersion> version)
        : m_result(result),
          m_board(result.board),
          m_state(result.board.reader),
          m_editor(result),
          m_sighting(sighting),
          m_version(version),
          m_cues(amuletMessagesIn(sighting.messages))
    {
    }

    void run(const QList<Mention>& entries)
    {
        // An inventory shows how things stand after the messages, so it cannot speak for those before a change.
        const bool changes = std::ranges::any_of(m_cues, [](const AmuletMessage& kind) {
            return QList{Type::PutOn, Type::TakenOff, Type::Constricts, Type::Crumbles, Type::Vanishes, Type::LifeSaved}
                .contains(kind.type);
        });
        if (!changes) {
            m_editor.takeStock(entries, m_sighting.wholePack, true);
        }
        for (m_at = 0; m_at < m_cues.size(); ++m_at) {
            readCue(m_cues[m_at]);
        }
        if (changes) {
            const bool unnamed = m_constricted && !m_board.wornAmulet() && !m_state.otherWorn;
            m_editor.takeStock(entries, m_sighting.wholePack, unnamed);
        }
        readStatus();
        settleQuietOnes();
        m_state.justPutOn = m_state.justPutOn && m_sighting.paused;
        if (m_version == GameVersion::NetHack500 && m_sighting.armourClass && !m_sighting.paused) {
            m_state.armourClass = m_sighting.armourClass;
        }
        m_editor.placeIdentities();
    }

private:
    using Type = AmuletMessage::Type;

    [[nodiscard]] std::optional<qsizetype> worn() const { return m_board.wornAmulet(); }

    /// Whether one of the few sentences before this one fits.
    [[nodiscard]] bool follows(const QRegularExpression& pattern, qsizetype within = 4) const
    {
        const QList<AmuletMessage> before = m_cues.first(m_at).last(std::min(m_at, within));
        return std::ranges::any_of(before, [&](const AmuletMessage& kind) { return kind.sentence.contains(pattern); });
    }

    void readCue(const AmuletMessage& kind)
    {
        if (kind.type != Type::Other && !m_result.usedMessages.contains(kind.message)) {
            m_result.usedMessages << kind.message;
        }
        const bool justPutOn = std::exchange(m_state.justPutOn, false);
        const QChar chosen = std::exchange(m_state.chosen, {});
        if (kind.type == Type::Constricts || kind.type == Type::GenderFlips) {
            m_state.chosen = chosen;
        }
        if (kind.item) {
            readItem(kind, m_sighting.priest ? asPriestSees(*kind.item) : *kind.item, chosen);
        } else {
            readEffect(kind, justPutOn, chosen);
            readBreath(kind);
            readTrial(kind);
        }
    }

    void readItem(const AmuletMessage& kind, const Mention& item, QChar chosen)
    {
        switch (kind.type) {
        case Type::Chosen: m_state.chosen = item.letter; break;
        case Type::PutOn: putOn(item, chosen); break;
        case Type::PickedUp: m_editor.pickUp(item); break;
        case Type::TakenOff:
            endStrangling();
            m_editor.takeOff(item);
            break;
        case Type::PartedWith:
            if (const auto amulet = m_editor.carried(item); amulet && m_board.amulets[*amulet].isInPack()) {
                m_board.amulets[*amulet].place = Place::Left;
                m_board.amulets[*amulet].worn = false;
            }
            break;
        case Type::PetBalked:
            // Something beneath it may be the cursed thing, so a status that is known stands.
            if (const auto amulet = onFloor(item); amulet && m_board.amulets[*amulet].status() == Buc::Unknown) {
                m_editor.curse(amulet);
            }
            break;
        case Type::MonsterPutOn: m_editor.show(onFloor(item), Sign::MonsterWore); break;
        default: break;
        }
    }

    /// The amulet that a sentence means, preferring one that is not in the pack.
    [[nodiscard]] std::optional<qsizetype> onFloor(const Mention& item) const
    {
        const Look look = lookOf(item, m_board);
        const auto lying = std::ranges::find_if(std::as_const(m_board.amulets), [&](const Specimen& one) {
            return one.look == look && !one.isInPack() && one.place != Place::Gone;
        });
        return lying == m_board.amulets.cend() ? m_editor.carried(item) : lying - m_board.amulets.cbegin();
    }

    void putOn(const Mention& item, QChar chosen)
    {
        const auto before = worn();
        m_editor.putOn(item, chosen);
        m_state.justPutOn = true;
        const bool nethack = !item.letter.isNull();
        if (std::exchange(m_constricted, false)) {
            m_editor.show(worn(), Sign::WornConstricts);
            return;
        }
        // Vanilla identifies a strangler as it constricts, so any other name means that the last one came off.
        if (nethack && (item.appearance || (item.identity && item.identity != Kind::Strangulation))) {
            m_result.strangling = false;
        }
        if (item.identity == Kind::Strangulation && !m_sighting.polymorphed && m_version != GameVersion::NetHack500) {
            startStrangling();
        }
        const bool cutShort = m_sighting.paused && m_at == m_cues.size() - 1;
        // In FIQHack the effect comes first and identifies nothing, so the line before must be in view.
        const bool wholeStory = nethack || m_at > 0 || !chosen.isNull() || m_sighting.strangling == false;
        if (worn() && worn() != before && !m_result.strangling && !cutShort && wholeStory) {
            m_quiet << *worn();
        }
    }

    /// The messages of putting one on. 5.0.0 names the amulet before them, and the others after or never.
    void readEffect(const AmuletMessage& kind, bool justPutOn, QChar chosen)
    {
        static const QRegularExpression removal(R"(^You can't remove .*\bamulet\b)");
        const bool named = justPutOn && m_version.value_or(GameVersion::NetHack500) == GameVersion::NetHack500;
        switch (kind.type) {
        case Type::Constricts:
            m_constricted = !named;
            if (!named) {
                m_board.wear(std::nullopt);
            }
            startStrangling();
            break;
        case Type::GenderFlips: m_state.justPutOn = justPutOn; break;
        case Type::Crumbles:
            if (!named) {
                m_board.wear(m_editor.lettered(chosen));
            }
            if (showOnPuttingOn(Sign::WornGenderChange)) {
                m_editor.destroyWorn();
            } else {
                m_board.wear(std::nullopt);
                m_state.crumbled = true;
            }
            break;
        case Type::Flight:
            if (named) {
                showOnPuttingOn(Sign::WornFlying);
            }
            break;
        case Type::ProvedCursed:
            if (justPutOn) {
                m_editor.curseWorn();
            }
            break;
        case Type::WillNotComeOff:
            if (m_result.strangling || follows(removal, 1)) {
                m_editor.curseWorn();
            }
            break;
        default: break;
        }
    }

    bool showOnPuttingOn(Sign sign)
    {
        m_quiet.removeAll(worn().value_or(-1));
        return m_editor.show(worn(), sign);
    }

    void readBreath(const AmuletMessage& kind)
    {
        switch (kind.type) {
        case Type::Drowning:
            m_editor.show(worn(), Sign::WaterDrowning);
            m_state.drowning = !m_result.strangling;
            break;
        case Type::OutOfBreath: m_state.drowning = !m_result.strangling; break;
        case Type::Choking: startStrangling(); break;
        case Type::Vanishes:
            blameWorn();
            endStrangling();
            m_editor.destroyWorn();
            break;
        case Type::Relief:
            // It may also be the end of a swim that was never shown, so it only withdraws a quiet putting on.
            if (!std::exchange(m_state.drowning, false) && !m_quiet.isEmpty()) {
                m_quiet.removeLast();
            }
            endStrangling();
            break;
        case Type::Death: endStrangling(); break;
        default: break;
        }
    }

    /// What befalls the hero while one is worn.
    void readTrial(const AmuletMessage& kind)
    {
        static const QRegularExpression apple(R"(\bapples?\b)");
        static const QRegularExpression potion(R"(potion|drink|evaporates|odor|shatters|crashes on)");
        const auto showUnless = [this](bool doubtful, Sign sign) {
            if (doubtful) {
                m_editor.doubt(sign);
            } else {
                m_editor.show(worn(), sign);
            }
        };
        switch (kind.type) {
        case Type::Eaten: m_state.ateOne = true; break;
        case Type::Nap: showUnless(hasEatenOne() || follows(apple), Sign::FellAsleep); break;
        case Type::Yawn:
            if (m_version == GameVersion::NetHack500) {
                showUnless(hasEatenOne() || follows(potion), Sign::Yawned);
            }
            break;
        case Type::RayHit: readRay(kind); break;
        case Type::Reflected: m_editor.show(worn(), Sign::BeamReflected); break;
        case Type::Sinking: m_editor.show(worn(), Sign::WaterDrowning); break;
        case Type::Breathing: showUnless(m_sighting.polymorphed, Sign::WaterBreathed); break;
        case Type::PoisonResisted: m_editor.doubt(Sign::PoisonResisted); break;
        case Type::PolymorphBlocked:
            if (m_version != GameVersion::NetHack322) {
                m_editor.doubt(Sign::PolymorphBlocked);
            }
            break;
        case Type::LifeSaved:
            if (m_editor.show(worn(), Sign::LifeSaved)) {
                m_editor.destroyWorn();
            }
            m_board.wear(std::nullopt);
            break;
        default: break;
        }
    }

    [[nodiscard]] bool hasEatenOne() const
    {
        return m_state.ateOne || std::ranges::any_of(std::as_const(m_board.amulets), [](const Specimen& one) {
                   return one.observations.contains(Observation{Sign::EatenMagicSpreads});
               });
    }

    void readRay(const AmuletMessage& kind)
    {
        static const QRegularExpression fromAfar(R"(bounces!| zaps | breathes | casts )");
        if (m_at + 1 == m_cues.size()) {
            if (m_sighting.paused || !m_sighting.strangling) {
                return; // only a whole screen shows that nothing followed
            }
        } else if (const Type next = m_cues[m_at + 1].type;
                   next == Type::Reflected || next == Type::ReflectedOtherwise) {
            return;
        }
        // Zapping yourself with sleep gives the same line, and is never reflected.
        if (kind.sentence.contains(u"sleep ray") && !follows(fromAfar)) {
            m_editor.doubt(Sign::BeamNotReflected);
        } else {
            m_editor.show(worn(), Sign::BeamNotReflected);
        }
    }

    /// If the amulet thought to be worn cannot be a strangler, it was swapped out of sight.
    void blameWorn()
    {
        if (worn() && !showOnPuttingOn(Sign::WornConstricts)) {
            m_board.wear(std::nullopt);
        }
    }

    void startStrangling()
    {
        if (!m_result.strangling) {
            m_state.chokingSince = m_sighting.turn.value_or(0);
        }
        m_result.strangling = true;
        m_state.drowning = false;
        m_choked = true;
        blameWorn();
    }

    void endStrangling()
    {
        if (m_result.strangling) {
            blameWorn();
        }
        m_result.strangling = false;
    }

    /// Whether a status line without the word shows that it is over.
    [[nodiscard]] bool statusEndsIt() const
    {
        const bool old = m_version == GameVersion::NetHack322 || m_version == GameVersion::NetHack343;
        if (m_version && !old) {
            return !(m_choked && m_sighting.paused);
        }
        if (m_choked || !m_state.chokingSince) {
            return !m_choked;
        }
        if (m_sighting.turn && m_state.chokingSince > 0) {
            return *m_sighting.turn - *m_state.chokingSince > strangulationCounter(GameVersion::NetHack343, 0);
        }
        return !old;
    }

    void readStatus()
    {
        if (m_sighting.strangling == true) {
            // The status line can lag behind a message that waits at --More--.
            const bool relieved =
                m_sighting.paused && !m_result.strangling && std::ranges::any_of(m_cues, [](const AmuletMessage& kind) {
                    return kind.type == Type::Relief || kind.type == Type::Vanishes;
                });
            m_result.strangling = !relieved && (m_result.strangling || !m_state.drowning);
            m_state.chokingSince.reset();
        } else if (m_sighting.strangling == false) {
            m_result.strangling = m_result.strangling && !statusEndsIt();
            m_state.drowning = m_state.drowning && m_sighting.paused;
        }
        if (m_result.strangling) {
            blameWorn();
        } else {
            m_state.chokingSince.reset();
        }
    }

    void settleQuietOnes()
    {
        static const QRegularExpression otherArmour("wearing|dressing|taking off|golden haze|glows|protect");
        const bool mayBeSpared =
            !m_version || m_version == GameVersion::NetHack367 || m_version == GameVersion::NetHack500;
        if (m_sighting.polymorphed && mayBeSpared) {
            return; // a form that cannot be strangled gets no message
        }
        for (const qsizetype amulet : std::as_const(m_quiet)) {
            if (m_version != GameVersion::NetHack500) {
                m_editor.show(amulet, Sign::WornNoMessage);
            } else if (amulet == worn() && m_state.armourClass && m_sighting.armourClass && !m_sighting.paused
                       && !follows(otherArmour, m_cues.size())) {
                const qint64 gain = qint64{*m_state.armourClass} - *m_sighting.armourClass;
                if (gain == 0 || gain == 2) {
                    m_editor.show(amulet, gain == 0 ? Sign::WornNoMessage : Sign::WornAcImproved);
                }
            }
        }
    }

    WatchResult& m_result;
    Board& m_board;
    ReaderState& m_state;
    BoardEditor m_editor;
    const Sighting& m_sighting;
    std::optional<GameVersion> m_version;
    QList<AmuletMessage> m_cues;
    qsizetype m_at = 0;
    /// Those put on with no effect so far. A later message or the status line may yet show one.
    QList<qsizetype> m_quiet;
    /// Something constricted, and has not been named yet.
    bool m_constricted = false;
    /// These very messages told of strangling.
    bool m_choked = false;
};

} // namespace

WatchResult watch(const Board& board, const Sighting& sighting, const QList<HiddenAppearance>& answers,
                  bool wasStrangling, std::optional<GameVersion> version)
{
    QList<Mention> listed = sighting.listed;
    if (sighting.priest) {
        std::ranges::transform(listed, listed.begin(), asPriestSees);
    }
    const BoardUpdate update = updatedBoard(board, listed, answers);
    listed.removeIf([](const Mention& mention) { return !mention.isEntry; });

    // An inventory has the last word over any old message beside it.
    WatchResult result{updatedBoard(update.board, listed, answers).board, update.mergeResults, wasStrangling};
    AmuletTracker(result, sighting, version).run(listed);
    return result;
}

} // namespace yendor::amulet
