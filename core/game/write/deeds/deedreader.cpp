#include "core/game/write/deeds/deedreader.h"

#include "core/common/limits.h"
#include "core/game/write/ledger/noticewriter.h"
#include "core/piety/model/artifacts.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

using piety::Incident;
using piety::MessageKind;

piety::Messages messageIf(bool holds, const piety::Message& message)
{
    return holds ? piety::Messages{message} : piety::Messages();
}

/// Such an artifact blasts a hero whose record is negative. Source: artifact.c, touch_artifact().
bool hasOwnWill(const piety::nethack::Artifact* artifact)
{
    return artifact
           && (artifact->name.startsWith(u"The ") || artifact->name == u"Excalibur"
               || artifact->name == u"Stormbringer");
}

/// Whether it has no other reason to blast the hero. A role's own has the alignment that the hero began with.
bool suits(const piety::nethack::Artifact& artifact, const piety::State& hero, bool mayHaveTurned)
{
    if (artifact.name.startsWith(u"The ")) {
        return artifact.belongsTo(hero) && !hero.convertedFrom && !mayHaveTurned;
    }
    return hero.alignment == (artifact.name == u"Excalibur" ? Alignment::Lawful : Alignment::Chaotic);
}

} // namespace

DeedReader::DeedReader(GameEdit& edit, DeedMemory& memory, std::span<const Fact> facts, Range turns)
    : m_edit(edit),
      m_memory(memory),
      m_facts(facts),
      m_turns(turns),
      m_prelude(std::exchange(memory.prelude, Prelude::None)),
      m_kills(edit, memory, turns)
{
}

piety::Messages DeedReader::hear()
{
    piety::Messages messages;
    for (const Fact& fact : m_facts) {
        messages += hear(fact);
    }
    return messages;
}

piety::Messages DeedReader::hear(const Fact& fact)
{
    const piety::Hero& hero = m_edit.ledger.hero;
    switch (fact.kind) {
    case FactKind::Prelude: return followPrelude(fact);
    case FactKind::Lapse: return lapse(fact);
    case FactKind::Proof: return proof(fact);
    case FactKind::SokobanDeed: return cheat();
    case FactKind::MayCheatInSilence:
        return messageIf(m_edit.state.branches.sokoban() == Sokoban::Yes, messageOf(Incident::SilentCheat));
    case FactKind::MonsterDies:
        return messageIf(m_prelude == Prelude::WhistledTrap || (m_prelude == Prelude::Whistle && fact.value == u"pet"),
                         messageOf(Incident::WhistledPet));
    case FactKind::Cries: // 3.4.3 does not tell of the swap
        return m_prelude == Prelude::Trap && hero.versions.has(GameVersion::NetHack343)
                   ? piety::Messages{messageOf(Incident::TrappedPet)}
               : m_prelude == Prelude::Trap || m_prelude == Prelude::Swap || fact.value == u"pet" ? piety::Messages()
                                                                                                  : m_kills.hear(fact);
    case FactKind::GemCaught:
        return messageIf(m_edit.view.screen.status.has(Condition::Blind), messageOf(Incident::GemUnseen));
    case FactKind::GuardAsks:
        return messageIf(heroName().isEmpty() || !fact.text(u"text").startsWith(heroName(), Qt::CaseInsensitive),
                         messageOf(Incident::Lied));
    case FactKind::Probed:
        // A monster's line has no word for its record.
        return messageIf(fact.text(u"name").isEmpty()
                             || fact.text(u"name").compare(heroName(), Qt::CaseInsensitive) == 0,
                         {MessageKind::Aligned, fact.value.toInt()});
    case FactKind::EggLaid: m_memory.laidEggs = true; return {};
    case FactKind::MirrorStowed: m_memory.stowedMirror = true; return {};
    case FactKind::HelmTurned:
        // The mind oscillates as it comes off, too.
        if (const Facts before = m_edit.view.factsBefore(m_edit.state.heard, fact.index, 1, FactKind::HelmTurned);
            !before.isEmpty() && before.first().value == u"off") {
            return {};
        }
        m_memory.helmDrains = fact.value == u"on" || !m_memory.helmDrains;
        return messageIf(m_memory.helmDrains, helmDrain(m_turns, hero));
    default: return m_kills.hear(fact);
    }
}

