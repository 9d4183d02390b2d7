#include "core/words/piety/nethackwords.h"

#include "core/common/versionname.h"
#include "core/piety/rules/nethack/rates.h"
#include "core/piety/rules/prayer.h"
#include "core/words/format.h"

namespace yendor::piety::words {
namespace {

QString netHackSource(const State& hero, const QString& place)
{
    return Text::tr("Source: NetHack %1, %2.").arg(keyOf(hero.version), place);
}

QString netHackPayment(Effect effect, const State& hero, Range value)
{
    const bool chaotic = hero.alignment == Alignment::Chaotic;
    const QString worth = format::range(value);
    switch (effect) {
    case Effect::Inadequate:
    case Effect::Anger:
        return Text::tr("With an angry god, anger falls by %1 × %2 ÷ 24, rounded down.")
            .arg(worth)
            .arg(chaotic ? 2 : 3);
    case Effect::Record:
        return Text::tr("With a negative record, it rises by the value, %1, by 24 at most and up to 0.").arg(worth);
    case Effect::Timeout:
        return Text::tr("With timeout left, it falls by %1 × %2 ÷ 24, down to 0. Nothing carries over.")
            .arg(worth)
            .arg(chaotic ? 500 : 300);
    case Effect::Luck:
        return Text::
            tr("With nothing owed and no gift, luck rises by %1 × 10 ÷ 48, rounded down; in 5.0.0 not above the value.")
                .arg(worth);
    case Effect::Gift:
        return Text::
            tr("With nothing owed, from level 3 and base luck 0, a gift has chance 1 in %1 + 2 × gifts × artifacts.")
                .arg(nethack::giftOdds(0, 0, hero.version));
    case Effect::AltarConverted: return Text::tr("The altar converts with chance (level + 2) ÷ (level + 8).");
    default: return wordsFor(effect, hero.version).sentence;
    }
}

} // namespace

QString gameTitle(GameVersions versions)
{
    if (const auto only = versions.only()) {
        return versionName(*only);
    }
    QStringList numbers;
    std::ranges::transform(versions.values(), std::back_inserter(numbers), keyOf<GameVersion>);
    return versions == netHackPrayerVersions ? Text::tr("NetHack")
                                             : Text::tr("NetHack %1").arg(numbers.join(Text::tr(" or ")));
}

EffectWords wordsFor(Effect effect, GameVersion version)
{
    EffectWords words = wordsFor(effect);
    const auto saying = [&](const QString& sentence) { return EffectWords{words.name, sentence, words.tone}; };
    switch (isNetHack(version) ? effect : Effect::None) {
    case Effect::Refused: return saying(Text::tr("Nothing happens: only a fresh corpse is worth anything."));
    case Effect::Disgrace:
        return saying(Text::tr("The game ends: on Moloch's altar in your death, and on another god's in disgrace."));
    case Effect::OwnRaceWelcome:
        return saying(
            Text::tr("Your own race raises your alignment. On a chaotic altar or Moloch's, it summons a demon."));
    case Effect::Desecration: return saying(Text::tr("It desecrates a high altar: you are smitten."));
    case Effect::Rejection: return saying(Text::tr("It is rejected, your own god is outraged, and you lose 2 Wisdom."));
    case Effect::HeroConverted:
        return saying(Text::tr(
            "You are converted to another god, for good. Before your quest is done, that can bar you from winning."));
    case Effect::AltarUnchanged: return saying(Text::tr("The altar stays as it is, and you lose 1 luck."));
    case Effect::Record: return saying(Text::tr("It goes to your negative alignment."));
    case Effect::Timeout: return saying(Text::tr("It goes to the prayer timeout."));
    case Effect::BadStanding:
        return saying(Text::tr("Your god is angry, or your Luck or alignment is bad, so you are punished."));
    case Effect::ForeignPrayer: return saying(Text::tr("Another god's altar gives no help, and costs 1 alignment."));
    case Effect::Crowning: return saying(Text::tr("You are crowned, which makes every later timeout far longer."));
    default: return words;
    }
}

Advice netHackStanding(const State& hero)
{
    const QString god = hero.god().name();
    const QString figures = Text::tr("Timeout %1 · base luck %2 · alignment %3 · gifts %4")
                                .arg(format::range(hero.timeout.bounds()), format::range(hero.luck),
                                     format::range(hero.record), format::range(hero.gifts));
    if (hero.anger.least > 0) {
        return {Tone::Danger, Text::tr("%1 is angry: anger is %2.").arg(god, format::range(hero.anger)), {figures}};
    }
    return {
        Tone::Neutral,
        (hero.anger.most == 0 ? Text::tr("%1 is not angry.") : Text::tr("%1 may be angry. An offering would show it."))
            .arg(god),
        {figures}};
}

QStringList netHackRowWorking(const State& before, const Row& row, const RowResult& result)
{
    const auto figures = [](const QString& when, Range anger, Range luck, Range record, Range timeout) {
        return Text::tr("%1: anger %2, base luck %3, record %4, timeout %5.")
            .arg(when, format::range(anger), format::range(luck), format::range(record), format::range(timeout));
    };
    QStringList lines{eventText(row.event, before.pantheon) + u'.',
                      figures(Text::tr("Before"), before.anger, before.luck, before.record, before.timeout.bounds())};
    const Range value = result.appraisal ? result.appraisal->value : Range::exactly(0);
    if (value.isExact() && value.least > 0) {
        lines << Text::tr("Value %1: a fresh corpse's difficulty + 1, with 3 more for a unicorn and 1 for the undead.")
                     .arg(value.least);
    }
    for (const EffectOdds& odds : result.effects) {
        lines << netHackPayment(odds.effect, before, value);
    }
    for (const Message& message : row.seen) {
        lines << Text::tr("%1 → %2").arg(wording(message), meaning(message, before.version));
    }
    lines << figures(Text::tr("After"), result.anger, result.luck, result.record, result.timeout)
          << Text::tr("Between rows, kills may raise the record up to its cap, the timeout runs down and luck drifts.")
          << netHackSource(before, "pray.c");
    lines.removeAll(QString());
    return lines;
}

void warnOfCrowning(Advice& advice, const PrayerVerdict& verdict)
{
    // With luck unknown any prayer might crown, which is no news.
    if (const Chance crowning = verdict.outlook.crowning;
        crowning.most >= slightChance && verdict.hero.luck.least > 0) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.details << Text::tr("It may crown you (%1), and then you wait about 1,000 turns more between prayers.")
                              .arg(chanceText(crowning));
    }
}

