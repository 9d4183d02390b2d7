#include "core/amulet/testresult.h"

#include <algorithm>

namespace yendor::amulet {
namespace {

QList<Observation> signsOfTest(Test test)
{
    switch (test) {
    case Test::Blindfold: return {{Sign::TelepathySeen}, {Sign::TelepathyNotSeen}};
    case Test::Wait: return {{Sign::FellAsleep}, {Sign::StayedAwake, 100}};
    case Test::SleepRay: return {{Sign::BeamReflected}, {Sign::BeamNotReflected}};
    case Test::Altar: return {};
    case Test::PutOn: break;
    }
    return {{Sign::WornNoMessage},
            {Sign::WornConstricts},
            {Sign::WornGenderChange},
            {Sign::WornFlying},
            {Sign::WornAcImproved}};
}

} // namespace

QList<TestResult> nextResults(const SpecimenVerdict& verdict, GameVersion version)
{
    if (verdict.tests.isEmpty()) {
        return {};
    }
    const Test test = verdict.tests.first().test;
    if (test == Test::Altar) {
        return verdict.specimen.status() == Buc::Noncursed
                   ? QList<TestResult>{Buc::Uncursed, Buc::Blessed}
                   : QList<TestResult>{Buc::Cursed, Buc::Uncursed, Buc::Blessed, Buc::Noncursed};
    }
    QList<TestResult> results;
    for (const Observation sign : signsOfTest(verdict.specimen.worn ? test : Test::PutOn)) {
        // The spoiler's rules can rule out what the game allows, and a strangler must always be on offer then.
        const bool chokes = sign.sign == Sign::WornConstricts && verdict.outcomes.scare > 0;
        if (chokes || std::ranges::any_of(verdict.odds.ranked(), [&](Kind kind) {
                return likelihood(sign, kind, version) > 0;
            })) {
            results << sign;
        }
    }
    return results;
}

void recordResult(Board& board, qsizetype amulet, const TestResult& result)
{
    Specimen& specimen = board.amulets[amulet];
    if (const auto* status = std::get_if<Buc>(&result)) {
        (specimen.changedTo ? *specimen.changedTo : specimen.found) = *status;
        return;
    }
    const auto observation = std::get<Observation>(result);
    specimen.record(observation);
    if (observation.sign == Sign::WornGenderChange) {
        specimen.place = Place::Gone;
        board.wear(std::nullopt);
    } else if (signsOfTest(Test::PutOn).contains(observation)) {
        board.wear(amulet);
    }
}

} // namespace yendor::amulet
