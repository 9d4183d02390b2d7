// Making an offering, in the game's order of precedence. Source: NetHack pray.c, dosacrifice().

#include "core/piety/model/artifacts.h"
#include "core/piety/model/corpses.h"
#include "core/piety/model/standing.h"
#include "core/piety/rules/nethack/rates.h"
#include "core/piety/rules/nethack/rules.h"
#include "core/piety/rules/prayer.h"
#include "core/piety/rules/rulebook.h"

namespace yendor::piety::nethack {
namespace {

void refuse(Trial& trial, Refusal why, Effect effect)
{
    sayInOwnWords(trial, messageOf(why));
    trial.end(effect);
}

bool heardRefusal(const Trial& trial, Refusal why)
{
    const Message* heard = trial.heard(MessageKind::Void);
    return heard && refusalOf(*heard) == why;
}

/// No message names an offering, but each special case has words of its own.
Appraisal worthByEar(Trial& trial)
{
    Appraisal worth = worthTo(trial.hero, Something{});
    if (const Message* insult = trial.heard(MessageKind::UnicornInsult)) {
        return {OfferingKind::Unicorn, worth.value, static_cast<Alignment>(insult->value)};
    }
    if (trial.heard(MessageKind::UnicornWelcome) || trial.heard(MessageKind::UnicornAtCap)) {
        return {OfferingKind::Unicorn, {3, mostValue}};
    }
    if ((trial.heard(MessageKind::Forsaken) || trial.heard(MessageKind::Allegiance)
         || trial.heard(MessageKind::Rejected) || trial.heard(MessageKind::Infidel))
        && trial.guess()) {
        return {OfferingKind::Unicorn, worth.value, trial.hero.alignment};
    }
    if (trial.heard(MessageKind::Thunderclap) || trial.heard(MessageKind::Mistake)) {
        return worthTo(trial.hero, FakeAmulet{trial.guess()});
    }
    const bool amulet = trial.heard(MessageKind::AmuletOffered) || heardRefusal(trial, Refusal::OwnAltarAmulet)
                        || heardRefusal(trial, Refusal::ForeignAltarAmulet);
    worth.nature = amulet                                ? OfferingKind::RealAmulet
                   : heardRefusal(trial, Refusal::Rider) ? OfferingKind::Rider
                   : trial.heard(MessageKind::Void)      ? OfferingKind::Worthless
                                                         : OfferingKind::Ordinary;
    return worth;
}

Appraisal worthIn(Trial& trial, Offering offering)
{
    const bool unnamed = std::holds_alternative<Something>(offering);
    auto* corpse = std::get_if<Corpse>(&offering);
    if ((unnamed || !trial.hero.race)
        && (trial.heard(MessageKind::Infamous) || trial.heard(MessageKind::Stained)
            || trial.heard(MessageKind::BloodCovers))) {
        return {OfferingKind::OwnRace, Range::exactly(0)};
    }
    if ((unnamed || corpse) && trial.heard(MessageKind::Loyalty)) {
        return {OfferingKind::Pet, Range::exactly(0)};
    }
    if (corpse && !corpse->age) {
        corpse->age = freshTurns + 1;
        const bool taken = !trial.context().seen.isEmpty() && !trial.heard(MessageKind::Void);
        if ((taken && worthTo(trial.hero, offering).value.most == 0) || trial.guess()) {
            corpse->age = 0;
        }
    }
    return unnamed ? worthByEar(trial) : worthTo(trial.hero, offering);
}

void consume(Trial& trial)
{
    const State& hero = trial.hero;
    const bool smoke = hero.alignment == Alignment::Neutral && hero.version == GameVersion::NetHack500;
    trial.say({MessageKind::Consumed, hero.alignment == Alignment::Lawful ? 0 : smoke ? 2 : 1});
}

void desecrate(Trial& trial)
{
    State& hero = trial.hero;
    if (hero.version == GameVersion::NetHack500 && hero.onOwnAltar()) {
        hero.changeRecord(-20);
        hero.anger = hero.anger + 5;
    }
    static const Message charged =
        parseMessage("You feel the air around you grow charged...", {GameVersion::FiqHack}).value();
    trial.say(charged);
    trial.say(MessageKind::Desecrate, hero.localGod());
    trial.end(Effect::Desecration);
}

void insult(Trial& trial)
{
    if (trial.hero.place.high && !trial.hero.onOwnAltar()) {
        desecrate(trial);
        return;
    }
    upset(trial, trial.hero.localGod());
    trial.end(Effect::Insult);
}

void offerAmulet(Trial& trial, OfferingKind nature)
{
    State& hero = trial.hero;
    const Place place = hero.place;
    const bool molochs = place.altar == Altar::Unaligned;
    if (hero.version == GameVersion::NetHack343 && (!place.high || molochs)) {
        refuse(trial, Refusal::NotAnOffering, Effect::AmuletKept);
    } else if (nature == OfferingKind::KnownFake) {
        trial.say(MessageKind::Thunderclap);
        hero.changeLuck(-3);
        hero.changeRecord(-1);
        hero.anger = hero.anger + 3;
        insult(trial);
    } else if (!place.high && molochs && place.gehennom) {
        insult(trial);
    } else if (!place.high) {
        // Hallucinating, the two are worded alike.
        const bool own = hero.onOwnAltar() || heardRefusal(trial, Refusal::OwnAltarAmulet);
        refuse(trial, own ? Refusal::OwnAltarAmulet : Refusal::ForeignAltarAmulet, Effect::AmuletKept);
    } else if (nature == OfferingKind::UnknownFake) {
        trial.say(MessageKind::Thunderclap);
        trial.say(MessageKind::Mistake);
        hero.changeLuck(-1);
        trial.end(Effect::FakeExposed);
    } else {
        trial.say(MessageKind::AmuletOffered, hero.localGod());
        if (molochs) {
            hero.record = hero.record.clamped(-Range::endless, -99);
        } else {
            hero.changeRecord(hero.onOwnAltar() ? 10 : -99);
        }
        trial.end(hero.onOwnAltar() ? Effect::Ascension : Effect::Disgrace);
    }
}

void spillBlood(Trial& trial)
{
    State& hero = trial.hero;
    Place& place = hero.place;
    if (place.altar == Altar::Lawful || place.altar == Altar::Neutral) {
        const Message* stain = trial.heard(MessageKind::Stained);
        trial.say({MessageKind::Stained, stain ? stain->value : static_cast<int>(hero.race.value_or(Race::Human))});
        if (!place.high) {
            place.altar = Altar::Chaotic;
            place.temple = false;
        }
    } else if (place.altar == Altar::Chaotic && hero.alignment != Alignment::Chaotic) {
        trial.say({MessageKind::BloodCovers, 1});
        place = place.offAltar();
    } else {
        trial.say(MessageKind::BloodCovers);
        hero.changeLuck(place.altar == Altar::Chaotic ? 2 : -2);
    }
}

void offerKin(Trial& trial)
{
    State& hero = trial.hero;
    const bool chaotic = hero.alignment == Alignment::Chaotic;
    if (!chaotic || trial.heard(MessageKind::Infamous)) {
        trial.say(MessageKind::Infamous);
    }
    if (hero.place.high && hero.version != GameVersion::NetHack343 && !(chaotic && hero.onOwnAltar())) {
        desecrate(trial);
        return;
    }
    spillBlood(trial);
    if (chaotic) {
        hero.changeRecord(recordGain);
        trial.end(Effect::OwnRaceWelcome);
        return;
    }
    hero.changeRecord(-5);
    hero.anger = hero.anger + 3;
    if (!hero.place.gehennom) {
        wrath(trial, hero.god());
    }
    hero.changeLuck(-5);
    trial.end(Effect::OwnRaceOffends);
}

void weighUnicorn(Trial& trial, Appraisal& worth)
{
    State& hero = trial.hero;
    if (hero.onOwnAltar()) {
        const Range cap = hero.recordCap();
        trial.sayIf(hero.record, Range::atMost(cap.most - 1),
                    {MessageKind::UnicornWelcome, static_cast<int>(hero.alignment)});
        trial.sayIf(hero.record, Range::atLeast(cap.least), {MessageKind::UnicornAtCap});
        hero.changeRecord(recordGain);
    } else if (worth.unicorn == hero.alignment) {
        hero.record = Range::exactly(-1);
        worth.value = Range::exactly(1);
    }
}

/// A minion needs a bad roll of rnl(level), and a record above a share of its cap.
Chance minionOdds(const State& hero, qint64 eighths)
{
    const auto excess = [&](qint64 record, qint64 cap) {
        const qint64 over = std::max<qint64>(0, record - eighths * cap / 8);
        return over == 0 ? 0.0 : static_cast<double>(over) / static_cast<double>(record);
    };
    const Chance devout{excess(hero.record.least, hero.recordCap().most),
                        excess(hero.record.most, hero.recordCap().least)};
    return devout.isPossible() ? luckyRollAtMost(6, hero.level, hero.totalLuck(), hero.version).complement() * devout
                               : devout;
}

void fightForAltar(Trial& trial)
{
    State& hero = trial.hero;
    const God rival = hero.localGod();
    consume(trial);
    trial.say({MessageKind::Conflict, 0, hero.god(), rival});
    const bool won = trial.happens({altarChance(hero.level.least), altarChance(hero.level.most)});
    trial.say(won ? MessageKind::AltarWon : MessageKind::AltarKept, hero.god());
    if (won) {
        hero.place.altar = altarOf(hero.alignment);
    }
    hero.changeLuck(won ? 1 : -1);
    trial.outcome.minion = minionOdds(hero, won ? 6 : 7);
    echo(trial, MessageKind::Minion);
    trial.end(won ? Effect::AltarConverted : Effect::AltarUnchanged);
}

void offerToRival(Trial& trial)
{
    State& hero = trial.hero;
    const God rival = hero.localGod();
    // An earlier conversion may not have been seen.
    const bool converted =
        hero.convertedFrom || trial.heard(MessageKind::Rejected) || trial.heard(MessageKind::Infidel);
    if (hero.place.high) {
        desecrate(trial);
    } else if ((rival == moloch && hero.place.gehennom)
               || ((rival == moloch || converted) && trial.isNegative(hero.record))) {
        hero.anger = hero.anger + 3;
        hero.changeRecord(-5);
        hero.changeLuck(-5);
        trial.say(MessageKind::Rejected, rival);
        trial.say(MessageKind::Infidel, rival);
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
        fightForAltar(trial);
    }
}

bool bringsGift(Trial& trial, Range value)
{
    State& hero = trial.hero;
    const auto chance = [&](qint64 worth, qint64 gifts, qint64 artifacts) {
        const bool any = trial.heard(MessageKind::Gift) || hasGiftLeft(hero, worth);
        return any ? 1.0 / static_cast<double>(giftOdds(gifts, artifacts, hero.version)) : 0.0;
    };
    const Chance odds{chance(value.least, hero.gifts.most, hero.artifactsMade.most),
                      chance(value.most, hero.gifts.least, hero.artifactsMade.least)};
    // Where a reply may have been skipped, the greatest chance is the cautious one, since a gift brings a new timeout.
    return odds.isPossible() && trial.isAtLeast(hero.level, giftLevel) && !trial.isNegative(hero.luck)
           && trial.happens(trial.context().seen.isEmpty() ? odds : Chance::exactly(odds.most));
}

void giveArtifact(Trial& trial, Range value)
{
    State& hero = trial.hero;
    trial.say(MessageKind::Gift, hero.god());
    if (const auto gifts = hero.gifts.most == 0 ? possibleGifts(hero, value.most) : QList<const Artifact*>();
        gifts.size() == 1) {
        hero.artifactsNamed |= gifts.first()->bit; // it is this one, or this one had been made
    }
    hero.gifts = hero.gifts + 1;
    hero.artifactsMade = hero.artifactsMade + 1;
    rollTimeout(hero, TimeoutCause::Gift);
    trial.end(Effect::Gift);
}

void raiseLuck(Trial& trial, Range value)
{
    State& hero = trial.hero;
    Range risen{1, 0};
    Range unmoved{1, 0};
    for (qint64 luck = hero.luck.least; luck <= hero.luck.most; ++luck) {
        const Range after = value.mapped([&](qint64 each) { return luckAfter(luck, each, hero.version); });
        risen = risen | (after & Range::atLeast(luck + 1));
        unmoved = unmoved | (after & Range::exactly(luck));
    }
    const bool rose = unmoved.isEmpty() || (!risen.isEmpty() && trial.guess());
    hero.changeLuck(rose ? 1 : 0); // so that drift is counted from here
    hero.luck = rose ? risen : unmoved;
    if (rose) {
        trial.say(MessageKind::Clover);
    } else {
        echo(trial, MessageKind::Silence);
    }
    trial.end(Effect::Luck);
}

/// The whole value goes to the first thing that is owed; nothing carries over to the next.
void offerToOwnGod(Trial& trial, Range value)
{
    State& hero = trial.hero;
    const auto mendLuck = [&](bool settled) {
        hero.luck = hero.luck.mapped([=](qint64 luck) { return luck >= 0 ? luck : settled ? 0 : luck + 1; });
    };
    consume(trial);
    if (trial.isAtLeast(hero.anger, 1)) {
        Range paid = value.mapped([&](qint64 each) { return angerPaid(each, hero.alignment); });
        if (!trial.isAtLeast(paid, 1)) {
            trial.say(MessageKind::Inadequate);
            trial.end(Effect::Inadequate);
            return;
        }
        hero.anger = (hero.anger - paid).clamped(0, Range::endless);
        const bool calmed = !trial.isAtLeast(hero.anger, 1);
        mendLuck(calmed);
        trial.say(calmed ? MessageKind::Mollified : MessageKind::SlightlyMollified, hero.god());
        trial.end(Effect::Anger);
    } else if (trial.isNegative(hero.record)) {
        hero.record = (hero.record + value.mapped(recordPaid)).clamped(-Range::endless, 0);
        trial.say(MessageKind::PartlyAbsolved);
        trial.end(Effect::Record);
    } else if (!trial.timeoutIsAtMost(0)) {
        hero.timeout.lower(value.mapped([&](qint64 each) { return timeoutPaid(each, hero.alignment); }));
        const bool ended = trial.timeoutIsAtMost(0);
        mendLuck(ended);
        trial.say(ended ? MessageKind::Reconciled : MessageKind::Hopeful);
        trial.end(Effect::Timeout);
    } else if (bringsGift(trial, value)) {
        giveArtifact(trial, value);
    } else {
        raiseLuck(trial, value);
    }
}

} // namespace

void sacrifice(Trial& trial, const Offering& offering)
{
    State& hero = trial.hero;
    Appraisal& worth = trial.outcome.appraisal.emplace(worthIn(trial, offering));
    if (hero.place.altar == Altar::None) {
        refuse(trial, Refusal::NoAltar, Effect::NoAltar);
        return;
    }
    if (std::holds_alternative<Gold>(offering) || std::holds_alternative<Food>(offering)
        || heardRefusal(trial, Refusal::NotAnOffering)) {
        refuse(trial, Refusal::NotAnOffering, Effect::Refused);
        return;
    }
    switch (worth.nature) {
    case OfferingKind::RealAmulet:
    case OfferingKind::UnknownFake:
    case OfferingKind::KnownFake: offerAmulet(trial, worth.nature); return;
    case OfferingKind::Rider: refuse(trial, Refusal::Rider, Effect::RiderRevives); return;
    case OfferingKind::OwnRace: offerKin(trial); return;
    case OfferingKind::Pet:
        trial.say(MessageKind::Loyalty);
        hero.changeRecord(-3);
        insult(trial);
        return;
    case OfferingKind::Unicorn:
        if (worth.unicorn && altarOf(*worth.unicorn) == hero.place.altar) {
            trial.say({MessageKind::UnicornInsult, static_cast<int>(*worth.unicorn)});
            insult(trial);
            return;
        }
        weighUnicorn(trial, worth);
        break;
    default: break;
    }
    if (worth.nature == OfferingKind::Worthless || !trial.isAtLeast(worth.value, 1)) {
        refuse(trial, Refusal::TooOld, Effect::Refused);
    } else if (hero.onOwnAltar()) {
        offerToOwnGod(trial, worth.value);
    } else {
        offerToRival(trial);
    }
}

} // namespace yendor::piety::nethack
