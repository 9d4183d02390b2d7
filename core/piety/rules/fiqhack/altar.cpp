// Making an offering, in the game's order of precedence. Source: FIQHack pray.c, dosacrifice().

#include "core/piety/model/standing.h"
#include "core/piety/rules/fiqhack/rates.h"
#include "core/piety/rules/fiqhack/rules.h"
#include "core/piety/rules/rulebook.h"

namespace yendor::piety::fiqhack {
namespace {

bool heardOwnRace(const Trial& trial)
{
    return trial.heard(MessageKind::Infamous) || trial.heard(MessageKind::Stained)
           || trial.heard(MessageKind::BloodCovers);
}

/// No message names an offering, but each special case has words of its own.
Appraisal appraiseByEar(Trial& trial)
{
    const State& hero = trial.hero;
    const auto as = [&](const Offering& offering) {
        return appraise(offering, hero.alignment, hero.race, Rules::Game);
    };
    if (trial.heard(MessageKind::Loyalty)) {
        return {OfferingKind::Pet, Range::exactly(petValue)};
    }
    if (const Message* insult = trial.heard(MessageKind::UnicornInsult)) {
        return {.nature = OfferingKind::Unicorn, .unicorn = static_cast<Alignment>(insult->value)};
    }
    if (trial.heard(MessageKind::UnicornWelcome) || trial.heard(MessageKind::UnicornAtCap)) {
        return {.nature = OfferingKind::Unicorn};
    }
    if (const Message* refusal = trial.heard(MessageKind::Void)) {
        return {refusalOf(*refusal) == Refusal::Rider            ? OfferingKind::Rider
                : refusalOf(*refusal) == Refusal::OwnAltarAmulet ? OfferingKind::RealAmulet
                                                                 : OfferingKind::Worthless,
                Range::exactly(0)};
    }
    if (trial.heard(MessageKind::Puny)) {
        return as(Gold{1});
    }
    if (trial.heard(MessageKind::Thunderclap) || trial.heard(MessageKind::Mistake)) {
        return as(FakeAmulet{trial.guess()});
    }
    return trial.heard(MessageKind::AmuletOffered) ? as(RealAmulet{}) : Appraisal{};
}

Appraisal appraiseFor(Trial& trial, const Offering& offering)
{
    const State& hero = trial.hero;
    const bool unnamed = std::holds_alternative<Something>(offering);
    if ((unnamed || !hero.race) && heardOwnRace(trial)) {
        return {.nature = OfferingKind::OwnRace};
    }
    return unnamed ? appraiseByEar(trial) : appraise(offering, hero.alignment, hero.race, trial.rules());
}

void consume(Trial& trial)
{
    trial.say({MessageKind::Consumed, trial.hero.alignment == Alignment::Lawful ? 0 : 1});
}

void changeAltar(Place& place, Altar altar)
{
    place.altar = altar;
    place.temple = false;
}

void offerRealAmulet(Trial& trial)
{
    State& hero = trial.hero;
    if (!hero.place.high || hero.place.altar == Altar::Unaligned) {
        trial.say(messageOf(Refusal::OwnAltarAmulet));
        trial.end(Effect::AmuletKept);
        return;
    }
    trial.say(MessageKind::AmuletOffered, hero.localGod());
    const bool own = hero.onOwnAltar();
    hero.changeRecord(own ? 10 : -99);
    hero.piety = Range::exactly(own ? 20'000 : -10'000);
    trial.end(own ? Effect::Ascension : Effect::Disgrace);
}

/// The heavy penalty for offering one's own race, or for being turned down by Moloch.
void disgrace(Trial& trial)
{
    penalise(trial, 5);
    trial.hero.losePiety(3000, trial.rules());
}

void offerOwnRace(Trial& trial)
{
    State& hero = trial.hero;
    const bool welcome = hero.alignment == Alignment::Chaotic;
    if (!welcome || trial.heard(MessageKind::Infamous)) {
        trial.say(MessageKind::Infamous);
    }
    if (hero.place.altar == Altar::Neutral) {
        trial.say(MessageKind::BloodCovers);
        hero.changeLuck(hero.alignment == Alignment::Neutral ? 2 : -2);
    } else {
        const Message* stain = trial.heard(MessageKind::Stained);
        trial.say({MessageKind::Stained, stain ? stain->value : static_cast<int>(hero.race.value_or(Race::Human))});
        if (!hero.place.high) {
            changeAltar(hero.place, Altar::Chaotic);
        }
    }
    if (welcome) {
        hero.changeRecord(recordBonus);
        trial.end(Effect::OwnRaceWelcome);
        return;
    }
    disgrace(trial);
    if (!hero.outOfReach()) {
        wrath(trial, hero.god());
    }
    hero.changeLuck(-5);
    trial.end(Effect::OwnRaceOffends);
}

void offerUnicorn(Trial& trial, Appraisal& worth)
{
    State& hero = trial.hero;
    if (worth.unicorn && altarOf(*worth.unicorn) == hero.place.altar) {
        trial.say({MessageKind::UnicornInsult, static_cast<int>(*worth.unicorn)});
        worth.value = Range::exactly(outrageValue);
    } else if (hero.onOwnAltar()) {
        const Range cap = hero.recordCap();
        trial.sayIf(hero.record, Range::atMost(cap.most - 1),
                    {MessageKind::UnicornWelcome, static_cast<int>(hero.alignment)});
        trial.sayIf(hero.record, Range::atLeast(cap.least), {MessageKind::UnicornAtCap});
        hero.changeRecord(recordBonus);
    } else if (worth.unicorn == hero.alignment) {
        hero.record = Range::exactly(-1);
        worth.value = Range::exactly(1);
    }
}

/// A minion may come if the record is above a share of its cap.
Chance minionChance(const State& hero, qint64 eighths)
{
    const auto chance = [&](qint64 record, qint64 cap) {
        const qint64 excess = std::max<qint64>(0, record - eighths * cap / 8);
        return excess == 0 ? 0.0 : static_cast<double>(excess) / static_cast<double>(record);
    };
    return {chance(hero.record.least, hero.recordCap().most), chance(hero.record.most, hero.recordCap().least)};
}

void contestAltar(Trial& trial, Range value)
{
    State& hero = trial.hero;
    const God rival = hero.localGod();
    consume(trial);
    trial.say({MessageKind::Conflict, 0, hero.god(), rival});
    const bool won = trial.happens({conversionChance(value.least), conversionChance(value.most)});
    trial.say(won ? MessageKind::AltarWon : MessageKind::AltarKept, hero.god());
    if (won) {
        changeAltar(hero.place, altarOf(hero.alignment));
        hero.changeLuck(1);
    }
    trial.outcome.minion =
        !won && trial.rules() == Rules::Published ? Chance::exactly(1) : minionChance(hero, won ? 6 : 7);
    if (trial.outcome.minion.isCertain() || (trial.outcome.minion.isPossible() && trial.heard(MessageKind::Minion))) {
        trial.say(MessageKind::Minion, rival);
    }
    trial.end(won ? Effect::AltarConverted : Effect::AltarUnchanged);
}

void offerOnForeignAltar(Trial& trial, Range value)
{
    State& hero = trial.hero;
    const God rival = hero.localGod();
    if (hero.place.high) {
        trial.say(MessageKind::Desecrate, rival);
        trial.end(Effect::Desecration);
    } else if (rival == moloch && (hero.place.gehennom || trial.isNegative(hero.record))) {
        disgrace(trial);
        trial.say(MessageKind::Rejected, rival);
        trial.say(MessageKind::Infidel, rival);
        hero.changeLuck(-5);
        if (!hero.place.gehennom) {
            wrath(trial, hero.god());
        }
        trial.end(Effect::Rejection);
    } else if (trial.isNegative(hero.record)) {
        trial.say(MessageKind::Forsaken, hero.god());
        consume(trial);
        trial.say(MessageKind::Allegiance, rival);
        convertTo(trial, *rival.alignment);
    } else {
        contestAltar(trial, value);
    }
}

bool earnsGift(Trial& trial)
{
    State& hero = trial.hero;
    if (!trial.isAtLeast(hero.piety, hero.nextGiftAtOrBeyond())) {
        while (!hero.gifts.isExact() && giftThreshold(hero.gifts.least) <= hero.piety.least) {
            ++hero.gifts.least; // with so few, this offering would have brought another
        }
        return false;
    }
    if (trial.rules() == Rules::Game) {
        trial.outcome.levelTooLow = !trial.isAtLeast(hero.level, giftLevel);
        trial.outcome.luckTooLow = trial.isNegative(hero.luck);
    }
    return !trial.outcome.levelTooLow && !trial.outcome.luckTooLow;
}

void gainPiety(Trial& trial, Range value)
{
    State& hero = trial.hero;
    hero.piety = hero.piety + value;
    if (earnsGift(trial)) {
        trial.say(MessageKind::Gift, hero.god());
        hero.gifts = hero.gifts + 1;
        hero.piety = Range::exactly(pietyAfterGift);
        rollTimeout(hero, TimeoutCause::Gift);
        trial.end(Effect::Gift);
    } else {
        trial.sayIf(hero.luck, Range::atMost(luckLimits.most - 1), {MessageKind::Clover});
        hero.changeLuck(1);
        hero.clearBadLuck();
        trial.end(Effect::Piety);
    }
    sayBand(trial);
}

/// The whole value goes to the first thing that is owed; nothing carries over to the next.
void offerOnOwnAltar(Trial& trial, Range value)
{
    State& hero = trial.hero;
    const auto paid = [&](qint64 rate) { return value.mapped([=](qint64 each) { return paidOff(each, rate); }); };
    consume(trial);
    if (trial.isNegative(hero.piety)) {
        hero.piety = hero.piety + value;
        const bool calmed = trial.isAtLeast(hero.piety, 0);
        if (calmed) {
            hero.clearBadLuck();
        }
        trial.say(calmed ? MessageKind::Mollified : MessageKind::SlightlyMollified, hero.god());
        sayBand(trial);
        trial.end(Effect::Anger);
    } else if (trial.isNegative(hero.record)) {
        hero.record = (hero.record + paid(valuePerRecord)).clamped(-Range::endless, 0);
        trial.say(trial.isNegative(hero.record) ? MessageKind::PartlyAbsolved : MessageKind::Absolved);
        trial.end(Effect::Record);
    } else if (!trial.timeoutIsAtMost(0)) {
        hero.timeout.lower(paid(valuePerTurn));
        const bool ended = trial.timeoutIsAtMost(0);
        hero.luck = hero.luck.mapped([&](qint64 luck) { return luck >= 0 ? luck : ended ? 0 : luck + 1; });
        trial.say(ended ? MessageKind::Reconciled : MessageKind::Hopeful);
        trial.end(Effect::Timeout);
    } else {
        gainPiety(trial, value);
    }
}

/// The one silence that proves something: a band straight after the offering is taken, with no clover between.
void weighMissingClover(Trial& trial)
{
    if (const Message* pause = trial.heard(MessageKind::Remark); pause && pause->value == 1) {
        trial.say(*pause);
    }
    const Messages& seen = trial.context().seen;
    const auto silence = std::ranges::adjacent_find(seen, [](const Message& a, const Message& b) {
        return a.kind == MessageKind::Consumed && b.kind == MessageKind::Band;
    });
    if (silence != seen.end()) {
        trial.require(trial.hero.luck, Range::exactly(luckLimits.most));
    }
}

} // namespace

void sacrifice(Trial& trial, const Offering& offering)
{
    State& hero = trial.hero;
    Appraisal& worth = trial.outcome.appraisal.emplace(appraiseFor(trial, offering));
    const auto comeToNothing = [&](Refusal why, Effect effect) {
        trial.say(messageOf(why));
        trial.end(effect);
    };
    if (hero.place.altar == Altar::None) {
        comeToNothing(Refusal::NoAltar, Effect::NoAltar);
        return;
    }
    weighMissingClover(trial);

    switch (worth.nature) {
    case OfferingKind::Worthless: comeToNothing(Refusal::NotAnOffering, Effect::Refused); return;
    case OfferingKind::Rider: comeToNothing(Refusal::Rider, Effect::RiderRevives); return;
    case OfferingKind::RealAmulet: offerRealAmulet(trial); return;
    case OfferingKind::OwnRace: offerOwnRace(trial); return;
    case OfferingKind::UnknownFake:
        trial.say(MessageKind::Thunderclap);
        trial.say(MessageKind::Mistake);
        hero.changeLuck(-1);
        trial.end(Effect::FakeExposed);
        return;
    case OfferingKind::KnownFake:
        trial.say(MessageKind::Thunderclap);
        hero.changeLuck(-3);
        penalise(trial, 1);
        break;
    case OfferingKind::Pet:
        trial.say(MessageKind::Loyalty);
        penalise(trial, 3);
        break;
    case OfferingKind::OneCoin: trial.say(MessageKind::Puny, hero.localGod()); break;
    case OfferingKind::Unicorn: offerUnicorn(trial, worth); break;
    case OfferingKind::Ordinary: break;
    }

    if (worth.value.most < 0) {
        hero.changeLuck(-3);
        upset(trial, hero.localGod());
        trial.end(Effect::Insult);
    } else if (hero.onOwnAltar()) {
        offerOnOwnAltar(trial, worth.value);
    } else {
        offerOnForeignAltar(trial, worth.value);
    }
}

} // namespace yendor::piety::fiqhack
