#include "core/game/write/writers.h"

#include "core/game/write/amulets/stranglingwatch.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

using amulet::Mention;
using amulet::Sign;

/// Those of the things that are worn or wielded, and may be cursed.
QString lettersThatMayStick(const Inventory& pack)
{
    QString letters;
    for (const auto& [letter, item] : pack.items.asKeyValueRange()) {
        const bool isLoose = (item.buc == Buc::Uncursed || item.buc == Buc::Blessed) && !item.statusInDoubt;
        if ((item.worn || item.wielded) && !isLoose) {
            letters += letter;
        }
    }
    return letters;
}

class AmuletWatch
{
public:
    explicit AmuletWatch(GameEdit& edit)
        : m_game(edit.game),
          m_board(m_game.amulets),
          m_state(m_board.reader),
          m_editor(m_board, edit.findings),
          m_view(edit.view),
          m_version(m_game.version.known()),
          m_strangling(m_game, m_editor, m_view)
    {
    }

    bool run(const Inventory& packBefore)
    {
        // The pack is as it stands after the messages, so it speaks for them only if they leave the neck alone.
        const Inventory pack = m_game.reader.inventory;
        const bool changesPack = pack.items != packBefore.items || pack.whole != packBefore.whole;
        const bool changesNeck = changesPack && std::ranges::any_of(m_view.freshFacts(), [](const Fact& fact) {
                                     return fact.kind == FactKind::AmuletEffect || fact.kind == FactKind::Breath
                                            || fact.text(u"item").contains(u"amulet") || fact.value == u"life-saved";
                                 });
        if (changesPack && !changesNeck) {
            m_editor.followPack(packBefore, pack);
        }
        if (m_view.screen.skipped || (m_game.reader.paused && m_state.awaited == Sign::BeamNotReflected)) {
            m_state.awaited.reset(); // Escape at the pause may have dropped the message
        }
        for (m_at = m_view.overlap.fresh; m_at < m_view.sentences.size(); ++m_at) {
            readSentence(factsAt(m_view.said, m_at));
        }
        if (changesPack && changesNeck) {
            m_editor.followPack(packBefore, pack);
        }
        m_strangling.readStatus();
        endFrame();
        return m_strangling.isOn();
    }

private:
    [[nodiscard]] std::optional<qsizetype> worn() const { return m_board.wornAmulet(); }
    [[nodiscard]] bool isPolymorphed() const { return read::isPolymorphed(m_view.screen.status); }

    /// Flying then has no message.
    [[nodiscard]] bool hidesFlight() const
    {
        return m_version == GameVersion::NetHack500
               && m_view.screen.status.hasAny({Condition::Levitating, Condition::Flying});
    }

    /// Whether the same action had another cause of this sign.
    [[nodiscard]] bool followsCause(QStringView sign) const
    {
        constexpr qsizetype sameAction = 4;
        return std::ranges::count(m_view.factsBefore(m_game.reader.heard, m_at, sameAction, FactKind::OtherCause), sign,
                                  &Fact::value)
               > 0;
    }

    void readSentence(std::span<const Fact> facts)
    {
        // An effect, or a reflection, is the message that was awaited. Anything else shows that there was none.
        const bool isEffect = findFact(facts, FactKind::AmuletEffect) || findFact(facts, FactKind::RayReflected);
        const bool justPutOn = m_state.justPutOn;
        // FIQHack tells of a curse between putting it on and the effect.
        const bool isPuttingOn = justPutOn && (isEffect || findFact(facts, FactKind::StaysOn));
        if (isEffect) {
            m_state.awaited.reset();
        } else if (!isPuttingOn
                   && (m_state.awaited == Sign::BeamNotReflected || m_version != GameVersion::NetHack500)) {
            settleAwaited();
        }
        m_state.justPutOn = isPuttingOn;
        const QChar chosen = isEffect ? m_state.chosen : std::exchange(m_state.chosen, {});
        for (const Fact& fact : facts) {
            readItem(fact, chosen);
            readEffect(fact, justPutOn, chosen);
            readBreath(fact);
            readTrial(fact);
        }
    }