piety::Messages DeedReader::followPrelude(const Fact& fact)
{
    m_memory.prelude = fromKey<Prelude>(fact.value).value();
    if (m_memory.prelude == Prelude::Aim) {
        m_memory.aimedUntil = std::min<qint64>(m_turns.most, limits::amount);
    } else if (m_memory.prelude == Prelude::Trap && m_prelude == Prelude::Whistle) {
        m_memory.prelude = Prelude::WhistledTrap;
    } else if (m_memory.prelude == Prelude::Trap && m_prelude == Prelude::Swap) {
        m_memory.prelude = Prelude::Swap; // so that its cry is not counted too
        const GameVersions versions = versionsOf(messageOf(Incident::TrappedPet)) & m_edit.ledger.hero.versions;
        return messageIf(!versions.isEmpty(), messageOf(Incident::TrappedPet));
    }
    return {};
}

/// The value says whom it costs 1.
piety::Messages DeedReader::lapse(const Fact& fact)
{
    const auto isAtRisk = [&](const piety::State& hero) {
        const bool isChaotic = hero.alignment == Alignment::Chaotic;
        if (fact.value == u"woodsman") {
            return hero.race.value_or(piety::Race::Elf) == piety::Race::Elf || hero.role == piety::Role::Ranger;
        }
        return fact.value == u"chaotic healer" ? isChaotic && m_kills.isAimed() : isChaotic || fact.value != u"chaotic";
    };
    return m_edit.mayBe(isAtRisk) ? m_kills.lapse(-1) : piety::Messages();
}

/// The value is the key of a proof whose words have other causes too.
piety::Messages DeedReader::proof(const Fact& fact)
{
    bool holds = m_prelude == Prelude::Sitting;
    if (fact.value == u"PriestRefuses") {
        holds = !m_edit.view.screen.status.has(Condition::Hallucinating)
                && !m_edit.mayBe([&](const piety::State& hero) { return hero.god() != fact.god(); });
    } else if (fact.value == u"ArtifactObeys") {
        // A blast would have come between the two, which a paste may have missed.
        const bool touches =
            m_prelude == Prelude::Wielding || (m_prelude == Prelude::Underfoot && m_edit.view.screen.allNew);
        holds = touches && hasOwnWill(artifactIn(fact));
    } else if (fact.value == u"ArtifactBlasts") {
        const auto* artifact = artifactIn(fact);
        const piety::Ledger& ledger = m_edit.ledger;
        holds = hasOwnWill(artifact) && !isPolymorphed(m_edit.view.screen.status)
                && !m_edit.mayBe([&](const piety::State& hero) {
                       return !suits(*artifact, hero, !ledger.seenFromStart || hero.alignment != ledger.hero.alignment);
                   });
    }
    return messageIf(holds, piety::proofNamed(fact.value));
}

piety::Messages DeedReader::cheat() const
{
    const Sokoban sokoban = m_edit.state.branches.sokoban();
    return messageIf(sokoban != Sokoban::No,
                     messageOf(sokoban == Sokoban::Yes ? Incident::LikelyCheated : Incident::MayHaveCheated));
}

std::optional<piety::Message> DeedReader::weigh(const piety::Message& message)
{
    if (message.kind == MessageKind::PetThunder && m_kills.targetIs(Target::Stage::DeadPet)) {
        return std::nullopt;
    }
    m_memory.helmDrains = m_memory.helmDrains && message.kind != MessageKind::NewDirection;
    const auto incident = incidentOf(message);
    return incident ? weigh(message, *incident) : message;
}

