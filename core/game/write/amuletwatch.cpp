#include "core/game/write/amuletwatch.h"

#include "core/amulet/catalogue.h"
#include "core/read/facts/amuletmessages.h"
#include "core/game/write/boardeditor.h"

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
class Watcher
{
public:
    Watcher(WatchResult& result, const Sighting& sighting, std::optional<Version> version)
        : m_result(result),
          m_board(result.board),
          m_backdrop(result.board.backdrop),
          m_neck(result),
          m_sighting(sighting),
          m_version(version),
          m_cues(cuesIn(sighting.messages))
    {
    }

    void run(const QList<Mention>& entries)
    {
        // An inventory shows how things stand after the messages, so it cannot speak for those before a change.
        const bool changes = std::ranges::any_of(m_cues, [](const Cue& cue) {
            return QList{Type::PutOn, Type::TakenOff, Type::Constricts, Type::Crumbles, Type::Vanishes, Type::LifeSaved}
                .contains(cue.type);
        });
        if (!changes) {
            m_neck.takeStock(entries, m_sighting.wholePack, true);
        }
        for (m_at = 0; m_at < m_cues.size(); ++m_at) {
            readCue(m_cues[m_at]);
        }
        if (changes) {
            const bool unnamed = m_constricted && !m_board.wornAmulet() && !m_backdrop.otherWorn;
            m_neck.takeStock(entries, m_sighting.wholePack, unnamed);
        }
        readStatus();
        settleQuietOnes();
        m_backdrop.justPutOn = m_backdrop.justPutOn && m_sighting.paused;
        if (m_version == Version::NetHack500 && m_sighting.armourClass && !m_sighting.paused) {
            m_backdrop.armourClass = m_sighting.armourClass;
        }
        m_neck.placeIdentities();
    }

private:
    using Type = Cue::Type;

    [[nodiscard]] std::optional<qsizetype> worn() const { return m_board.wornAmulet(); }

    /// Whether one of the few sentences before this one fits.
    [[nodiscard]] bool follows(const QRegularExpression& pattern, qsizetype within = 4) const
    {
        const QList<Cue> before = m_cues.first(m_at).last(std::min(m_at, within));
        return std::ranges::any_of(before, [&](const Cue& cue) { return cue.sentence.contains(pattern); });
    }

    void readCue(const Cue& cue)
    {
        if (cue.type != Type::Other && !m_result.usedMessages.contains(cue.message)) {
            m_result.usedMessages << cue.message;
        }
        const bool justPutOn = std::exchange(m_backdrop.justPutOn, false);
        const QChar chosen = std::exchange(m_backdrop.chosen, {});
        if (cue.type == Type::Constricts || cue.type == Type::GenderFlips) {
            m_backdrop.chosen = chosen;
        }
        if (cue.item) {
            readItem(cue, m_sighting.priest ? asPriestSees(*cue.item) : *cue.item, chosen);
        } else {
            readEffect(cue, justPutOn, chosen);
            readBreath(cue);
            readTrial(cue);
        }
    }