    void readItem(const Fact& fact, QChar chosen)
    {
        if (fact.kind == FactKind::ItemAsked) {
            // From here a change of AC may be the next deed's. The game would have named an amulet of guarding.
            if (m_state.awaited == Sign::WornNoMessage && m_view.screen.allNew) {
                m_editor.show(worn(), *std::exchange(m_state.awaited, {}));
            }
            const QString letters = fact.question().possibleAnswers();
            m_state.chosen =
                fact.value == u"putOn" && letters.size() == 1 && letters.front().isLetter() ? letters.front() : QChar();
            return;
        }
        const QList<Mention> items = amulet::mentionsIn(fact);
        if (items.isEmpty()) {
            return;
        }
        const Mention& item = items.last();
        if (fact.kind == FactKind::PutOn || (fact.kind == FactKind::ItemListed && item.worn)) {
            putOn(item, chosen);
        } else if (fact.kind == FactKind::ItemListed) {
            m_editor.hold(m_editor.carried(item));
        } else if (fact.kind == FactKind::TakenOff) {
            // In NetHack, every type that has an effect when put on is identified by the time that it comes off.
            const bool wasQuiet = fact.value != u"unnamed" && !item.identity && !m_strangling.isOn()
                                  && !m_strangling.wasRelieved() && !isPolymorphed() && !hidesFlight();
            m_editor.show(wasQuiet && worn() == m_editor.carried(item) ? worn() : std::nullopt, Sign::WornNoMessage);
            m_state.awaited.reset();
            m_strangling.end();
            m_editor.takeOff(item);
        } else if (fact.kind == FactKind::MonsterPutsOn) {
            m_editor.show(m_editor.onFloor(item), Sign::MonsterWore);
        } else if (const auto amulet = m_editor.onFloor(item); fact.kind == FactKind::PetBalks && amulet) {
            // Something beneath it may be the cursed thing, so a status that is known stands.
            m_editor.curse(m_board.amulets[*amulet].status() == Buc::Unknown ? amulet : std::nullopt);
        }
    }

    void putOn(const Mention& item, QChar chosen)
    {
        const auto before = worn();
        m_editor.putOn(m_editor.carried(item, chosen));
        m_state.justPutOn = true;
        // NetHack identifies a strangler as it constricts, so any other name means that the last one came off.
        const bool isNetHack = !item.letter.isNull();
        if (item.identity == amulet::Kind::Strangulation && !isPolymorphed() && m_version != GameVersion::NetHack500) {
            m_strangling.start();
        } else if (isNetHack && (item.appearance || (item.identity && item.identity != amulet::Kind::Strangulation))) {
            m_strangling.forget();
        }
        // In FIQHack the effect comes first and identifies nothing, so the line before must have been in view.
        const bool sawAll =
            isNetHack || m_at > m_view.overlap.fresh || !chosen.isNull() || m_view.screen.status.complete;
        const bool isSpared =
            isPolymorphed()
            && (!m_version || m_version == GameVersion::NetHack367 || m_version == GameVersion::NetHack500);
        // 5.0.0 says the same line when it identifies one. A side panel may show it worn before the message does.
        const bool isNew =
            m_version != GameVersion::NetHack500 || worn() != before
            || m_view.factsBefore(m_game.reader.heard, m_at, 1, FactKind::ItemAsked).value(0).value == u"putOn";
        if (sawAll && isNew && !isSpared && !hidesFlight() && !m_strangling.isOn()) {
            await(Sign::WornNoMessage);
        }
    }

    /// The messages of putting one on. 5.0.0 names the amulet before them, and the others mostly after or never.
    void readEffect(const Fact& fact, bool justPutOn, QChar chosen)
    {
        if (fact.kind == FactKind::StaysOn) {
            const bool isAmulet = fact.value == u"at once"
                                      ? justPutOn
                                      : m_strangling.isOn() || fact.text(u"item").contains(u"amulet")
                                            || (fact.text(u"item").isEmpty() && triedAmulet());
            m_editor.curse(isAmulet ? worn() : std::nullopt);
        } else if (fact.kind == FactKind::CursesRemoved && worn() && m_board.amulets[*worn()].status() == Buc::Cursed) {
            m_board.amulets[*worn()].changedTo = Buc::Unknown; // a cursed scroll says the same
        } else if (fact.kind != FactKind::AmuletEffect) {
            return;
        } else if (fact.value == u"constricts") {
            if (!justPutOn || m_version.value_or(GameVersion::NetHack500) != GameVersion::NetHack500) {
                m_editor.putOn(m_editor.lettered(chosen));
            }
            m_strangling.start();
        } else if (fact.value == u"crumbles") {
            m_editor.putOn(justPutOn ? worn() : m_editor.lettered(chosen));
            m_state.crumbled = !worn();
            destroyWorn(Sign::WornGenderChange);
        } else if (fact.value == u"flight" && justPutOn) {
            m_editor.show(worn(), Sign::WornFlying);
        }
    }

    /// Whether the thing that the hero has tried to take off can only be the amulet. With one to choose from, the game
    /// may not ask.
    [[nodiscard]] bool triedAmulet() const
    {
        constexpr qsizetype refusal = 2; // "You can't." comes between
        const Inventory& pack = m_game.reader.inventory;
        const Facts asked = m_view.factsBefore(m_game.reader.heard, m_at, refusal, FactKind::ItemAsked);
        const Question question = asked.value(0).question();
        const QString letters =
            pack.whole && question.answer.isEmpty() ? lettersThatMayStick(pack) : question.possibleAnswers();
        return worn() && letters == m_board.amulets[*worn()].letter;
    }

