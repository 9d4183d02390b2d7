#include "core/words/piety/ledgeradvice.h"

#include "core/piety/model/standing.h"
#include "core/piety/plan/planverdict.h"
#include "core/piety/rules/fiqhack/rates.h"
#include "core/words/format.h"
#include "core/words/piety/nethackadvice.h"
#include "core/words/piety/nethackwords.h"
#include "core/words/piety/prayerdetails.h"

#include <cmath>

namespace yendor::piety::words {
namespace {

QString distanceText(const QString& at, Range left, const QString& whenReached)
{
    if (left.most == 0) {
        return Text::tr("%1: %2").arg(at, whenReached);
    }
    return left.hasMost() ? Text::tr("%1: %2 to go").arg(at, format::range(left)) : at;
}

QString giftDueText(const State& hero, Rules rules)
{
    if (rules == Rules::Game && hero.level.most < giftLevel) {
        return Text::tr("withheld until level %1").arg(giftLevel);
    }
    return rules == Rules::Game && hero.luck.most < 0 ? Text::tr("withheld while luck is negative")
                                                      : Text::tr("due with the next offering that adds piety");
}

QString insultCause(const Appraisal& worth)
{
    switch (worth.nature) {
    case OfferingKind::Pet: return Text::tr("It was your pet.");
    case OfferingKind::OneCoin: return Text::tr("One coin is too little.");
    case OfferingKind::KnownFake: return Text::tr("You know that it is a fake.");
    case OfferingKind::Unicorn: return Text::tr("The unicorn has the altar's own alignment.");
    default: return {};
    }
}

QString risksText(const RowResult& result)
{
    QStringList risks;
    if (result.smiting.isPossible()) {
        risks << Text::tr("Chance of being smitten, which can kill: %1.").arg(chanceText(result.smiting));
    } else if (toneOf(result) == Tone::Danger && !result.bareHanded) {
        risks << Text::tr("You cannot be smitten for it.");
    }
    if (result.severity) {
        risks << wrathText(*result.severity);
    }
    if (result.minion.isPossible()) {
        risks << Text::tr("Chance of a hostile minion: %1.").arg(chanceText(result.minion));
    }
    return risks.join(u' ');
}

/// "1 chance in 10", "a 62.5% chance", "some chance"
QString oddsText(Chance chance)
{
    const double oneIn = chance.least > 0 ? 1 / chance.least : 0;
    return !chance.isExact() || oneIn == 0                       ? Text::tr("some chance")
           : oneIn > 2 && std::abs(oneIn - qRound(oneIn)) < 0.01 ? Text::tr("1 chance in %1").arg(qRound(oneIn))
                                                                 : Text::tr("a chance of %1").arg(chanceText(chance));
}

/// For a row that can go more than one way.
QString waysText(const RowResult& result, GameVersion version)
{
    const auto oddsOf = [&](Effect effect) {
        return oddsText(std::ranges::find(result.effects, effect, &EffectOdds::effect)->chance);
    };
    const auto toneOfWay = [](const EffectOdds& odds) { return wordsFor(odds.effect).tone; };
    if (const EffectOdds worst = std::ranges::max(result.effects, {}, toneOfWay); toneOfWay(worst) == Tone::Danger) {
        return Text::tr("There is %1 that it goes badly. %2")
            .arg(oddsText(worst.chance), wordsFor(worst.effect, version).sentence);
    }
    if (result.mayBe(Effect::AltarConverted)) {
        return Text::tr("It has %1 of converting the altar.").arg(oddsOf(Effect::AltarConverted));
    }
    if (result.mayBe(Effect::Anger) || result.mayBe(Effect::Record) || result.mayBe(Effect::Timeout)) {
        return debtsFirstText(result.mayBe(Effect::Gift));
    }
    if (result.mayBe(Effect::Gift)) {
        return result.mayBe(Effect::Luck)
                   ? Text::tr("It goes to your luck, with %1 of a gift.").arg(oddsOf(Effect::Gift))
                   : Text::tr("It may bring the gift.");
    }
    return result.mayBe(Effect::Crowning) ? Text::tr("The prayer is safe, and it may crown you.")
                                          : Text::tr("The game's reply will show what it does.");
}

QString paymentWorking(Effect effect, Range value)
{
    const auto paid = [&](qint64 rate) {
        return format::range(value.mapped([=](qint64 each) { return fiqhack::paidOff(each, rate); }));
    };
    const QString worth = format::range(value);
    switch (effect) {
    case Effect::Anger: return Text::tr("With negative piety, piety rises by the value, %1.").arg(worth);
    case Effect::Record:
        return Text::tr("With a negative record, it rises by %1 ÷ %2 = %3, up to 0.")
            .arg(worth, format::number(fiqhack::valuePerRecord), paid(fiqhack::valuePerRecord));
    case Effect::Timeout:
        return Text::tr("With timeout left, it falls by %1 ÷ %2 = %3, down to 0. Nothing carries over to piety.")
            .arg(worth, format::number(fiqhack::valuePerTurn), paid(fiqhack::valuePerTurn));
    case Effect::Piety: return Text::tr("With nothing owed, piety rises by the value, %1, and luck by 1.").arg(worth);
    case Effect::Gift:
        return Text::tr("A gift comes at 10,000 × 2^gifts, and sets piety to %1.").arg(format::number(pietyAfterGift));
    case Effect::AltarConverted:
        return Text::tr("The altar converts with chance %1 ÷ %2.").arg(worth, format::number(fiqhack::sureConversion));
    default: return wordsFor(effect).sentence;
    }
}

} // namespace

Advice standingAdvice(const State& hero, Rules rules)
{
    if (!hero.traits().hasPiety) {
        return netHackStanding(hero);
    }
    const QString sentence = bandSentence(hero.piety, hero.god(), rules);
    const QString piety =
        hero.piety == Range{}
            ? Text::tr("Piety is unknown until %1 shows it, at an altar or by enlightenment.").arg(hero.god().name())
            : Text::tr("Piety is %1.").arg(format::range(hero.piety));
    QStringList goals{
        hero.gifts.isExact()
            ? distanceText(Text::tr("Gift %1 at %2")
                               .arg(format::number(hero.gifts.least + 1), format::range(hero.nextGiftAtOrBeyond())),
                           lacking(hero.piety, hero.nextGiftAt()), giftDueText(hero, rules))
            : Text::tr("Next gift at %1, since the number of your gifts is in doubt")
                  .arg(format::range(hero.nextGiftAtOrBeyond()))};
    if (!hero.crowned) {
        const bool recordLacks = rules == Rules::Game && hero.record.least < crownRecord;
        goals << distanceText(Text::tr("Crowning at %1").arg(format::number(crownPiety)),
                              lacking(hero.piety, Range::exactly(crownPiety)),
                              recordLacks ? Text::tr("a safe prayer with a record of %1 brings it").arg(crownRecord)
                                          : Text::tr("a safe prayer can bring it"));
    }
    return {hero.piety.most < 0 ? Tone::Danger : Tone::Neutral,
            sentence.isEmpty() ? piety : sentence + u' ' + piety,
            {goals.join(" · ")}};
}

Advice giftAdvice(const GiftVerdict& verdict, Rules rules)
{
    using enum GiftVerdict::Status;
    const State& hero = verdict.hero;
    const QString god = hero.god().name();
    const QString sentence = bandSentence(hero.piety, hero.god(), rules);
    const QString piety = Text::tr("Piety is %1.").arg(format::range(hero.piety));
    const QString standing = hero.piety.isExact() || sentence.isEmpty() ? piety : sentence;
    switch (verdict.status) {
    case PietyUnknown:
        return {Tone::Neutral,
                Text::tr("Not known yet"),
                {Text::tr("An offering at your own altar shows your piety, and so does enlightenment.")}};
    case GiftsUnknown:
        return {
            Tone::Neutral,
            verdict.lacking.least > 0 ? Text::tr("At least %1 to go").arg(format::number(verdict.lacking.least))
                                      : Text::tr("It may be due"),
            {standing, Text::tr("It depends on the gifts that you have had. Paste your history: Ctrl-X and then h.")}};
    case Angry: return {Tone::Danger, Text::tr("%1 is angry").arg(format::capitalised(god)), {standing}};
    case LevelTooLow: return {Tone::Warning, Text::tr("Due at level %1").arg(giftLevel), {standing}};
    case LuckTooLow: return {Tone::Warning, Text::tr("Due once your luck is mended"), {standing}};
    case Due:
        return {Tone::Good,
                verdict.owes ? Text::tr("Due once your debts are paid") : Text::tr("Due with your next offering"),
                {standing}};
    case ByChance: return nextGiftAdvice(Knowledge(hero));
    case Lacking: break;
    }
    return {Tone::Neutral,
            (verdict.lacking.isExact() ? Text::tr("%1 to go") : Text::tr("At most %1 to go"))
                .arg(format::number(verdict.lacking.most)),
            {standing}};
}

Advice previewAdvice(const State& before, const Row& row, const RowResult& result)
{
    Advice advice{toneOf(result), result.effects.size() > 1
                                      ? waysText(result, before.version)
                                      : wordsFor(result.effects.first().effect, before.version).sentence};
    if (result.bareHanded) {
        advice.details << std::exchange(advice.headline, Text::tr("Without gloves, this corpse turns you to stone."));
    }
    QStringList notes;
    if (result.appraisal && result.mayBe(Effect::Insult)) {
        notes << insultCause(*result.appraisal);
    } else if (result.appraisal && result.mayBe(Effect::HeroConverted)) {
        notes << (result.appraisal->unicorn == before.alignment
                      ? Text::tr("A unicorn of your own alignment turns your alignment negative.")
                      : Text::tr("That follows any offering to another god while your alignment is negative."));
    } else if (const auto value = result.appraisal.value_or(Appraisal()).welcomeValue(before.alignment)) {
        notes << Text::tr("It is worth %1.").arg(format::number(*value));
    }
    notes << withheldText(result) << risksText(result);
    notes.removeAll(QString());
    advice.details << notes.join(u' ');
    if (result.conflict) {
        advice.details << Text::tr("The ledger did not expect this message, and will trust it over what came before.");
    }
    if (advice.headline.isEmpty()) {
        advice.headline = row.seen.isEmpty() ? eventText(row.event, before.pantheon) + u'.'
                                             : meaning(row.seen.first(), before.version);
    }
    return advice;
}

Advice entryAdvice(const EntryPreview& preview)
{
    Advice advice = previewAdvice(preview.before, preview.row, preview.result);
    const auto* offer = std::get_if<Offer>(&preview.row.event);
    if (offer && preview.result.effects.size() == 1 && preview.result.mayBe(Effect::Refused)) {
        advice.headline = refusalText(offer->offering);
    }
    if (preview.assumesOwnAltar) {
        advice.details << Text::tr("That is on your own god's altar. If this is another's, say so on the Planner.");
    }
    return advice;
}

QString refusalText(const Offering& offering)
{
    const auto* corpse = std::get_if<Corpse>(&offering);
    if (!corpse || corpse->age <= freshTurns) {
        return Text::tr("It is worth nothing, and is refused.");
    }
    return Text::tr("It is refused: at %1 it is too old, by %2.")
        .arg(format::turns(*corpse->age), format::number(*corpse->age - freshTurns));
}

Advice offeringNote(const Offering& offering, const Appraisal& worth, const State& hero)
{
    const Alignment alignment = hero.alignment;
    const auto as = [&](Effect effect) {
        return Advice{wordsFor(effect).tone, wordsFor(effect, hero.version).sentence};
    };
    if (isUndecided(offering, hero)) {
        return {Tone::Warning, worth.unicorn
                                   ? Text::tr("Never offer it if you are %1.").arg(keyOf(*worth.unicorn))
                                   : Text::tr("If this is your own race, it outrages a god who is not chaotic.")};
    }
    switch (worth.nature) {
    case OfferingKind::Worthless: return as(Effect::Refused);
    case OfferingKind::Rider: return as(Effect::RiderRevives);
    case OfferingKind::UnknownFake: return as(Effect::FakeExposed);
    case OfferingKind::RealAmulet: return {Tone::Neutral, Text::tr("Only a high altar on the Astral Plane takes it.")};
    case OfferingKind::OwnRace:
        return as(alignment == Alignment::Chaotic ? Effect::OwnRaceWelcome : Effect::OwnRaceOffends);
    case OfferingKind::KnownFake:
    case OfferingKind::OneCoin:
    case OfferingKind::Pet: return {Tone::Danger, insultCause(worth) + u' ' + wordsFor(Effect::Insult).sentence};
    case OfferingKind::Unicorn:
        return worth.unicorn == alignment
                   ? Advice{Tone::Danger, Text::tr("Never offer it: it has your own alignment.")}
                   : Advice{Tone::Good,
                            Text::tr("Also raises your alignment by %1, on your own altar.").arg(fiqhack::recordBonus)};
    case OfferingKind::Ordinary: break;
    }
    return worth.petrifies ? Advice{Tone::Warning, Text::tr("Turns you to stone unless you wear gloves.")} : Advice{};
}

QString debtsFirstText(bool mayBringGift)
{
    return Text::tr("Anger, bad alignment and prayer timeout are paid off first. %1")
        .arg(mayBringGift ? Text::tr("With none of those, it may bring a gift.")
                          : Text::tr("The reply will show which you have."));
}

Tone toneOf(const RowResult& result)
{
    Tone tone = result.bareHanded                                                       ? Tone::Danger
                : result.minion.isPossible() || result.levelTooLow || result.luckTooLow ? Tone::Warning
                                                                                        : Tone::Neutral;
    for (const EffectOdds& odds : result.effects) {
        const Tone each = wordsFor(odds.effect).tone;
        tone = each == Tone::Good && result.effects.size() > 1 ? tone : std::max(tone, each);
    }
    return tone;
}

QString withheldText(const RowResult& result)
{
    QStringList reasons;
    if (result.levelTooLow) {
        reasons << Text::tr("you are below level %1").arg(giftLevel);
    }
    if (result.luckTooLow) {
        reasons << Text::tr("your base luck is negative");
    }
    if (reasons.isEmpty()) {
        return {};
    }
    const bool certain = result.effects.size() == 1 && result.piety.least >= result.nextGiftAt.most;
    return (certain ? Text::tr("A gift is due, but withheld: %1.")
                    : Text::tr("A gift that falls due is withheld if %1."))
        .arg(reasons.join(certain ? Text::tr(" and ") : Text::tr(" or ")));
}

QString valueWorking(const Offering& offering, const Appraisal& worth)
{
    if (!worth.value.isExact() || worth.value.least <= 0) {
        return {};
    }
    const QString value = format::number(worth.value.least);
    if (const auto* gold = std::get_if<Gold>(&offering); gold && gold->amount) {
        return Text::tr("Value = %1 gold ÷ %2 = %3.").arg(format::number(*gold->amount)).arg(goldPerValue).arg(value);
    }
    if (const auto* food = std::get_if<Food>(&offering)) {
        const int nutrition = food->kind->nutrition;
        return worth.value.least == nutrition
                   ? Text::tr("Value = its nutrition = %1.").arg(value)
                   : Text::tr("Value = nutrition %1 ÷ %2, for a common or bulky food = %3.")
                         .arg(format::number(nutrition), format::number(nutrition / worth.value.least), value);
    }
    const auto* corpse = std::get_if<Corpse>(&offering);
    if (!corpse) {
        return {};
    }
    const Species& species = *corpse->species;
    QStringList terms;
    if (species.neverStale || corpse->age.value_or(0) <= freshTurns) {
        terms << Text::tr("difficulty %1 + 1").arg(species.difficulty);
    }
    if (species.unicorn) {
        terms << Text::tr("5 for a unicorn");
    }
    const qint64 bonus =
        worth.value.least - appraise(offering, Alignment::Chaotic, std::nullopt, Rules::Game).value.least;
    return Text::tr("Value = 150 × (%1)%2 = %3.")
        .arg(terms.join(" + "), bonus > 0 ? Text::tr(" + %1 for the undead").arg(bonus) : QString(), value);
}

QStringList rowWorking(const State& before, const Row& row, const RowResult& result, Rules rules)
{
    if (!before.traits().hasPiety) {
        return netHackRowWorking(before, row, result);
    }
    const auto figures = [](const QString& when, Range piety, Range luck, Range record, Range timeout) {
        return Text::tr("%1: piety %2, base luck %3, record %4, timeout %5.")
            .arg(when, format::range(piety), format::range(luck), format::range(record), format::range(timeout));
    };
    QStringList lines{eventText(row.event, before.pantheon) + u'.',
                      figures(Text::tr("Before"), before.piety, before.luck, before.record, before.timeout.bounds())};
    if (const auto* offer = std::get_if<Offer>(&row.event); offer && result.appraisal) {
        lines << valueWorking(offer->offering, *result.appraisal);
    }
    for (const EffectOdds& odds : result.effects) {
        lines << paymentWorking(odds.effect, result.appraisal ? result.appraisal->value : Range{});
    }
    lines << withheldText(result);
    for (const Message& message : row.seen) {
        lines << Text::tr("%1 → %2").arg(wording(message, rules), meaning(message, GameVersion::FiqHack));
    }
    lines << figures(Text::tr("After"), result.piety, result.luck, result.record, result.timeout)
          << Text::tr("Between rows, kills may raise the record up to its cap. All else is taken to change only by the "
                      "rules: the timeout runs down and luck drifts.")
          << sourceLine(rules, "pray.c");
    lines.removeAll(QString());
    return lines;
}

} // namespace yendor::piety::words
