#include "core/amulet/evidence.h"

#include "core/amulet/eating.h"

#include <algorithm>
#include <numeric>

namespace yendor::amulet {
namespace {

constexpr double certainIf(bool holds)
{
    return holds ? 1 : 0;
}

/// The first nap comes after 1 to 100 turns, or 3 to 100 in 5.0.0. Source: do_wear.c, Amulet_on().
double chanceOfNoNap(int turns, GameVersion version)
{
    return std::clamp((100.0 - turns) / (version == GameVersion::NetHack500 ? 98 : 100), 0.0, 1.0);
}

bool showsWhenPutOn(Kind kind)
{
    return kind == Kind::Change || kind == Kind::Strangulation || kind == Kind::Flying || kind == Kind::Guarding;
}

/// Whether the effect of eating one shows at all. In 3.2.2 restful sleep takes hold without a word.
bool showsWhenEaten(Kind kind, GameVersion version)
{
    return factsOf(kind, {version}).edible && (kind != Kind::RestfulSleep || version != GameVersion::NetHack322);
}

bool grantsPropertyWhenEaten(Kind kind)
{
    return kind == Kind::Esp || kind == Kind::VersusPoison || kind == Kind::MagicalBreathing
           || kind == Kind::RestfulSleep;
}

double originWeight(Origin origin, Kind kind, Ruleset ruleset)
{
    switch (origin) {
    case Origin::SokobanPrize: return certainIf(kind == Kind::Reflection);
    case Origin::VladChest: return certainIf(kind == Kind::LifeSaving || kind == Kind::Strangulation);
    case Origin::Wish: return 1;
    case Origin::Random:
    case Origin::Monster:
    case Origin::Bones: break;
    }
    return factsOf(kind, ruleset).share;
}

bool fitsVersion(const Look& look, GameVersion version)
{
    return !look.appearance || exists(*look.appearance, version);
}

void weighSpecimen(Evidence& evidence, const Specimen& specimen, qsizetype index, Ruleset ruleset)
{
    const GameVersion version = ruleset.version;
    const auto clue = [&](Clue::Source source, auto weight, Observation observation = {}) {
        return Clue{source, specimen.look, index, observation, PerKind::of(version, weight)};
    };
    const Clue origin =
        clue(Clue::Source::Origin, [&](Kind kind) { return originWeight(specimen.origin, kind, ruleset); });
    if (!fitsVersion(specimen.look, version) || !exists(specimen.origin, version)) {
        evidence.setAside << origin;
        return;
    }
    evidence.clues << origin;

    if (specimen.statusWhenFound() != Buc::Unknown && statusIsEvidence(specimen.origin)) {
        evidence.clues << clue(Clue::Source::Status, [&](Kind kind) {
            return curseOdds(specimen.origin, kind, ruleset).of(specimen.statusWhenFound());
        });
    }
    for (const Observation observation : specimen.observations) {
        const Clue seen = clue(
            Clue::Source::Observation, [&](Kind kind) { return likelihood(observation, kind, version); }, observation);
        const bool possible = signsOf(version).contains(observation.sign) && seen.weights.sum() > 0;
        (possible ? evidence.clues : evidence.setAside) << seen;
    }
}

} // namespace

double PerKind::sum() const
{
    return std::accumulate(m_values.begin(), m_values.end(), 0.0);
}

QList<Kind> PerKind::ranked() const
{
    QList<Kind> kinds = ordinaryKinds();
    kinds.removeIf([this](Kind kind) { return (*this)[kind] <= 0; });
    std::ranges::stable_sort(kinds, std::greater(), [this](Kind kind) { return (*this)[kind]; });
    return kinds;
}

double likelihood(Observation observation, Kind kind, GameVersion version)
{
    switch (observation.sign) {
    case Sign::WornNoMessage: return certainIf(!showsWhenPutOn(kind));
    case Sign::WornConstricts: return certainIf(kind == Kind::Strangulation);
    case Sign::WornGenderChange: return certainIf(kind == Kind::Change);
    case Sign::WornFlying: return certainIf(kind == Kind::Flying);
    case Sign::WornAcImproved: return certainIf(kind == Kind::Guarding);
    case Sign::FellAsleep:
    case Sign::Yawned: return certainIf(kind == Kind::RestfulSleep);
    case Sign::StayedAwake: return kind == Kind::RestfulSleep ? chanceOfNoNap(observation.turns, version) : 1;
    case Sign::TelepathySeen: return certainIf(kind == Kind::Esp);
    case Sign::TelepathyNotSeen: return certainIf(kind != Kind::Esp);
    case Sign::BeamReflected: return certainIf(kind == Kind::Reflection);
    case Sign::BeamNotReflected: return certainIf(kind != Kind::Reflection);
    case Sign::PoisonResisted: return certainIf(kind == Kind::VersusPoison);
    case Sign::PoisonNotResisted: return certainIf(kind != Kind::VersusPoison);
    case Sign::WaterBreathed: return certainIf(kind == Kind::MagicalBreathing);
    case Sign::WaterDrowning: return certainIf(kind != Kind::MagicalBreathing);
    case Sign::PolymorphBlocked: return certainIf(kind == Kind::Unchanging);
    case Sign::PolymorphWorked: return certainIf(kind != Kind::Unchanging);
    case Sign::LifeSaved: return certainIf(kind == Kind::LifeSaving);
    case Sign::MonsterWore: return certainIf(monstersWear(kind, version));
    case Sign::EatenNoEffect: return showsWhenEaten(kind, version) ? 1 - digestionChance : 1;
    case Sign::EatenMagicSpreads:
        return showsWhenEaten(kind, version) && grantsPropertyWhenEaten(kind) ? digestionChance : 0;
    case Sign::ShopPriceSeen: break;
    }
    return 1;
}

QList<Sign> signsOf(GameVersion version)
{
    constexpr auto all = valuesOf<Sign>();
    QList<Sign> signs(all.begin(), all.end());
    if (version != GameVersion::NetHack500) {
        signs.removeOne(Sign::Yawned);
    }
    if (version == GameVersion::FiqHack) {
        signs.removeOne(Sign::EatenMagicSpreads); // a second message names the property
    }
    return signs;
}

QList<Sign> signsToOffer(GameVersion version)
{
    QList<Sign> signs = signsOf(version);
    signs.removeIf([version](Sign sign) {
        return PerKind::of(version, [&](Kind kind) { return likelihood({sign}, kind, version); }).sum() <= 0;
    });
    if (!exists(Kind::Unchanging, version)) {
        signs.removeOne(Sign::PolymorphWorked);
    }
    return signs;
}

bool exists(Origin origin, GameVersion version)
{
    return origin != Origin::SokobanPrize || version != GameVersion::NetHack322;
}

CurseOdds curseOdds(Origin origin, Kind kind, Ruleset ruleset)
{
    if (origin == Origin::SokobanPrize && ruleset.version == GameVersion::NetHack500) {
        return {0, 0.95, 0.05};
    }
    return factsOf(kind, ruleset).curse;
}

Evidence evidenceOn(const Board& board, Ruleset ruleset)
{
    Evidence evidence;
    for (qsizetype index = 0; index < board.amulets.size(); ++index) {
        if (!board.amulets[index].look.kind) {
            weighSpecimen(evidence, board.amulets[index], index, ruleset);
        }
    }
    for (qsizetype index = 0; index < board.identities.size(); ++index) {
        const Identity& identity = board.identities[index];
        const bool possible = fitsVersion(identity.look, ruleset.version) && exists(identity.kind, ruleset.version);
        (possible ? evidence.clues : evidence.setAside) << Clue{
            .source = Clue::Source::Identity,
            .look = identity.look,
            .index = index,
            .weights = PerKind::of(ruleset.version, [&](Kind kind) { return certainIf(kind == identity.kind); }),
        };
    }
    return evidence;
}

} // namespace yendor::amulet