    void readBreath(const Fact& fact)
    {
        if (fact.kind == FactKind::Breath) {
            m_strangling.readBreath(fact);
            if (fact.value == u"vanishes") {
                destroyWorn(Sign::WornConstricts);
            }
        }
    }

    /// What befalls the hero while one is worn.
    void readTrial(const Fact& fact)
    {
        if (fact.kind == FactKind::AmuletEaten) {
            m_state.ateOne = true;
        } else if (fact.kind == FactKind::RayHits) {
            // Zapping yourself with sleep gives the same line, and is never reflected.
            if (fact.value == u"sleep" && !followsCause(u"ray")) {
                m_editor.doubt(worn(), Sign::BeamNotReflected);
            } else {
                await(Sign::BeamNotReflected);
            }
        } else if (fact.kind == FactKind::AmuletMaySign) {
            m_editor.doubt(worn(), fromKey<Sign>(fact.value).value());
        } else if (fact.kind != FactKind::AmuletSign) {
            return;
        } else if (const Sign sign = fromKey<Sign>(fact.value).value(); sign == Sign::LifeSaved) {
            destroyWorn(sign);
        } else if (hasOtherCause(sign)) {
            m_editor.doubt(worn(), sign);
        } else if (sign != Sign::Yawned || m_version == GameVersion::NetHack500) {
            m_editor.show(worn(), sign);
        }
    }

    [[nodiscard]] bool hasOtherCause(Sign sign) const
    {
        const auto wasEaten = [](const amulet::Specimen& one) {
            return one.observations.contains(amulet::Observation{Sign::EatenMagicSpreads});
        };
        if (sign == Sign::FellAsleep || sign == Sign::Yawned) {
            return m_state.ateOne || std::ranges::any_of(std::as_const(m_board.amulets), wasEaten)
                   || followsCause(keyOf(sign));
        }
        return sign == Sign::WaterBreathed && isPolymorphed();
    }

    void destroyWorn(Sign sign)
    {
        if (const auto amulet = worn()) {
            m_game.reader.inventory.items.remove(m_board.amulets[*amulet].letter);
            m_editor.show(amulet, sign);
            m_editor.destroy(amulet);
        }
    }

    /// A sign that is the lack of a message, which can be judged only once the action has ended.
    void await(Sign sign)
    {
        m_state.awaited = worn() ? std::optional(sign) : std::nullopt;
        m_state.awaitedOn = m_state.awaited ? m_view.screen.turn() : std::nullopt;
    }

    void settleAwaited()
    {
        const auto sign = std::exchange(m_state.awaited, {});
        const auto armourClass = m_view.screen.status.armourClass;
        if (sign != Sign::WornNoMessage || m_version != GameVersion::NetHack500) {
            m_editor.show(sign ? worn() : std::nullopt, sign.value_or(Sign{}));
        } else if (m_state.armourClass && armourClass
                   && std::ranges::count(m_view.said, QStringView(u"armour"), &Fact::value) == 0) {
            // Guarding has no message.
            if (const qint64 gain = qint64{*m_state.armourClass} - *armourClass; gain == 0 || gain == 2) {
                m_editor.show(worn(), gain == 0 ? Sign::WornNoMessage : Sign::WornAcImproved);
            }
        }
    }

    void endFrame()
    {
        const Frame& screen = m_view.screen;
        // A recording shows an action a piece at a time. A paste shows all of it, if it has the status line below.
        const bool hasEnded = screen.allNew ? screen.turn() > m_state.awaitedOn
                                            : screen.status.complete || m_state.awaited == Sign::WornNoMessage;
        if (m_state.awaited && hasEnded && !screen.paused && !m_strangling.isOn()) {
            settleAwaited();
        }
        if (!screen.allNew) {
            m_state.awaited.reset();
            m_state.justPutOn = m_state.justPutOn && screen.paused;
        }
        if (!m_state.awaited) {
            m_state.awaitedOn.reset();
            if (m_version == GameVersion::NetHack500 && screen.status.armourClass && !screen.paused) {
                m_state.armourClass = screen.status.armourClass;
            }
        }
    }

    Game& m_game;
    amulet::Board& m_board;
    amulet::ReaderState& m_state;
    amulet::BoardEditor m_editor;
    const View& m_view;
    std::optional<GameVersion> m_version;
    qsizetype m_at = 0;
    StranglingWatch m_strangling;
};

} // namespace

bool watchAmulets(GameEdit& edit)
{
    return AmuletWatch(edit).run(edit.packBefore);
}

} // namespace yendor::read
