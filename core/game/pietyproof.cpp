#include "core/game/pietyproof.h"

#include "core/common/limits.h"
#include "core/piety/ledger/tracker.h"

namespace yendor::read {
namespace {

std::optional<piety::Role> namedPantheon(const piety::Rows& rows)
{
    for (const piety::Row& row : rows) {
        for (const piety::Message& message : row.seen) {
            if (message.god && message.god != piety::moloch) {
                return message.god->pantheon;
            }
        }
    }
    return std::nullopt;
}

/// Every hero of this pantheon and alignment, as far as the ranges of piety and timeout can tell them apart.
piety::Knowledge anyHero(piety::Role pantheon, Alignment alignment)
{
    piety::State state{.pantheon = pantheon,
                       .race = std::nullopt,
                       .alignment = alignment,
                       .place = {piety::altarOf(alignment)},
                       .turn = Range::atLeast(1),
                       .level = {limits::leastLevel, limits::mostLevel},
                       .gifts = {0, limits::gifts},
                       .supposed = {piety::Unknown::Date}};
    state.forgetHidden();
    std::vector<piety::World> worlds;
    for (const piety::LuckItem item : {piety::LuckItem::None, piety::LuckItem::Blessed, piety::LuckItem::Cursed}) {
        for (const auto& [crowned, demigod] : {std::pair{false, false}, {false, true}, {true, true}}) {
            state.luckItem = item;
            state.crowned = crowned;
            state.demigod = demigod;
            worlds.push_back({state});
        }
    }
    return piety::Knowledge(std::move(worlds));
}

struct Candidate {
    Alignment alignment;
    piety::Tracker tracker;
    bool misfit = false;
    /// What held before the last row.
    piety::State before{};
};

bool isUnansweredPrayer(const piety::Row& row)
{
    return std::holds_alternative<piety::Pray>(row.event) && row.seen.last().kind <= piety::MessageKind::Shimmer;
}

} // namespace

PietyProof provenBy(const PietyReading& reading)
{
    const auto pantheon = namedPantheon(reading.rows);
    std::vector<Candidate> candidates;
    for (const Alignment alignment : valuesOf<Alignment>()) {
        candidates.push_back({alignment, {anyHero(pantheon.value_or(piety::Role::Valkyrie), alignment), Rules::Game}});
    }
    for (piety::Row row : reading.rows) {
        // That line can be down to the place, which the text does not show.
        row.seen.removeIf([](const piety::Message& message) { return message.kind == piety::MessageKind::CannotPray; });
        for (Candidate& candidate : candidates) {
            candidate.before = candidate.tracker.knowledge().summary();
            const auto conflict = candidate.tracker.follow(row).conflict;
            candidate.misfit = conflict && (conflict->wrongSetting || conflict->impossible);
        }
        if (!std::ranges::all_of(candidates, &Candidate::misfit)) {
            std::erase_if(candidates, std::mem_fn(&Candidate::misfit));
        }
    }

    std::optional<piety::State> all;
    QList<Alignment> lastAlignments;
    for (const Candidate& candidate : candidates) {
        for (piety::World world : candidate.tracker.knowledge().worlds()) {
            lastAlignments << world.state.alignment;
            if (!reading.rows.isEmpty() && isUnansweredPrayer(reading.rows.last())) {
                world.state = world.state | candidate.before;
            }
            world.state.roamUntil(reading.turn);
            world.state.passTurns({0, 1}); // the last action may have ended the turn
            all = all.value_or(world.state) | world.state;
        }
    }
    PietyProof deduction{.piety = all->piety, .timeout = all->timeout.bounds()};
    if (pantheon && candidates.size() == 1) {
        deduction.firstGod = piety::God{*pantheon, candidates.front().alignment};
    }
    if (pantheon && lastAlignments.count(lastAlignments.first()) == lastAlignments.size()) {
        deduction.god = piety::God{*pantheon, lastAlignments.first()};
    }
    return deduction;
}

} // namespace yendor::read
