// Praying. Source: FIQHack pray.c, can_pray(), prayer_done(), pleased(), gcrownu().

#include "core/piety/rules/prayer.h"

#include "core/piety/model/standing.h"
#include "core/piety/rules/conditions.h"
#include "core/piety/rules/fiqhack/rules.h"
#include "core/piety/rules/rulebook.h"

namespace yendor::piety::fiqhack {
namespace {

void prayInGehennom(Trial& trial)
{
    State& hero = trial.hero;
    takeTime(trial);
    trial.say(MessageKind::Gehennom, hero.localGod());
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
    takeTime(trial);
    trial.hero.changeLuck(-3);
    upset(trial, trial.hero.god());
    trial.end(Effect::TooSoon);
}

/// Whether a crowning comes with an object. Unless the messages tell, the hero wields nothing and has no artifact yet.
bool crowningBringsObject(const Trial& trial)
{
    if (trial.heard(MessageKind::CrownObject) || trial.heard(MessageKind::DivineKnowledge)) {
        return trial.heard(MessageKind::CrownObject);
    }
    return trial.hero.isCrownedWithoutArtifact() || trial.hero.alignment != Alignment::Lawful;
}

void crown(Trial& trial)
{
    State& hero = trial.hero;
    trial.say({MessageKind::Crowned, static_cast<int>(hero.alignment), hero.god()});
    if (crowningBringsObject(trial)) {
        hero.gifts = hero.gifts + 1;
    }
    for (const MessageKind kind : {MessageKind::CrownObject, MessageKind::DivineKnowledge}) {
        if (trial.heard(kind)) {
            trial.say(kind);
        }
    }
    hero.crowned = true;
    hero.supposed.remove(Unknown::Crown);
    hero.piety = Range::exactly(pietyAfterCrowning);
    trial.end(Effect::Crowning);
}

/// Of the lesser favours, only the golden glow changes a hidden number.
void grantLesserFavour(Trial& trial)
{
    State& hero = trial.hero;
    const Range kinds = hero.totalLuck().clamped(0, Range::endless).mapped([](qint64 luck) { return (luck + 6) / 2; });
    if (trial.happens({1.0 / static_cast<double>(kinds.most), 1.0 / static_cast<double>(kinds.least)})) {
        trial.say(MessageKind::Glow);
        hero.clearBadLuck();
    }
}

void grantFavours(Trial& trial, Trouble trouble)
{
    State& hero = trial.hero;
    const bool published = trial.rules() == Rules::Published;
    if (published && !hero.crowned && hero.onOwnAltar() && trial.isAtLeast(hero.piety, crownPiety)) {
        crown(trial);
        return;
    }
    const bool mayCrown =
        !published && !hero.crowned && hero.piety.most >= crownPiety && hero.record.most >= crownRecord;
    const bool glowMatters = hero.luck.least < 0 || trial.heard(MessageKind::Glow);
    if (!mayCrown && !glowMatters) {
        return;
    }
    const bool devout = trouble == Trouble::None && trial.isAtLeast(hero.record, devoutRecord);
    if (!devout && !trial.happens(helpChance(hero, Help::Favour))) {
        return;
    }
    if (mayCrown && trial.isAtLeast(hero.piety, crownPiety) && trial.isAtLeast(hero.record, crownRecord)) {
        crown(trial);
    } else if (glowMatters) {
        grantLesserFavour(trial);
    }
}

void answerPrayer(Trial& trial, Trouble trouble)
{
    State& hero = trial.hero;
    const bool bringsLuck =
        trial.rules() == Rules::Published && trial.timeoutIsAtMost(0) && trial.isAtLeast(hero.record, 1);
    trial.say(MessageKind::Shimmer);
    takeTime(trial);
    sayPleased(trial);
    if (trouble == Trouble::None) {
        hero.record = hero.record.mapped([](qint64 record) { return record < 2 ? record + 1 : record; });
    }
    trial.end(Effect::Answered);
    grantFavours(trial, trouble);
    if (bringsLuck) {
        hero.changeLuck(1);
    }
    if (trial.context().laterOdds) {
        rollTimeout(hero, TimeoutCause::Prayer);
    } else {
        hero.timeout = Timeout();
    }
}

} // namespace

void pray(Trial& trial, std::optional<Trouble> trouble)
{
    const State& hero = trial.hero;
    if (refuseForm(trial)) {
        return;
    }
    trial.say(MessageKind::Praying, hero.localGod());
    if (hero.outOfReach()) {
        prayInGehennom(trial);
        return;
    }
    if (!trouble) {
        trouble = trial.guess() ? Trouble::None : trial.guess() ? Trouble::Minor : Trouble::Major;
    }
    if (!trial.timeoutIsAtMost(std::max(toleratedTimeout(*trouble), hero.grace))) {
        prayTooSoon(trial);
        return;
    }
    if (!isInGoodStanding(trial)) {
        takeTime(trial);
        wrath(trial, hero.god());
        trial.end(Effect::BadStanding);
    } else if (!hero.onForeignAltar()) {
        answerPrayer(trial, *trouble);
    } else if (trial.heard(MessageKind::Wrath)) {
        prayTooSoon(trial); // water lay on the altar, which the game punishes in the same way
    } else {
        takeTime(trial);
        sayPleased(trial);
        penalise(trial, 1);
        trial.end(Effect::ForeignPrayer);
    }
}

} // namespace yendor::piety::fiqhack
