// An angry god, and the rolls of the timeout. Source: NetHack pray.c, angrygods(), gods_upset(), pleased().

#include "core/piety/rules/wrath.h"

#include "core/piety/model/rolls.h"
#include "core/piety/rules/nethack/rates.h"
#include "core/piety/rules/nethack/rules.h"
#include "core/piety/rules/prayer.h"
#include "core/piety/rules/rulebook.h"

namespace yendor::piety::nethack {
namespace {

/// Where the level is in doubt the highest counts: it has the widest bounds and the longest tail.
qint64 topExponent(const State& hero)
{
    return std::clamp<qint64>(hero.level.most / 3, 5, mostExponent);
}

Range wrathSeverity(const State& hero, God god)
{
    const auto relief = [&](bool softened) {
        return hero.totalLuck().mapped([=](qint64 luck) { return luck > 0 || softened ? luck / 3 : luck; });
    };
    if (god != hero.god()) {
        return (hero.record.mapped([](qint64 record) { return record / 2; }) - relief(false)).clamped(1, 15);
    }
    const Range either = relief(hero.record.least >= stridentRecord) | relief(hero.record.most >= stridentRecord);
    return (hero.anger.mapped([](qint64 anger) { return 3 * anger; }) - either).clamped(1, 15);
}

Timeout timeoutAfterGift(const State& hero)
{
    const qint64 top = topExponent(hero);
    const Range before = (hero.artifactsMade - 1).clamped(0, mostArtifacts);
    const auto scale = [](qint64 artifacts) { return 300 + 50 * artifacts; };
    if (before.isExact()) {
        return Timeout(sharedRoll(scale(before.least), 0, top));
    }
    const Range bounds = rnzBounds(scale(before.least), top) | rnzBounds(scale(before.most), top);
    const qint64 likelyMost = std::min(before.most, std::max(before.least, hero.gifts.most - 1) + unseenArtifacts);
    return {sharedRoll(scale(likelyMost), 0, top), bounds};
}

Timeout timeoutAfterPrayer(const State& hero)
{
    Timeout timeout(sharedRoll(350, (hero.crowned ? 1 : 0) + (hero.demigod ? 1 : 0), topExponent(hero)));
    if (hero.version == GameVersion::NetHack500) {
        const Range turn = hero.turn.hasMost() ? hero.turn : Range::exactly(hero.turn.least);
        const Range extra = turn.mapped([](qint64 now) { return std::max<qint64>(0, now - 100'000) / 100; });
        timeout.raise(extra.most);
        timeout.lower({0, extra.most - extra.least});
    }
    return timeout;
}

/// Spares the work of a table that nobody will read.
void dropUnwantedOdds(Trial& trial)
{
    const bool cannotFit =
        !trial.outcome.fits || trial.heard(MessageKind::Shimmer) || trial.heard(MessageKind::Pleased);
    if (!trial.context().laterOdds || cannotFit) {
        trial.hero.timeout = Timeout(trial.hero.timeout.bounds() + Range{0, 1});
    }
}

} // namespace

Timeout timeoutAfter(const State& hero, TimeoutCause occasion)
{
    switch (occasion) {
    case TimeoutCause::Start: return Timeout(Range::exactly(Timeout::atStart));
    case TimeoutCause::Prayer: return timeoutAfterPrayer(hero);
    case TimeoutCause::Gift: return timeoutAfterGift(hero);
    case TimeoutCause::Wrath: break;
    }
    const auto roll = sharedRoll(300, 0, topExponent(hero));
    if (hero.version != GameVersion::NetHack500 || hero.timeout.bounds().most <= roll->least()) {
        return Timeout(roll);
    }
    Timeout timeout = hero.timeout;
    timeout.raiseTo(*roll);
    return timeout;
}

void prolongTimeout(State& hero)
{
    // In the other versions the wrath replaces it.
    if (hero.version == GameVersion::NetHack500) {
        hero.timeout.add(*sharedRoll(250, 0, topExponent(hero)));
    }
}

void prolongTimeout(Trial& trial)
{
    dropUnwantedOdds(trial);
    // Adding two wide tables is costly, and not worth it for a case that is only one of several.
    State& hero = trial.hero;
    if (hero.version == GameVersion::NetHack500 && !trial.heard(MessageKind::Wrath)
        && !hero.timeout.bounds().isExact()) {
        hero.timeout = Timeout(hero.timeout.bounds());
    }
    prolongTimeout(hero);
}

void wrath(Trial& trial, God god)
{
    State& hero = trial.hero;
    if (hero.place.gehennom) {
        god = moloch;
    }
    punish(trial, god, wrathSeverity(hero, god));
    dropUnwantedOdds(trial);
    rollTimeout(hero, TimeoutCause::Wrath);

    const Message* heard = trial.heard(MessageKind::Wrath);
    const bool mayCurse =
        heard ? heard->value == 2 : punishmentChance(Punishment::Curses, *trial.outcome.severity).isPossible();
    if (mayCurse && isInPlay(trial) && hero.luckBonus() > 0 && trial.happensAsEstimated(u"wrathCursesLuckItem")) {
        hero.luckItem = hero.luckItem == LuckItem::Blessed ? LuckItem::Uncursed : LuckItem::Cursed;
    }
}

void upset(Trial& trial, God god)
{
    State& hero = trial.hero;
    hero.anger = (hero.anger + (god == hero.god() ? 1 : -1)).clamped(0, Range::endless);
    wrath(trial, god);
}

/// The cause may be anything from an insult to another god to a known fake Amulet.
void noticeWrath(Trial& trial)
{
    State& hero = trial.hero;
    hero.anger = (hero.anger + Range{-1, 4}).clamped(0, Range::endless);
    hero.changeLuck(Range{-5, 0});
    hero.record = hero.record + Range{-5, 0};
    hero.level = (hero.level - Range{0, 1}).clamped(1, Range::endless);
    if (trial.guess()) {
        prolongTimeout(trial);
    }
    rollTimeout(hero, TimeoutCause::Wrath);
    const Message* heard = trial.heard(MessageKind::Wrath);
    if (hero.luckItem == LuckItem::Uncursed && heard && heard->value == 2
        && trial.happensAsEstimated(u"wrathCursesLuckItem")) {
        hero.luckItem = LuckItem::Cursed;
    }
}

} // namespace yendor::piety::nethack
