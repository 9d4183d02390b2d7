#include "core/amulet/verdict.h"

#include <algorithm>

namespace yendor::amulet {
namespace {

Stance stanceOn(const Specimen& specimen, const PerKind& odds, const Verdict& outcomes)
{
    if (specimen.place == Place::Gone) {
        return Stance::Destroyed;
    }
    if (odds.ranked() == QList{Kind::Strangulation}) {
        return Stance::Strangles;
    }
    if (specimen.worn) {
        const Stance free = specimen.status() == Buc::Unknown ? Stance::WornAndMayStick : Stance::Worn;
        return specimen.status() == Buc::Cursed ? Stance::WornAndStuck : free;
    }
    if (outcomes.strangled > 0) {
        return Stance::MayKill;
    }
    if (outcomes.stuck > 0) {
        return Stance::MayStick;
    }
    if (outcomes.scare > 0) {
        return Stance::MayChoke;
    }
    if (outcomes.good <= 0) {
        return Stance::NothingGood;
    }
    if (outcomes.naps > outcomes.genderChange) {
        return outcomes.naps > outcomes.good ? Stance::LikelyNaps : Stance::MayNap;
    }
    return outcomes.genderChange > 0 ? Stance::MayChangeGender : Stance::Safe;
}

} // namespace

Deductions deduceBothWays(const Board& board, Ruleset ruleset)
{
    return {ruleset, deduce(board, ruleset),
            ruleset.hasSpoiler() ? std::optional(deduce(board, ruleset.opposite())) : std::nullopt};
}

std::optional<SpecimenVerdict> verdictOn(qsizetype amulet, const Board& board, const Deductions& deductions)
{
    const Specimen& specimen = board.amulets[amulet];
    const auto shown = deductions.chosen.oddsOf(specimen.look);
    const auto odds = deductions.byGame().oddsOf(specimen.look);
    const bool setAside = std::ranges::any_of(deductions.chosen.evidence.setAside, [amulet](const Clue& clue) {
        return clue.source == Clue::Source::Origin && clue.index == amulet;
    });
    if (!shown || !odds || setAside
        || (specimen.look.kind && !exists(*specimen.look.kind, deductions.ruleset.version))) {
        return std::nullopt;
    }
    const Ruleset game{deductions.ruleset.version, Rules::Game};
    SpecimenVerdict verdict{
        .specimen = specimen, .outcomes = verdictOn(specimen, *odds, game), .bits = uncertainty(*odds), .odds = *shown};
    verdict.stance = stanceOn(specimen, *odds, verdict.outcomes);
    if (verdict.stance != Stance::Destroyed) {
        verdict.tests = safeTests(specimen, *odds, game);
    }
    if (deductions.opposite) {
        if (const auto other =
                deductions.ruleset.followsSpoiler() ? shown : deductions.opposite->oddsOf(specimen.look)) {
            verdict.bySpoiler = verdictOn(specimen, *other, game.opposite());
        }
    }
    return verdict;
}

bool clashes(const Look& look, std::optional<qsizetype> amulet, std::optional<qsizetype> identity,
             const Deduction& deduction)
{
    return std::ranges::any_of(deduction.clash, [&](const Clue& clue) {
        if (clue.source != Clue::Source::Identity) {
            return clue.index == amulet;
        }
        return amulet ? clue.look == look : clue.index == identity;
    });
}

bool wearsStrangler(const Board& board)
{
    const auto worn = board.wornAmulet();
    if (!worn) {
        return false;
    }
    const Look& look = board.amulets[*worn].look;
    return board.identityOf(look) == Kind::Strangulation
           || std::ranges::any_of(board.amulets, [&](const Specimen& one) {
                  return one.look == look && one.observations.contains(Observation{Sign::WornConstricts});
              });
}

} // namespace yendor::amulet
