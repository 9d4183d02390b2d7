#include "core/piety/ledger/hero.h"

#include "core/piety/model/quantities.h"
#include "core/piety/rules/rulebook.h"

namespace yendor::piety {

Hero Hero::unsaid()
{
    Hero hero{.timeout = std::monostate{}, .place = {Altar::None}, .unknown = Unknowns::all()};
    hero.forgetStanding();
    return hero;
}

std::optional<Role> Hero::saidRole() const
{
    return role == Role::Priest || !unknown.has(Unknown::Pantheon) ? std::optional(role) : std::nullopt;
}

bool Hero::hasNoStanding() const
{
    return !luck && !record && (traits().hasPiety ? piety == Range{} : !anger);
}

State Hero::state() const
{
    State state{
        .role = role,
        .pantheon = pantheon(),
        .race = race,
        .alignment = alignment,
        .place = place.stayed(),
        .turn = unknown.has(Unknown::Turn) ? Range::atLeast(turn) : Range::exactly(turn),
        .level = Range::exactly(level),
        .piety = piety,
        .luck = luck ? Range::exactly(*luck) : luckLimits,
        .gifts = Range::exactly(gifts),
        .timeout = Timeout(),
        .luckItem = luckItem,
        .restingLuck = restingLuck,
        .crowned = crowned,
        .demigod = demigod,
        .gloves = gloves,
        .supposed = unknown & Unknowns{Unknown::LuckItem, Unknown::Date, Unknown::Crown, Unknown::Demigod},
        .killsAreSeen = killsAreSeen,
    };
    state.version = version();
    if (!traits().hasPiety) {
        state.piety = Range::exactly(0);
        state.anger = anger ? Range::exactly(*anger) : Range::atLeast(0);
        // A crowning's gift need not be an artifact.
        const int made = std::min(mostArtifacts, std::max(0, gifts - (crowned ? 1 : 0)) + otherArtifacts);
        state.artifactsMade = {made, mostArtifacts};
        state.convertedFrom = convertedFrom;
    }
    state.record = record ? Range::exactly(*record) : Range::atMost(state.recordCap().most);
    Quantities open;
    open.set(Quantity::Level, unknown.has(Unknown::Level));
    open.set(Quantity::Gifts, unknown.has(Unknown::Gifts));
    forget(state, open);
    state.supposed.set(Unknown::Pantheon, unknown.has(Unknown::Pantheon));
    if (unknown.has(Unknown::Race)) {
        state.race.reset();
    }
    if (unknown.has(Unknown::Date)) {
        state.changeLuck(state.restingLucks());
    }
    setTimeoutOf(state);
    return state;
}

void Hero::setTimeoutOf(State& state) const
{
    if (const int* exact = std::get_if<int>(&timeout)) {
        state.timeout = Timeout(Range::exactly(*exact));
    } else if (const Since* since = std::get_if<Since>(&timeout)) {
        recall(state, since->occasion, since->turns);
    }
}

void Hero::joinMidGame()
{
    if (unknown.has(Unknown::Start)) {
        unknown.remove(Unknown::Start);
        return;
    }
    const Hero fresh;
    forgetStanding();
    if (timeout == fresh.timeout) {
        timeout = std::monostate{};
        unknown.set(Unknown::Turn);
    }
    // What the player has typed stands.
    unknown.set(Unknown::Level, level == fresh.level);
    unknown.set(Unknown::Gifts, gifts == fresh.gifts);
    unknown.set(Unknown::LuckItem, luckItem == fresh.luckItem);
    unknown.set(Unknown::Date, restingLuck == fresh.restingLuck);
    unknown.set(Unknown::Crown, !crowned);
    unknown.set(Unknown::Demigod, !demigod);
}

void Hero::startGame()
{
    *this = {.role = role,
             .priestPantheon = priestPantheon,
             .race = race,
             .alignment = alignment,
             .record = factsOf(role, version()).record,
             .gloves = gloves,
             .place = {Altar::None},
             .unknown =
                 (unknown & Unknowns{Unknown::Pantheon, Unknown::Alignment, Unknown::Race}) | Unknowns{Unknown::Date},
             .versions = versions};
}

void Hero::forgetStanding()
{
    if (traits().hasPiety) {
        piety = {};
    } else {
        anger.reset();
    }
    luck = record = std::nullopt;
}

void Hero::setVersions(GameVersions newVersions)
{
    if (record == factsOf(role, version()).record) {
        record = factsOf(role, usualOf(newVersions)).record;
    }
    if (const bool hasPiety = traitsOf(usualOf(newVersions)).hasPiety; hasPiety != traits().hasPiety) {
        // Neither figure can be turned into the other, but for those of a new game.
        const bool fresh = piety == Range::exactly(0) && anger == 0;
        piety = fresh || !hasPiety ? Range::exactly(0) : Range{};
        anger = fresh || hasPiety ? std::optional(0) : std::nullopt;
    }
    versions = newVersions;
}

void Hero::setRole(Role newRole)
{
    if (record == factsOf(role, version()).record) {
        record = factsOf(newRole, version()).record;
    }
    role = newRole;
}

void Hero::setAlignment(Alignment newAlignment)
{
    if (place.altar == altarOf(alignment)) {
        place.altar = altarOf(newAlignment);
    }
    alignment = newAlignment;
}

} // namespace yendor::piety