QStringList netHackRewards(const PrayerVerdict& verdict)
{
    const PrayerOutlook& outlook = verdict.outlook;
    QStringList parts;
    if (outlook.favour.isCertain()) {
        parts << Text::tr("You earn a favour.");
    } else if (outlook.favour.isPossible()) {
        parts << (outlook.favour.least < slightChance
                      ? Text::tr("You may earn a favour.")
                      : Text::tr("The chance of a favour is %1.").arg(chanceText(outlook.favour)));
    }
    if (outlook.crowning.isPossible()) {
        parts << Text::tr("The chance of a crowning is %1.").arg(chanceText(outlook.crowning));
    }
    return parts;
}

QStringList netHackPrayerWorking(const PrayerVerdict& verdict)
{
    const State& hero = verdict.hero;
    const qint64 limit = toleratedTimeout(verdict.outlook.trouble);
    return {
        Text::tr("Prayer with %1 is safe if the timeout is at most %2, your god is not angry, Luck and alignment are "
                 "not negative, and you are neither in Gehennom nor on another god's altar.")
            .arg(troubleName(verdict.outlook.trouble).toLower())
            .arg(limit),
        Text::tr("The timeout is now %1. The chance that it is at most %2 is %3.")
            .arg(format::range(hero.timeout.bounds()), format::number(limit),
                 chanceText(verdict.outlook.timeoutLowEnough)),
        Text::tr("A prayer rolls rnz(350), plus rnz(1000) for being crowned and again after the Wizard's death or the "
                 "invocation. A gift rolls rnz(300 + 50 × artifacts). Wrath rolls rnz(300); 5.0.0 keeps a longer "
                 "timeout, after adding rnz(250) for a prayer too soon."),
        Text::tr("Help is a grade from 1 to Luck + 2, or + 3 on an altar and + 4 in a temple; Luck is %1. Grade 1 "
                 "fixes the worst major trouble, 3 the worst of any kind, and 4, which needs an altar, all. A record "
                 "under 4 gets grade 1 at best, and a record of 0 perhaps nothing.")
            .arg(format::range(hero.totalLuck())),
        Text::tr("Grade 5 earns a favour, and so does no trouble with a record of 14. With a record of 20, a favour is "
                 "a crowning 1 time in 8 at Luck 10 or 11, and 2 in 9 above that."),
        netHackSource(hero, "pray.c, can_pray(), pleased() and angrygods()"),
    };
}

} // namespace yendor::piety::words
