#include "core/amulet/advice.h"

#include <algorithm>
#include <cmath>

namespace yendor::amulet {
namespace {

constexpr double negligibleBits = 1e-9;

bool statusHasOdds(const Specimen& specimen)
{
    return !specimen.changedTo && statusIsEvidence(specimen.origin);
}

/// The uncertainty removed on average by a test, given the chance of each of its results for each kind.
double expectedBits(const PerKind& odds, const QList<PerKind>& results, GameVersion version)
{
    double left = 0;
    for (const PerKind& result : results) {
        const PerKind joint = PerKind::of(version, [&](Kind kind) { return odds[kind] * result[kind]; });
        if (const double chance = joint.sum(); chance > 0) {
            left += chance * uncertainty(PerKind::of(version, [&](Kind kind) { return joint[kind] / chance; }));
        }
    }
    return std::max(0.0, uncertainty(odds) - left);
}

double altarBits(const Specimen& specimen, const PerKind& odds, Ruleset ruleset)
{
    if (!statusHasOdds(specimen) || (specimen.found != Buc::Unknown && specimen.found != Buc::Noncursed)) {
        return 0;
    }
    QList<PerKind> flashes;
    for (const Buc buc : {Buc::Cursed, Buc::Uncursed, Buc::Blessed}) {
        if (buc != Buc::Cursed || specimen.found == Buc::Unknown) {
            flashes << PerKind::of(ruleset.version, [&](Kind kind) {
                const CurseOdds curse = curseOdds(specimen.origin, kind, ruleset);
                return curse.of(buc) / curse.of(specimen.found);
            });
        }
    }
    return expectedBits(odds, flashes, ruleset.version);
}

/// The worth of putting it on and then, if nothing shows, going on to a test with these `results`.
double wearingBits(const PerKind& odds, const QList<Observation>& results, GameVersion version)
{
    QList<PerKind> outcomes;
    for (const Sign shown : {Sign::WornConstricts, Sign::WornGenderChange, Sign::WornFlying, Sign::WornAcImproved}) {
        outcomes << PerKind::of(version, [&](Kind kind) { return likelihood({shown}, kind, version); });
    }
    for (const Observation result : results) {
        outcomes << PerKind::of(version, [&](Kind kind) {
            return likelihood({Sign::WornNoMessage}, kind, version) * likelihood(result, kind, version);
        });
    }
    return expectedBits(odds, outcomes, version);
}

QList<TestValue> wearingTests(const PerKind& odds, GameVersion version)
{
    const TestValue putOn{Test::PutOn, wearingBits(odds, {{Sign::WornNoMessage}}, version)};
    QList<TestValue> tests{
        {Test::Blindfold, wearingBits(odds, {{Sign::TelepathySeen}, {Sign::TelepathyNotSeen}}, version)},
        {Test::Wait, wearingBits(odds, {{Sign::FellAsleep}, {Sign::StayedAwake, 100}}, version)},
        {Test::SleepRay, wearingBits(odds, {{Sign::BeamReflected}, {Sign::BeamNotReflected}}, version)},
    };
    tests.removeIf([&](TestValue value) { return value.bits <= putOn.bits + negligibleBits; });
    return tests << putOn;
}

} // namespace

double chanceCursed(const Specimen& specimen, Kind kind, Ruleset ruleset)
{
    if (specimen.status() != Buc::Unknown) {
        return specimen.status() == Buc::Cursed ? 1 : 0;
    }
    return statusHasOdds(specimen) ? curseOdds(specimen.origin, kind, ruleset).cursed : 1;
}

Verdict verdictOn(const Specimen& specimen, const PerKind& odds, Ruleset ruleset)
{
    Verdict verdict{.worstCase = specimen.status() == Buc::Unknown && !statusHasOdds(specimen)};
    for (const Kind kind : ordinaryKinds(ruleset.version)) {
        const double cursed = odds[kind] * chanceCursed(specimen, kind, ruleset);
        const double loose = odds[kind] - cursed;
        if (kind == Kind::Change) {
            verdict.genderChange += odds[kind];
        } else if (kind == Kind::Strangulation) {
            verdict.strangled += cursed;
            verdict.scare += loose;
        } else {
            verdict.stuck += cursed;
            (kind == Kind::RestfulSleep ? verdict.naps : verdict.good) += loose;
        }
    }
    return verdict;
}

double uncertainty(const PerKind& odds)
{
    double bits = 0;
    for (const Kind kind : odds.ranked()) {
        bits -= odds[kind] * std::log2(odds[kind]);
    }
    return std::max(0.0, bits);
}

QList<TestValue> safeTests(const Specimen& specimen, const PerKind& odds, Ruleset ruleset)
{
    QList<TestValue> tests{{Test::Altar, altarBits(specimen, odds, ruleset)}};
    const Verdict verdict = verdictOn(specimen, odds, ruleset);
    const bool mayStick = verdict.strangled + verdict.stuck > 0;
    if (specimen.worn) {
        // It is on already, and has shown whatever putting it on shows.
        const PerKind quiet = PerKind::of(ruleset.version, [&](Kind kind) {
            return odds[kind] * likelihood({Sign::WornNoMessage}, kind, ruleset.version);
        });
        const double chance = quiet.sum();
        tests =
            wearingTests(PerKind::of(ruleset.version, [&](Kind kind) { return chance > 0 ? quiet[kind] / chance : 0; }),
                         ruleset.version);
    } else if (!mayStick) {
        tests << wearingTests(odds, ruleset.version);
    }
    const bool mayNotComeOff = specimen.status() == Buc::Unknown && mayStick;
    tests.removeIf(
        [&](TestValue value) { return value.bits <= negligibleBits && (value.test != Test::Altar || !mayNotComeOff); });
    std::ranges::stable_sort(tests, std::greater(), &TestValue::bits);
    return tests;
}

} // namespace yendor::amulet