    void readItem(const Cue& cue, const Mention& item, QChar chosen)
    {
        switch (cue.type) {
        case Type::Chosen: m_backdrop.chosen = item.letter; break;
        case Type::PutOn: putOn(item, chosen); break;
        case Type::PickedUp: m_neck.pickUp(item); break;
        case Type::TakenOff:
            endStrangling();
            m_neck.takeOff(item);
            break;
        case Type::PartedWith:
            if (const auto amulet = m_neck.carried(item); amulet && m_board.amulets[*amulet].isInPack()) {
                m_board.amulets[*amulet].place = Place::Left;
                m_board.amulets[*amulet].worn = false;
            }
            break;
        case Type::PetBalked:
            // Something beneath it may be the cursed thing, so a status that is known stands.
            if (const auto amulet = onFloor(item); amulet && m_board.amulets[*amulet].status() == Buc::Unknown) {
                m_neck.curse(amulet);
            }
            break;
        case Type::MonsterPutOn: m_neck.show(onFloor(item), Sign::MonsterWore); break;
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
        return lying == m_board.amulets.cend() ? m_neck.carried(item) : lying - m_board.amulets.cbegin();
    }

    void putOn(const Mention& item, QChar chosen)
    {
        const auto before = worn();
        m_neck.putOn(item, chosen);
        m_backdrop.justPutOn = true;
        const bool vanilla = !item.letter.isNull();
        if (std::exchange(m_constricted, false)) {
            m_neck.show(worn(), Sign::WornConstricts);
            return;
        }
        // Vanilla identifies a strangler as it constricts, so any other name means that the last one came off.
        if (vanilla && (item.appearance || (item.identity && item.identity != Kind::Strangulation))) {
            m_result.strangling = false;
        }
        if (item.identity == Kind::Strangulation && !m_sighting.polymorphed && m_version != Version::NetHack500) {
            startStrangling();
        }
        const bool cutShort = m_sighting.paused && m_at == m_cues.size() - 1;
        // In FIQHack the effect comes first and identifies nothing, so the line before must be in view.
        const bool wholeStory = vanilla || m_at > 0 || !chosen.isNull() || m_sighting.strangling == false;
        if (worn() && worn() != before && !m_result.strangling && !cutShort && wholeStory) {
            m_quiet << *worn();
        }
    }

    /// The messages of putting one on. 5.0.0 names the amulet before them, and the others after or never.
    void readEffect(const Cue& cue, bool justPutOn, QChar chosen)
    {
        static const QRegularExpression removal(R"(^You can't remove .*\bamulet\b)");
        const bool named = justPutOn && m_version.value_or(Version::NetHack500) == Version::NetHack500;
        switch (cue.type) {
        case Type::Constricts:
            m_constricted = !named;
            if (!named) {
                m_board.wear(std::nullopt);
            }
            startStrangling();
            break;
        case Type::GenderFlips: m_backdrop.justPutOn = justPutOn; break;
        case Type::Crumbles:
            if (!named) {
                m_board.wear(m_neck.lettered(chosen));
            }
            if (showOnPuttingOn(Sign::WornGenderChange)) {
                m_neck.destroyWorn();
            } else {
                m_board.wear(std::nullopt);
                m_backdrop.crumbled = true;
            }
            break;
        case Type::Flight:
            if (named) {
                showOnPuttingOn(Sign::WornFlying);
            }
            break;
        case Type::ProvedCursed:
            if (justPutOn) {
                m_neck.curseWorn();
            }
            break;
        case Type::WillNotComeOff:
            if (m_result.strangling || follows(removal, 1)) {
                m_neck.curseWorn();
            }
            break;
        default: break;
        }
    }

    bool showOnPuttingOn(Sign sign)
    {
        m_quiet.removeAll(worn().value_or(-1));
        return m_neck.show(worn(), sign);
    }

    void readBreath(const Cue& cue)
    {
        switch (cue.type) {
        case Type::Drowning:
            m_neck.show(worn(), Sign::WaterDrowning);
            m_backdrop.drowning = !m_result.strangling;
            break;
        case Type::OutOfBreath: m_backdrop.drowning = !m_result.strangling; break;
        case Type::Choking: startStrangling(); break;
        case Type::Vanishes:
            blameWorn();
            endStrangling();
            m_neck.destroyWorn();
            break;
        case Type::Relief:
            // It may also be the end of a swim that was never shown, so it only withdraws a quiet putting on.
            if (!std::exchange(m_backdrop.drowning, false) && !m_quiet.isEmpty()) {
                m_quiet.removeLast();
            }
            endStrangling();
            break;
        case Type::Death: endStrangling(); break;
        default: break;
        }
    }

    /// What befalls the hero while one is worn.
    void readTrial(const Cue& cue)
    {
        static const QRegularExpression apple(R"(\bapples?\b)");
        static const QRegularExpression potion(R"(potion|drink|evaporates|odor|shatters|crashes on)");
        const auto showUnless = [this](bool doubtful, Sign sign) {
            if (doubtful) {
                m_neck.doubt(sign);
            } else {
                m_neck.show(worn(), sign);
            }
        };
        switch (cue.type) {
        case Type::Eaten: m_backdrop.ateOne = true; break;
        case Type::Nap: showUnless(hasEatenOne() || follows(apple), Sign::FellAsleep); break;
        case Type::Yawn:
            if (m_version == Version::NetHack500) {
                showUnless(hasEatenOne() || follows(potion), Sign::Yawned);
            }
            break;
        case Type::RayHit: readRay(cue); break;
        case Type::Reflected: m_neck.show(worn(), Sign::BeamReflected); break;
        case Type::Sinking: m_neck.show(worn(), Sign::WaterDrowning); break;
        case Type::Breathing: showUnless(m_sighting.polymorphed, Sign::WaterBreathed); break;
        case Type::PoisonResisted: m_neck.doubt(Sign::PoisonResisted); break;
        case Type::PolymorphBlocked:
            if (m_version != Version::NetHack322) {
                m_neck.doubt(Sign::PolymorphBlocked);
            }
            break;
        case Type::LifeSaved:
            if (m_neck.show(worn(), Sign::LifeSaved)) {
                m_neck.destroyWorn();
            }
            m_board.wear(std::nullopt);
            break;
        default: break;
        }
    }

    [[nodiscard]] bool hasEatenOne() const
    {
        return m_backdrop.ateOne || std::ranges::any_of(std::as_const(m_board.amulets), [](const Specimen& one) {
                   return one.observations.contains(Observation{Sign::EatenMagicSpreads});
               });
    }

    void readRay(const Cue& cue)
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
        if (cue.sentence.contains(u"sleep ray") && !follows(fromAfar)) {
            m_neck.doubt(Sign::BeamNotReflected);
        } else {
            m_neck.show(worn(), Sign::BeamNotReflected);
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
            m_backdrop.chokingSince = m_sighting.turn.value_or(0);
        }
        m_result.strangling = true;
        m_backdrop.drowning = false;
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
        const bool old = m_version == Version::NetHack322 || m_version == Version::NetHack343;
        if (m_version && !old) {
            return !(m_choked && m_sighting.paused);
        }
        if (m_choked || !m_backdrop.chokingSince) {
            return !m_choked;
        }
        if (m_sighting.turn && m_backdrop.chokingSince > 0) {
            return *m_sighting.turn - *m_backdrop.chokingSince > strangulationCounter(Version::NetHack343, 0);
        }
        return !old;
    }

