#include "core/game/write/deeds/killreader.h"

#include "core/common/limits.h"
#include "core/piety/model/incident.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

using piety::Incident;
using Stage = Target::Stage;

/// The name of whatever the hero cannot make out.
constexpr QStringView unseen = u"it";

void appendWithin(QStringList& names, const QString& name, qsizetype most)
{
    names << name;
    if (names.size() > most) {
        names.removeFirst();
    }
}

} // namespace

piety::Messages KillReader::hear(const Fact& fact)
{
    switch (fact.kind) {
    case FactKind::AttackAsked:
        fact.value == u"declined" ? spare(speciesIn(fact)) : setTarget(speciesIn(fact), Stage::Asked);
        return {};
    case FactKind::LooksPeaceful: spare(speciesIn(fact)); return {};
    case FactKind::Attacked: noteHostile(speciesIn(fact)); return {};
    case FactKind::Blow: return strike(fact);
    case FactKind::GetsAngry: return anger(speciesIn(fact), Stage::Angered);
    case FactKind::Cries: return cry(speciesIn(fact));
    case FactKind::Onlooker: return onlooker(fact);
    case FactKind::Kill: return kill(fact);
    default: return {};
    }
}

piety::Messages KillReader::skipAfter(Prelude prelude)
{
    const Target target = m_memory.target;
    const piety::Victim victim = victimNamed(target.name);
    if (prelude == Prelude::Strike) {
        // It may have died, and others may have seen the attack.
        constexpr int onlookers = -3;
        const bool mayBeWatched = target.stage != Stage::Struck;
        return (mayBeWatched ? lapse(onlookers) : piety::Messages()) + costOfDeath(target.name, victim, false);
    }
    if (target.stage == Stage::PaidFor && victim.guilt > 0) {
        return {messageOf(Incident::SkippedLoss, -victim.guilt)};
    }
    return target.name == u"gas spore" ? costOfDeath(unseen.toString(), {}, false) : piety::Messages();
}

piety::Messages KillReader::conscience()
{
    const QString species = m_memory.target.name;
    if (targetIs(Stage::Dead)) {
        setTarget(species, Stage::PaidFor);
        return {messageOf(Incident::KilledCalm, victimNamed(species).ifPeaceful)};
    }
    return targetIs(Stage::Asked) ? anger(species, Stage::Provoked) : piety::Messages();
}

piety::Messages KillReader::lapse(int amount)
{
    return wouldTellOfLoss() ? piety::Messages() : piety::Messages{recordChange(amount, m_turns, m_edit.ledger.hero)};
}

bool KillReader::targetIs(Stage stage) const
{
    return m_memory.target.stage == stage && m_memory.target.until >= m_turns.least;
}

QString KillReader::speciesIn(const Fact& fact) const
{
    QString name = fact.text(u"monster");
    for (const QStringView word : {u"the ", u"The "}) {
        name = name.startsWith(word) ? name.sliced(word.size()) : name;
    }
    name = name.left(name.indexOf(u" called ")).remove(QLatin1String("invisible ")).remove(QLatin1String("saddled "));
    if (name == u"It" || m_edit.view.screen.status.has(Condition::Hallucinating)) {
        return unseen.toString();
    }
    return name.endsWith(u" ghost") ? QStringLiteral("ghost") : name;
}

piety::Victim KillReader::victimNamed(const QString& species)
{
    if (species == unseen && !m_edit.ledger.hero.traits().penaltyClearsRecord) {
        return {}; // none of FIQHack's species costs more than a priest
    }
    std::optional<piety::Victim> worst;
    for (const piety::World& world : m_edit.known().worlds()) {
        const piety::Victim victim = victimOf(species, world.state);
        worst = worst.value_or(victim) | victim;
    }
    return *worst;
}

/// FIQHack's conscience speaks at every loss, until the record is -9 or less. Source: attrib.c, adjalign().
bool KillReader::wouldTellOfLoss()
{
    const auto isSilent = [](const piety::State& hero) { return hero.record.hasLeast() && hero.record.least <= -9; };
    return m_edit.ledger.hero.traits().penaltyClearsRecord && !m_edit.mayBe(isSilent);
}

bool KillReader::isTarget(const QString& species, Stage stage) const
{
    return targetIs(stage) && m_memory.target.name == species;
}

void KillReader::setTarget(const QString& species, Stage stage)
{
    m_memory.target = {species, stage, std::min<qint64>(m_turns.most, limits::amount)};
}

void KillReader::spare(const QString& species)
{
    constexpr qint64 staysNear = 20;
    m_memory.spared = {species, Stage::Asked, std::min<qint64>(m_turns.least + staysNear, limits::amount)};
}

void KillReader::noteHostile(const QString& species)
{
    if (!m_memory.hostile.contains(species)) {
        appendWithin(m_memory.hostile, species, DeedMemory::mostHostile);
    }
}

/// The game words a blow that kills as the kill alone. Any other hit, such as a ray's or an artifact's, is told first.
piety::Messages KillReader::strike(const Fact& fact)
{
    const QString species = speciesIn(fact);
    const bool isKnown = m_memory.target.name == species && m_memory.target.until >= m_turns.least
                         && m_memory.target.stage < Stage::Dead;
    if (fact.value == u"survived") {
        m_memory.aimedUntil = 0;
        noteHostile(species);
        return isTarget(species, Stage::Asked) ? anger(species, Stage::Provoked) : piety::Messages();
    }
    if (fact.value == u"blast") {
        m_memory.aimedUntil = std::min<qint64>(m_turns.most, limits::amount);
    }
    if (fact.value == u"artifact" || isAimed()) {
        setTarget(species, isKnown ? m_memory.target.stage : Stage::Struck);
        m_memory.prelude = Prelude::Strike;
    }
    return {};
}