std::optional<piety::Message> DeedReader::weigh(const piety::Message& message, Incident incident)
{
    const piety::Ledger& ledger = m_edit.ledger;
    const auto unless = [&](bool isHarmless) { return isHarmless ? std::nullopt : std::optional(message); };
    const bool isPaidFor = m_kills.targetIs(Target::Stage::PaidFor) || m_kills.targetIs(Target::Stage::DeadPet);
    switch (incident) {
    case Incident::MirrorShattered:
        return m_prelude == Prelude::Aim || m_prelude == Prelude::MirrorFlies ? messageOf(Incident::BrokeMirror)
                                                                              : message;
    case Incident::GlassHeard: return weighGlass(message);
    case Incident::BrokeEggs:
        return m_memory.laidEggs ? messageOf(Incident::BrokeOwnEggs) : unless(ledger.seenFromStart);
    case Incident::Murder: return isPaidFor ? messageOf(Incident::CalledMurderer) : message;
    case Incident::KilledUnicorn: return isPaidFor ? messageOf(Incident::UnicornGuilt) : message;
    case Incident::AngeredPeaceful: return std::nullopt; // FactKind::GetsAngry names the monster
    case Incident::Dishonour:
        return unless(findFact(m_facts, FactKind::MayBeMeat)
                      && (m_prelude == Prelude::Reading
                          || m_edit.view.identity.role.value_or(piety::Role::Monk) != piety::Role::Monk));
    case Incident::MayHaveCheated:
        if (m_edit.state.branches.sokoban() == Sokoban::Yes) {
            return messageOf(ledger.hero.traits().namesBranches ? Incident::CheatedSokoban : Incident::LikelyCheated);
        }
        return unless(m_edit.state.branches.sokoban() == Sokoban::No);
    default: return message;
    }
}

std::optional<piety::Message> DeedReader::weighGlass(const piety::Message& message) const
{
    if (m_prelude == Prelude::MirrorFlies) {
        return messageOf(Incident::BrokeMirror);
    }
    if (m_edit.view.screen.allNew && !m_kills.isAimed()) {
        return std::nullopt;
    }
    if (findFact(m_facts, FactKind::ShattersInBox)) { // the game puts no tools in the boxes that it fills
        return m_memory.stowedMirror         ? messageOf(Incident::GlassFromPack)
               : m_edit.ledger.seenFromStart ? std::nullopt
                                             : std::optional(message);
    }
    const auto isMirror = [](const Carried& item) { return item.name == u"mirror" || item.name == u"looking glass"; };
    return std::ranges::any_of(std::as_const(m_edit.state.inventory.items), isMirror)
               ? messageOf(Incident::GlassFromPack)
               : message;
}

piety::Messages DeedReader::conscience()
{
    const Frame& frame = m_edit.view.screen;
    return m_kills.conscience() + messageIf(frame.allNew && !frame.skipped, messageOf(Incident::Lapse));
}

/// Every loss but drift comes from a command of the hero's, so only what that can cost is allowed for.
piety::Messages DeedReader::skip()
{
    constexpr int mirror = -2;
    constexpr int trappedPet = -3;
    switch (m_prelude) {
    case Prelude::Strike:
    case Prelude::Kill: return m_kills.skipAfter(m_prelude);
    case Prelude::MirrorFlies: return {messageOf(Incident::SkippedLoss, mirror)};
    case Prelude::Swap: return m_kills.lapse(trappedPet);
    case Prelude::Reading:
        return messageIf(m_edit.state.branches.sokoban() == Sokoban::Yes, messageOf(Incident::MayHaveCheated));
    case Prelude::Sitting:
        return messageIf(!factsOf(Incident::ThroneSkipped, m_edit.ledger.hero.version()).name.isEmpty(),
                         messageOf(Incident::ThroneSkipped));
    default: return {};
    }
}

const QString& DeedReader::heroName() const
{
    return m_edit.view.identity.name.isEmpty() ? m_edit.state.name : m_edit.view.identity.name;
}

piety::Message helmDrain(Range turns, const piety::Hero& hero)
{
    constexpr qint64 untilConversion = 200;
    return recordChange(-static_cast<int>(std::min(turns.most - turns.least, untilConversion)), turns, hero);
}

} // namespace yendor::read