    void readStatus()
    {
        if (m_sighting.strangling == true) {
            // The status line can lag behind a message that waits at --More--.
            const bool relieved =
                m_sighting.paused && !m_result.strangling && std::ranges::any_of(m_cues, [](const Cue& cue) {
                    return cue.type == Type::Relief || cue.type == Type::Vanishes;
                });
            m_result.strangling = !relieved && (m_result.strangling || !m_backdrop.drowning);
            m_backdrop.chokingSince.reset();
        } else if (m_sighting.strangling == false) {
            m_result.strangling = m_result.strangling && !statusEndsIt();
            m_backdrop.drowning = m_backdrop.drowning && m_sighting.paused;
        }
        if (m_result.strangling) {
            blameWorn();
        } else {
            m_backdrop.chokingSince.reset();
        }
    }

    void settleQuietOnes()
    {
        static const QRegularExpression otherArmour("wearing|dressing|taking off|golden haze|glows|protect");
        const bool mayBeSpared = !m_version || m_version == Version::NetHack367 || m_version == Version::NetHack500;
        if (m_sighting.polymorphed && mayBeSpared) {
            return; // a form that cannot be strangled gets no message
        }
        for (const qsizetype amulet : std::as_const(m_quiet)) {
            if (m_version != Version::NetHack500) {
                m_neck.show(amulet, Sign::WornNoMessage);
            } else if (amulet == worn() && m_backdrop.armourClass && m_sighting.armourClass && !m_sighting.paused
                       && !follows(otherArmour, m_cues.size())) {
                const qint64 gain = qint64{*m_backdrop.armourClass} - *m_sighting.armourClass;
                if (gain == 0 || gain == 2) {
                    m_neck.show(amulet, gain == 0 ? Sign::WornNoMessage : Sign::WornAcImproved);
                }
            }
        }
    }

    WatchResult& m_result;
    Board& m_board;
    Backdrop& m_backdrop;
    Neck m_neck;
    const Sighting& m_sighting;
    std::optional<Version> m_version;
    QList<Cue> m_cues;
    qsizetype m_at = 0;
    /// Those put on with no effect so far. A later message or the status line may yet show one.
    QList<qsizetype> m_quiet;
    /// Something constricted, and has not been named yet.
    bool m_constricted = false;
    /// These very messages told of strangling.
    bool m_choked = false;
};

} // namespace

WatchResult watch(const Board& board, const Sighting& sighting, const QList<Riddle>& answers, bool wasStrangling,
                  std::optional<Version> version)
{
    QList<Mention> listed = sighting.listed;
    if (sighting.priest) {
        std::ranges::transform(listed, listed.begin(), asPriestSees);
    }
    const BoardUpdate update = updatedBoard(board, listed, answers);
    listed.removeIf([](const Mention& mention) { return !mention.isEntry; });

    // An inventory has the last word over any old message beside it.
    WatchResult result{updatedBoard(update.board, listed, answers).board, update.uptakes, wasStrangling};
    Watcher(result, sighting, version).run(listed);
    return result;
}

} // namespace yendor::amulet
