#include "core/piety/model/state.h"

#include "core/common/limits.h"
#include "core/piety/model/quantities.h"
#include "core/piety/model/standing.h"

namespace yendor::piety {

struct State::Earlier {
    template <typename Value>
    struct Since {
        Range turn;
        Value then;
        /// What time alone has made of it.
        Value now;
    };

    Since<Timeout> timeout;
    Since<Range> luck;
    LuckItem luckItem;
    Range luckPeriod;
};

namespace {

Range luckPeriodOf(const State& state)
{
    return {state.carriesAmulet || state.piety.least < 0 || state.anger.most > 0 ? 300 : 600,
            state.carriesAmulet || state.piety.most < 0 || state.anger.least > 0 ? 300 : 600};
}

/// Luck, after between so many steps towards its resting value.
Range driftedLuck(const State& state, Range luck, Range ticks)
{
    const bool falls = state.luckItem == LuckItem::None || state.luckItem == LuckItem::Cursed;
    const bool recovers = state.luckItem == LuckItem::None || state.luckItem == LuckItem::Blessed;
    Range resting = state.restingLucks();
    if (state.version == GameVersion::NetHack500) {
        // An Archeologist may be wearing a fedora.
        resting = resting + Range{0, state.role == Role::Archeologist ? 1 : 0} - (state.leaderDead ? 4 : 0);
    }
    const auto after = [&](qint64 steps) {
        const auto drifted = [&](qint64 value, qint64 rest) {
            return std::clamp(rest, falls ? value - steps : value, recovers ? value + steps : value);
        };
        return Range{drifted(luck.least, resting.least), drifted(luck.most, resting.most)};
    };
    return after(ticks.least) | after(ticks.most);
}

/// How many turns divisible by the period come after `from`, up to `to`, when so many `turns` pass.
Range luckTicks(Range from, Range to, Range turns, Range period)
{
    return {
        std::max(turns.least / period.most, to.least / period.most - from.most / period.most),
        std::min((turns.most + period.least - 1) / period.least, to.most / period.least - from.least / period.least)};
}

Range turnsBetween(Range from, Range to)
{
    return (to - from).clamped(0, Range::endless);
}

void allowUnseenArtifacts(State& state)
{
    if (state.traits().giftsByChance) {
        state.artifactsMade.most = std::max<qint64>(state.artifactsMade.most, mostArtifacts);
    }
}

} // namespace

God State::god() const
{
    const bool isSaid = !supposed.has(Unknown::Pantheon) && !supposed.has(Unknown::Alignment);
    return {pantheon, alignment, isSaid ? God::Naming::ByName : God::Naming::Own};
}

God State::localGod() const
{
    const auto naming = supposed.has(Unknown::Pantheon) ? God::Naming::Other : God::Naming::ByName;
    return onForeignAltar() ? God{pantheon, alignmentOf(place.altar), naming} : god();
}

int State::rowTurn() const
{
    return static_cast<int>(std::clamp<qint64>(turn.least, 1, limits::amount));
}

Range State::restingLucks() const
{
    return supposed.has(Unknown::Date) ? Range{-1, 1} : Range::exactly(restingLuck);
}

int State::luckBonus() const
{
    return luckItem == LuckItem::None ? 0 : luckItem == LuckItem::Cursed ? -3 : 3;
}

Range State::recordCap() const
{
    return turn.mapped(
        [floor = traits().leastRecordCap](qint64 now) { return std::max<qint64>(floor, 10 + now / 200); });
}

Range State::nextGiftAt() const
{
    return gifts.mapped(giftThreshold);
}

Range State::nextGiftAtOrBeyond() const
{
    return gifts.isExact() || gifts.most < limits::gifts ? nextGiftAt() : Range::atLeast(nextGiftAt().least);
}

Range State::artifacts() const
{
    return (gifts - (crowned && isCrownedWithoutArtifact() ? 1 : 0)).clamped(0, Range::endless);
}

void State::losePiety(qint64 amount, Rules rules)
{
    piety = piety.mapped([&](qint64 before) {
        return before > 0 && rules == Rules::Game ? std::max(before - 5 * amount, -amount) : before - amount;
    });
}

void State::changeLuck(qint64 amount)
{
    changeLuck(Range::exactly(amount));
}

void State::changeLuck(Range amount)
{
    if (lastExact && amount != Range::exactly(0)) {
        Earlier earlier = *lastExact;
        earlier.luck.now = {1, 0}; // the range may come out the same, though the luck within it has moved
        lastExact = std::make_shared<const Earlier>(std::move(earlier));
    }
    luck = (luck + amount).clamped(luckLimits.least, luckLimits.most);
}

void State::changeRecord(qint64 amount)
{
    countRecord(amount);
    if (amount < 0) {
        record = (traits().penaltyClearsRecord ? record.clamped(-Range::endless, 0) : record) + amount;
        return;
    }
    const Range raised = record + amount;
    const Range cap = recordCap();
    record = {std::min(raised.least, cap.least), std::min(raised.most, cap.most)};
}

void State::countRecord(qint64 amount)
{
    countedRecord =
        countedRecord && *countedRecord + amount < 0 ? std::optional(*countedRecord + amount) : std::nullopt;
}

void State::allowUnseenGains()
{
    if (killsAreSeen && record.most < 0) {
        countedRecord = record.most;
    } else if (countedRecord < record.least) {
        countedRecord.reset(); // a proof has overruled it
    }
    record.most = std::max(record.hasMost() ? record.most : record.least, recordCap().most);
}

void State::forgetHidden()
{
    countedRecord.reset();
    forget(*this, hiddenQuantities());
    grace = 0;
    rolledOn = Range::atMost(0);
}

void State::passTurns(Range turns)
{
    if (turns.most == 0) {
        return;
    }
    luck = driftedLuck(*this, luck, luckTicks(turn, turn + turns, turns, luckPeriodOf(*this)));
    timeout.lower(turns);
    turn = turn + turns;
}

void State::roam(Range turns)
{
    passTurns(turns);
    if (turns.most > 0) {
        allowUnseenGains();
        allowUnseenArtifacts(*this);
    }
}

void State::roamUntil(std::optional<qint64> target)
{
    roamInto(target ? Range::exactly(*target) : Range{});
}

void State::roamInto(Range window)
{
    const Range now = window.clamped(turn.least, Range::endless);
    const Range period = luckPeriodOf(*this);
    Earlier earlier{{turn, timeout, timeout}, {turn, luck, luck}, luckItem, period};
    if (lastExact && lastExact->timeout.now == timeout) {
        earlier.timeout = lastExact->timeout;
    }
    if (lastExact && lastExact->luck.now == luck && lastExact->luckItem == luckItem
        && lastExact->luckPeriod == period) {
        earlier.luck = lastExact->luck;
    }

    timeout = earlier.timeout.then;
    if (const Range turns = turnsBetween(earlier.timeout.turn, now); turns.most > 0) {
        timeout.lower(turns);
    }
    luck = driftedLuck(*this, earlier.luck.then,
                       luckTicks(earlier.luck.turn, now, turnsBetween(earlier.luck.turn, now), period));
    const bool moved = now.most > turn.least;
    turn = now;
    if (moved) {
        allowUnseenGains();
        allowUnseenArtifacts(*this);
    }
    if (timeout.bounds().most == 0) {
        grace = 0;
    }

    earlier.timeout.now = timeout;
    earlier.luck.now = luck;
    lastExact = now.isExact() ? nullptr : std::make_shared<const Earlier>(std::move(earlier));
}

State operator|(State a, const State& b)
{
    const auto sameCourse = [](const auto& x, const auto& y) { return x.turn == y.turn && x.then == y.then; };
    if (a.lastExact && a.lastExact != b.lastExact) {
        // What the two remember in common stays. The rest is spoilt, so that time is counted from here.
        const bool sameTimeout =
            b.lastExact && a.timeout == b.timeout && sameCourse(a.lastExact->timeout, b.lastExact->timeout);
        const bool sameLuck = b.lastExact && a.lastExact->luck.now == b.lastExact->luck.now
                              && sameCourse(a.lastExact->luck, b.lastExact->luck);
        State::Earlier earlier = *a.lastExact;
        earlier.luck.now = sameLuck ? earlier.luck.now : Range{1, 0};
        a.lastExact = sameTimeout ? std::make_shared<const State::Earlier>(std::move(earlier)) : nullptr;
    }
    const auto countOf = [](const State& each) { return each.countedRecord.value_or(each.record.most); };
    const qint64 counted = std::max(countOf(a), countOf(b));
    a.countedRecord = a.killsAreSeen && counted < 0 ? std::optional(counted) : std::nullopt;
    widen(a, b);
    a.turn = a.turn | b.turn;
    a.rolledOn = a.rolledOn | b.rolledOn;
    a.supposed = a.supposed | b.supposed;
    a.artifactsNamed &= b.artifactsNamed;
    a.grace = std::min(a.grace, b.grace);
    return a;
}

} // namespace yendor::piety
