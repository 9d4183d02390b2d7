#include "core/amulet/deduction.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <vector>

namespace yendor::amulet {
namespace {

/// A set of kinds, one bit each.
using KindSet = unsigned;

constexpr KindSet everyKind = (1U << PerKind::size) - 1;

/// Weights are summed as logarithms: the product over hundreds of amulets is too small for a double.
constexpr double logOfZero = -std::numeric_limits<double>::infinity();

constexpr KindSet bitOf(Kind kind)
{
    return 1U << static_cast<unsigned>(kind);
}

double logOfSum(double a, double b)
{
    const auto [lesser, greater] = std::minmax(a, b);
    return lesser == logOfZero ? greater : greater + std::log1p(std::exp(lesser - greater));
}

KindSet kindsAllowedBy(const Clue& clue)
{
    KindSet allowed = 0;
    for (std::size_t index = 0; index < PerKind::size; ++index) {
        const auto kind = static_cast<Kind>(index);
        allowed |= clue.weights[kind] > 0 ? bitOf(kind) : 0;
    }
    return allowed;
}

/// One appearance that has clues. Each needs a type of its own.
struct Claimant {
    Look look{};
    KindSet allowed = everyKind;
    PerKind logWeights{};
};

/// The claimant that a clue is about, added if it is new. Clues without a look share one only if they name one type.
Claimant& claimantFor(std::vector<Claimant>& claimants, const Clue& clue)
{
    const auto found = std::ranges::find_if(claimants, [&](const Claimant& claimant) {
        return claimant.look == clue.look && (!clue.look.isBlank() || claimant.allowed == kindsAllowedBy(clue));
    });
    return found == claimants.end() ? claimants.emplace_back(Claimant{clue.look}) : *found;
}

/// Kuhn's augmenting path: finds `claimant` a kind, moving earlier holders to others if need be.
bool seat(const Claimant& claimant, std::array<const Claimant*, PerKind::size>& holders, KindSet& tried)
{
    for (std::size_t index = 0; index < PerKind::size; ++index) {
        if (const KindSet bit = 1U << index; (claimant.allowed & bit & ~tried) != 0) {
            tried |= bit;
            if (!holders.at(index) || seat(*holders.at(index), holders, tried)) {
                holders.at(index) = &claimant;
                return true;
            }
        }
    }
    return false;
}

bool canAllHold(const QList<Clue>& clues)
{
    std::vector<Claimant> claimants;
    for (const Clue& clue : clues) {
        claimantFor(claimants, clue).allowed &= kindsAllowedBy(clue);
        if (claimants.size() > PerKind::size) {
            return false;
        }
    }
    std::array<const Claimant*, PerKind::size> holders{};
    return std::ranges::all_of(claimants, [&](const Claimant& claimant) {
        KindSet tried = 0;
        return seat(claimant, holders, tried);
    });
}

/// Cuts impossible clues down until none can be spared.
QList<Clue> clashAmong(const QList<Clue>& clues)
{
    // A clue that rules out nothing new cannot be needed, which leaves a dozen at most for each claimant.
    std::vector<Claimant> claimants;
    QList<Clue> clash;
    for (const Clue& clue : clues) {
        const std::size_t before = claimants.size();
        KindSet& allowed = claimantFor(claimants, clue).allowed;
        if (claimants.size() > before || (allowed & ~kindsAllowedBy(clue)) != 0) {
            allowed &= kindsAllowedBy(clue);
            clash << clue;
        }
    }
    for (qsizetype index = 0; index < clash.size();) {
        const Clue suspect = clash.takeAt(index);
        if (canAllHold(clash)) {
            clash.insert(index++, suspect);
        }
    }
    return clash;
}

/// The odds of each claimant, summed over subsets of kinds and not over permutations. The first n claimants hold some
/// set of n kinds: `before[set]` weighs the ways for them to do so, and `after[set]` the ways to seat the rest.
std::vector<PerKind> jointOdds(const std::vector<Claimant>& claimants, const QList<Kind>& kinds)
{
    const auto seated = [](KindSet set) { return static_cast<std::size_t>(std::popcount(set)); };
    const auto forEachMove = [&](KindSet set, auto visit) {
        if (seated(set) < claimants.size()) {
            const Claimant& next = claimants[seated(set)];
            for (const Kind kind : kinds) {
                if ((next.allowed & ~set & bitOf(kind)) != 0) {
                    visit(kind, set | bitOf(kind), next.logWeights[kind]);
                }
            }
        }
    };

    std::vector<double> after(everyKind + 1, logOfZero);
    for (KindSet set = everyKind + 1; set-- > 0;) {
        if (seated(set) == claimants.size()) {
            after[set] = 0;
        }
        forEachMove(
            set, [&](Kind, KindSet grown, double weight) { after[set] = logOfSum(after[set], weight + after[grown]); });
    }

    std::vector<PerKind> odds(claimants.size());
    std::vector<double> before(everyKind + 1, logOfZero);
    before[0] = 0;
    for (KindSet set = 0; set <= everyKind; ++set) {
        forEachMove(set, [&](Kind kind, KindSet grown, double weight) {
            before[grown] = logOfSum(before[grown], before[set] + weight);
            // A type that is possible at all must never read as ruled out.
            if (const double share = before[set] + weight + after[grown] - after[0]; share > logOfZero) {
                odds[seated(set)][kind] += std::max(std::exp(share), std::numeric_limits<double>::min());
            }
        });
    }
    for (PerKind& row : odds) {
        const double total = row.sum();
        for (const Kind kind : kinds) {
            row[kind] /= total;
        }
    }
    return odds;
}

QList<LookOdds> rowsFor(const QList<Clue>& clues, GameVersion version)
{
    const QList<Kind> kinds = ordinaryKinds(version);
    std::vector<Claimant> claimants;
    for (const Clue& clue : clues) {
        Claimant& claimant = claimantFor(claimants, clue);
        claimant.allowed &= kindsAllowedBy(clue);
        for (const Kind kind : kinds) {
            claimant.logWeights[kind] += clue.weights[kind] > 0 ? std::log(clue.weights[kind]) : logOfZero;
        }
    }
    // The appearances that nothing claims take what is left, with equal weights, so one stands for them all.
    const auto appearances = static_cast<std::size_t>(kinds.size());
    claimants.resize(std::min(claimants.size() + 1, appearances));
    std::vector<PerKind> odds = jointOdds(claimants, kinds);
    claimants.resize(appearances);
    odds.resize(appearances, odds.back());

    // Any appearance without clues is as likely as another to be behind a hidden or blank look.
    const auto nameless = std::ranges::count_if(claimants, [](const Claimant& one) { return !one.look.appearance; });
    PerKind leftOver;
    QList<LookOdds> claimed;
    for (std::size_t index = 0; index < claimants.size(); ++index) {
        claimed << LookOdds{claimants[index].look, odds[index], true};
        for (const Kind kind : kinds) {
            leftOver[kind] += claimants[index].look.appearance ? 0 : odds[index][kind] / static_cast<double>(nameless);
        }
    }

    QList<LookOdds> rows;
    for (const Appearance appearance : appearancesOf(version)) {
        const auto found = std::ranges::find(claimed, Look{appearance}, &LookOdds::look);
        rows << (found == claimed.end() ? LookOdds{{appearance}, leftOver} : *found);
    }
    std::ranges::copy_if(claimed, std::back_inserter(rows),
                         [](const LookOdds& row) { return !row.look.label.isEmpty(); });
    return rows;
}

} // namespace

std::optional<PerKind> Deduction::oddsOf(const Look& look) const
{
    if (look.kind && !rows.isEmpty()) {
        PerKind certain;
        certain[*look.kind] = 1;
        return certain;
    }
    const auto row = std::ranges::find(rows, look, &LookOdds::look);
    return row == rows.end() ? std::nullopt : std::optional(row->odds);
}

QList<Clue> clashOn(const Board& board, Ruleset ruleset)
{
    const QList<Clue> clues = evidenceOn(board, ruleset).clues;
    return canAllHold(clues) ? QList<Clue>() : clashAmong(clues);
}

Deduction deduce(const Board& board, Ruleset ruleset)
{
    Deduction deduction{evidenceOn(board, ruleset)};
    const QList<Clue>& clues = deduction.evidence.clues;
    if (canAllHold(clues)) {
        deduction.rows = rowsFor(clues, ruleset.version);
    } else {
        deduction.clash = clashAmong(clues);
    }
    return deduction;
}

} // namespace yendor::amulet
