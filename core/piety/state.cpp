#include "core/piety/state.h"

#include "core/common/limits.h"
#include "core/piety/standing.h"

namespace yendor::piety {
namespace {

/// How many turns divisible by `period` fall within the next `turns`.
Range luckTicks(Range turn, Range turns, qint64 period)
{
    if (turn.isExact()) {
        return turns.mapped([&](qint64 count) { return (turn.least % period + count) / period; });
    }
    return {turns.least / period, (turns.most + period - 1) / period};
}

Range driftedLuck(const State& state, qint64 ticks)
{
    const bool falls = state.luckItem == LuckItem::None || state.luckItem == LuckItem::Cursed;
    const bool recovers = state.luckItem == LuckItem::None || state.luckItem == LuckItem::Blessed;
    return state.luck.mapped([&](qint64 luck) {
        return std::clamp<qint64>(state.restingLuck, falls ? luck - ticks : luck, recovers ? luck + ticks : luck);
    });
}

} // namespace

God State::localGod() const
{
    return place.altar == Altar::None ? god() : God{pantheon, alignmentOf(place.altar)};
}

int State::rowTurn() const
{
    return static_cast<int>(std::clamp<qint64>(turn.least, 1, limits::amount));
}

int State::luckBonus() const
{
    return luckItem == LuckItem::None ? 0 : luckItem == LuckItem::Cursed ? -3 : 3;
}

Range State::recordCap() const
{
    return turn.mapped([](qint64 now) { return std::max<qint64>(20, 10 + now / 200); });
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
    luck = (luck + amount).clamped(luckLimits.least, luckLimits.most);
}

void State::changeRecord(qint64 amount)
{
    if (amount < 0) {
        record = record.clamped(-Range::endless, 0) + amount;
        return;
    }
    const Range raised = record + amount;
    const Range cap = recordCap();
    record = {std::min(raised.least, cap.least), std::min(raised.most, cap.most)};
}

void State::rollTimeout(Occasion occasion)
{
    switch (occasion) {
    case Occasion::Start: timeout = Timeout(Range::exactly(Timeout::atStart)); break;
    case Occasion::Prayer: timeout = Timeout::afterPrayer(crowned, demigod); break;
    case Occasion::Gift: timeout = Timeout::afterGift(artifacts() - 1); break;
    case Occasion::Wrath: timeout = Timeout::afterWrath(); break;
    }
    rolledOn = turn;
}

void State::forgetHidden()
{
    piety = {};
    luck = luckLimits;
    record = Range::atMost(recordCap().most);
    timeout = Timeout();
    rolledOn = Range::atMost(0);
}

void State::passTurns(Range turns)
{
    if (turns.most == 0) {
        return;
    }
    const qint64 slowest = carriesAmulet || piety.most < 0 ? 300 : 600;
    const qint64 fastest = carriesAmulet || piety.least < 0 ? 300 : 600;
    luck = driftedLuck(*this, luckTicks(turn, turns, slowest).least)
           | driftedLuck(*this, luckTicks(turn, turns, fastest).most);
    timeout.lower(turns);
    turn = turn + turns;
}

void State::roam(Range turns)
{
    passTurns(turns);
    if (turns.most > 0) {
        record.most = std::max(record.most, recordCap().most);
    }
}

void State::roamUntil(std::optional<qint64> target)
{
    if (!target) {
        roam(Range::atLeast(0));
        return;
    }
    const Range now = Range::exactly(std::max(*target, turn.least));
    roam((now - turn).clamped(0, Range::endless));
    turn = now;
    if (!record.hasMost()) {
        record.most = std::max(record.least, recordCap().most);
    }
}

State operator|(State a, const State& b)
{
    for (const auto member :
         {&State::turn, &State::level, &State::piety, &State::record, &State::luck, &State::gifts, &State::rolledOn}) {
        a.*member = a.*member | b.*member;
    }
    a.timeout = a.timeout | b.timeout;
    return a;
}

} // namespace yendor::piety