/// A pet that is hit cries too, and in 5.0.0 so does any monster that is woken.
piety::Messages KillReader::cry(const QString& species)
{
    if (isTarget(species, Stage::Asked) || isTarget(species, Stage::Provoked)) {
        return anger(species, Stage::Angered);
    }
    if (!victimNamed(species).mayBePeaceful) {
        return lapse(-1);
    }
    appendWithin(m_memory.angered, species, DeedMemory::mostAngered);
    setTarget(species, Stage::Angered);
    m_memory.prelude = Prelude::Strike;
    return lapse(-1);
}

piety::Messages KillReader::anger(const QString& species, Stage stage)
{
    const bool isCounted = isTarget(species, Stage::Provoked);
    setTarget(species, stage);
    m_memory.prelude = Prelude::Strike;
    if (isCounted) {
        return {};
    }
    appendWithin(m_memory.angered, species, DeedMemory::mostAngered);
    if (m_edit.ledger.hero.traits().penaltyClearsRecord) {
        return lapse(-1);
    }
    const bool isPriest = species.contains(u"priest") || species.contains(u"cleric") || species == unseen;
    return {messageOf(isPriest ? Incident::AngeredPriest : Incident::AngeredPeaceful)};
}

/// From 3.6 on, one who sees an attack may cry out or flee in place of "gets angry!". Source: mon.c, setmangry().
piety::Messages KillReader::onlooker(const Fact& fact)
{
    if (!targetIs(Stage::Angered) && !targetIs(Stage::Provoked)) {
        return {};
    }
    if (const QString species = speciesIn(fact); !species.isEmpty() && species != m_memory.target.name) {
        appendWithin(m_memory.angered, species, DeedMemory::mostAngered);
    }
    return lapse(-1);
}

piety::Messages KillReader::kill(const Fact& fact)
{
    const QString species = speciesIn(fact);
    const piety::Victim victim = victimNamed(species);
    m_memory.prelude = Prelude::Kill;
    if (fact.value == u"pet") {
        setTarget(species, Stage::DeadPet);
        const int worth =
            victim.isUsuallyPeaceful ? piety::Victim::worstWorth : victim.ifPeaceful; // a name hides its kind
        return {{.kind = piety::MessageKind::PetThunder, .value = 1, .amount = worth}};
    }
    const bool isDazed = m_edit.view.screen.status.hasAny({Condition::Confused, Condition::Stunned});
    const bool seemsHostile = !victim.mayBePeaceful || m_memory.hostile.contains(species);
    const piety::Messages cost = costOfDeath(species, victim, !isAimed() && !isDazed);
    m_memory.hostile.removeOne(species);
    const bool isPaidFor = std::ranges::any_of(cost, [](const piety::Message& message) {
        return incidentOf(message) == Incident::KilledAngered || incidentOf(message) == Incident::KilledCalm;
    });
    setTarget(species, isPaidFor ? Stage::PaidFor : Stage::Dead);
    // FIQHack's conscience may yet speak.
    const bool gains = seemsHostile || !m_edit.ledger.hero.traits().penaltyClearsRecord;
    return cost.isEmpty() ? piety::Messages{recordChange(gains ? victim.ifHostile : 0, m_turns, m_edit.ledger.hero)}
                          : cost;
}

piety::Messages KillReader::costOfDeath(const QString& species, const piety::Victim& victim, bool wasStruck)
{
    const bool mayDieCalm = std::ranges::any_of(m_edit.ledger.hero.versions.values(), [](GameVersion version) {
        return piety::traitsOf(version).angersAfterDamage;
    });
    const auto costs = [&](Incident incident) { return piety::Messages{messageOf(incident, victim.ifPeaceful)}; };
    if (isTarget(species, Stage::Asked)) {
        if (mayDieCalm) {
            return costs(Incident::KilledCalm);
        }
        const piety::Messages angered = anger(species, Stage::Angered);
        m_memory.angered.removeOne(species);
        return angered + costs(Incident::KilledAngered);
    }
    if (m_memory.angered.removeOne(species)) {
        return costs(Incident::KilledAngered);
    }
    const bool hasAttacked = m_memory.hostile.contains(species);
    if (!victim.mayBePeaceful || wouldTellOfLoss() || (hasAttacked && !victim.isUsuallyPeaceful)) {
        return {};
    }
    const bool wasSpared = m_memory.spared.name == species && m_memory.spared.until >= m_turns.least;
    if (victim.isUsuallyPeaceful || (wasSpared && !wasStruck && species != unseen)) {
        return costs(hasAttacked ? Incident::KilledAngered : Incident::KilledCalm);
    }
    if (species == unseen) {
        return costs(Incident::KilledUnseen);
    }
    return !wasStruck   ? costs(Incident::KilledFromAfar)
           : mayDieCalm ? costs(Incident::KilledAtOneBlow)
                        : piety::Messages();
}

piety::Message recordChange(int amount, Range turns, const piety::Hero& hero)
{
    const piety::State then{.turn = Range::exactly(std::max<qint64>(1, turns.least)), .version = hero.version()};
    return {.kind = piety::MessageKind::Kills,
            .amount = amount,
            .ceiling = static_cast<int>(then.recordCap().least) + std::min(0, amount)};
}

} // namespace yendor::read
