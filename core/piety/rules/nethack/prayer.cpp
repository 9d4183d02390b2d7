// Praying. Source: NetHack pray.c, can_pray(), prayer_done(), pleased(), gcrownu().

#include "core/piety/rules/prayer.h"

#include "core/piety/model/artifacts.h"
#include "core/piety/model/standing.h"
#include "core/piety/rules/conditions.h"
#include "core/piety/rules/nethack/rates.h"
#include "core/piety/rules/nethack/rules.h"
#include "core/piety/rules/rulebook.h"

namespace yendor::piety::nethack {
namespace {

/// Blesses the water on the hero's own altar, or curses that on another. Gives whether there was any.
bool changeWater(Trial& trial)
{
    State& hero = trial.hero;
    const bool any = hero.place.altar != Altar::None && (hero.place.water || trial.heard(MessageKind::Water));
    if (any) {
        trial.say({MessageKind::Water, hero.onOwnAltar() ? 0 : 1});
        hero.place.water = false;
    }
    return any;
}

void prayOutOfReach(Trial& trial)
{
    State& hero = trial.hero;
    sayInOwnWords(trial, {MessageKind::Gehennom, 0, hero.localGod()});
    if (trial.isAtLeast(hero.record, 1)
        && trial.happens(luckyRollAtMost(0, hero.record, hero.totalLuck(), hero.version))) {
        trial.end(Effect::GehennomSilence);
        return;
    }
    wrath(trial, moloch);
    trial.end(Effect::GehennomWrath);
}

void prayTooSoon(Trial& trial)
{
    prolongTimeout(trial);
    trial.hero.changeLuck(-3);
    upset(trial, trial.hero.god());
    trial.end(Effect::TooSoon);
}

void giveCrown(Trial& trial)
{
    State& hero = trial.hero;
    trial.say({MessageKind::Crowned, static_cast<int>(hero.alignment), hero.god()});
    const bool book = hero.isCrownedWithoutArtifact();
    const quint64 sword = artifactBit(hero.alignment == Alignment::Lawful    ? u"Excalibur"
                                      : hero.alignment == Alignment::Neutral ? u"Vorpal Blade"
                                                                             : u"Stormbringer");
    const bool forged = !book && hero.alignment != Alignment::Lawful && (hero.artifactsNamed & sword) == 0;
    Range given = Range::exactly(book || forged ? 1 : 0);
    if (isInPlay(trial)) {
        // It depends on what the hero wields and carries, and on swords made unseen.
        given = {trial.heard(MessageKind::CrownObject) && (book || forged) ? 1 : 0, 1};
    }
    hero.gifts = hero.gifts + given;
    hero.artifactsMade = (hero.artifactsMade + Range{forged ? given.least : 0, forged || isInPlay(trial) ? 1 : 0})
                             .clamped(0, mostArtifacts);
    hero.artifactsNamed |= forged ? sword : 0;
    hero.crowned = true;
    hero.supposed.remove(Unknown::Crown);
    trial.end(Effect::Crowning);
}

/// Of the favours, only the crowning and the golden glow change a hidden number.
void drawFavour(Trial& trial)
{
    State& hero = trial.hero;
    const auto kinds = [&] {
        return hero.totalLuck().clamped(0, Range::endless).mapped([](qint64 luck) { return (luck + 6) / 2; });
    };
    const auto share = [](qint64 draws, qint64 of) { return static_cast<double>(draws) / static_cast<double>(of); };
    constexpr qint64 lesserKinds = 7;
    if (!hero.crowned && hero.record.most >= crownRecord && trial.isAtLeast(hero.luck, crownLuck - hero.luckBonus())
        && trial.isAtLeast(hero.record, crownRecord)
        && trial.happens(
            {share(kinds().least - lesserKinds, kinds().least), share(kinds().most - lesserKinds, kinds().most)})) {
        giveCrown(trial);
        return;
    }
    // A second draw gives the glow once the castle's tune has been told.
    const qint64 glowing = isInPlay(trial) && kinds().most > 3 ? 2 : 1;
    if ((hero.luck.least < 0 || trial.heard(MessageKind::Glow))
        && trial.happens({share(1, kinds().most), share(glowing, kinds().least)})) {
        trial.say(MessageKind::Glow);
        hero.clearBadLuck();
    }
}

void answer(Trial& trial, Trouble trouble)
{
    State& hero = trial.hero;
    trial.say(MessageKind::Shimmer);
    takeTime(trial);
    changeWater(trial);
    sayPleased(trial);
    const auto raised = hero.record.mapped([](qint64 record) { return record < 2 ? record + 1 : record; });
    if (trouble != Trouble::Major) {
        hero.record = raised;
    } else if (isInPlay(trial)) {
        hero.record = hero.record | raised; // the trouble is judged afresh, and may have passed
    }
    trial.end(Effect::Answered);

    const bool cursedStone = hero.luckItem == LuckItem::Cursed;
    const bool mayCrown =
        !hero.crowned && hero.record.most >= crownRecord && hero.luck.most + std::abs(hero.luckBonus()) >= crownLuck;
    if (mayCrown || hero.luck.least < 0 || cursedStone || trial.heard(MessageKind::Glow)) {
        const bool devout = trouble == Trouble::None && !cursedStone && trial.isAtLeast(hero.record, devoutRecord);
        if (devout || trial.happens(helpChance(hero, Help::Favour))) {
            hero.luckItem = cursedStone ? LuckItem::Uncursed : hero.luckItem;
            drawFavour(trial);
        } else if (cursedStone && isInPlay(trial) && helpChance(hero, Help::Worst).isPossible() && trial.guess()) {
            hero.luckItem = LuckItem::Uncursed;
        }
    }
    echo(trial, MessageKind::CrownObject);
    rollTimeout(hero, TimeoutCause::Prayer);
}

} // namespace

void pray(Trial& trial, std::optional<Trouble> trouble)
{
    State& hero = trial.hero;
    if (refuseForm(trial)) {
        return;
    }
    trial.say(MessageKind::Praying, hero.localGod());
    const bool mocked = hero.version == GameVersion::NetHack500 && hero.place.altar == Altar::Unaligned;
    if (mocked || hero.place.gehennom) {
        takeTime(trial);
        if (mocked) {
            trial.say(MessageKind::Laughter);
            hero.changeRecord(-2);
        }
        if (hero.place.gehennom) {
            prayOutOfReach(trial);
        } else {
            trial.say({MessageKind::Laughter, 1});
            trial.end(Effect::Mocked);
        }
        return;
    }
    if (!trouble) {
        trouble = trial.guess() ? Trouble::None : trial.guess() ? Trouble::Minor : Trouble::Major;
    }
    const bool inTime = trial.timeoutIsAtMost(std::max(toleratedTimeout(troubleInEffect(hero, *trouble)), hero.grace));
    const bool heard = inTime && isInGoodStanding(trial);
    if (heard && !hero.onForeignAltar()) {
        answer(trial, *trouble);
        return;
    }
    takeTime(trial);
    const bool cursedWater = hero.onForeignAltar() && (changeWater(trial) || trial.heard(MessageKind::Wrath));
    if (!inTime || (heard && cursedWater)) {
        prayTooSoon(trial);
    } else if (!heard) {
        wrath(trial, hero.god());
        trial.end(Effect::BadStanding);
    } else {
        sayPleased(trial);
        hero.changeRecord(-1);
        trial.end(Effect::ForeignPrayer);
    }
}

} // namespace yendor::piety::nethack
