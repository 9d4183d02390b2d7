#include "core/words/piety/nethackadvice.h"

#include "core/piety/model/corpses.h"
#include "core/piety/model/standing.h"
#include "core/piety/plan/giftforecast.h"
#include "core/piety/plan/planverdict.h"
#include "core/piety/rules/nethack/rates.h"
#include "core/piety/rules/prayer.h"
#include "core/words/format.h"
#include "core/words/piety/ledgeradvice.h"
#include "core/words/piety/offeringnames.h"
#include "core/words/piety/prayerdetails.h"

namespace yendor::piety::words {
namespace {

using nethack::GiftBlock;

QString blockText(GiftBlock block, const State& hero)
{
    switch (block) {
    case GiftBlock::TooPoorForAnger: return Text::tr("No number of them would calm %1.").arg(hero.god().name());
    case GiftBlock::Level: return Text::tr("No gift comes before level %1.").arg(giftLevel);
    case GiftBlock::NoArtifact: return Text::tr("No artifact is left that it could bring.");
    default: return {};
    }
}

QString forecastText(const Knowledge& now, const Corpse& corpse)
{
    const nethack::GiftForecast forecast(now, corpse);
    if (forecast.block() != GiftBlock::None) {
        return blockText(forecast.block(), now.summary());
    }
    const Range half = forecast.offeringsFor(0.5);
    const Range most = forecast.offeringsFor(0.9);
    if (!half.hasLeast() || half.least == Range::endless) {
        return {};
    }
    return most.hasMost()
               ? Text::tr("Half the time a gift comes within %1 such offerings, and 9 times in 10 within %2.")
                     .arg(format::number(half.most), format::number(most.most))
               : Text::tr("An even chance of a gift takes at least %1 such offerings.").arg(format::number(half.least));
}

/// The artifacts that an offering of this value may bring, those that need the least first.
QStringList giftNames(const Knowledge& now, qint64 value)
{
    const State& any = now.worlds().front().state;
    const bool oneVersion =
        std::ranges::all_of(now.worlds(), [&](const World& each) { return each.state.version == any.version; });
    QList<const nethack::Artifact*> gifts;
    for (const World& world : now.worlds()) {
        gifts += nethack::possibleGifts(world.state, value);
    }
    const auto leastValue = [&](const nethack::Artifact* gift) { return oneVersion ? gift->leastValueFor(any) : 0; };
    std::ranges::stable_sort(gifts, {}, leastValue);
    QStringList names;
    for (const nethack::Artifact* gift : std::as_const(gifts)) {
        names << (leastValue(gift) > 1 ? Text::tr("%1 (from value %2)").arg(gift->name).arg(leastValue(gift))
                                       : gift->name);
    }
    names.removeDuplicates();
    return names;
}

} // namespace

QString giftCandidatesText(const Knowledge& now)
{
    const QStringList names = giftNames(now, nethack::mostValue);
    if (const State hero = now.summary(); !names.isEmpty() && hero.god().naming != God::Naming::ByName) {
        return Text::tr("Which artifact comes depends on your role and alignment.");
    }
    return names.isEmpty()     ? QString()
           : names.size() == 1 ? Text::tr("The gift will be %1, unless that exists already.").arg(names.first())
                               : Text::tr("The gift is one of %1.").arg(format::list(names));
}

QString artifactText(const nethack::Artifact& artifact, const State& hero)
{
    const QString source = Text::tr("In NetHack %1: %2").arg(keyOf(hero.version));
    if (!artifact.canBeGift) {
        return source.arg(Text::tr("No offering brings it."));
    }
    if ((hero.artifactsNamed & artifact.bit) != 0) {
        return source.arg(Text::tr("It exists already, so it cannot be a gift."));
    }
    if (hero.god().naming != God::Naming::ByName) {
        return source.arg(Text::tr("It can be a gift. Say your role and alignment to learn if it can be yours."));
    }
    const int least = artifact.leastValueFor(hero);
    const QString need = least > 1 ? Text::tr(" It takes a corpse of value %1 or more.").arg(least) : QString();
    if (nethack::possibleGifts(hero, nethack::mostValue).contains(&artifact)) {
        return source.arg(Text::tr("It can be your next gift.") + need);
    }
    State later = hero;
    later.gifts = later.gifts + 1;
    return source.arg(nethack::giftCandidates(later, nethack::mostValue).contains(&artifact)
                          ? Text::tr("It can be a later gift, but another comes first.") + need
                          : Text::tr("It is not given to a hero of your alignment and race."));
}

Advice nextGiftAdvice(const Knowledge& now)
{
    const State hero = now.summary();
    const QString god = hero.god().name();
    const QString candidates = giftCandidatesText(now);
    if (candidates.isEmpty()) {
        return {Tone::Neutral, Text::tr("No artifact is left to give")};
    }
    if (hero.anger.least > 0) {
        return {Tone::Warning, Text::tr("Not while %1 is angry").arg(god), leastCorpseLines(hero).mid(0, 1)};
    }
    if (hero.level.most < giftLevel) {
        return {Tone::Neutral, Text::tr("Not before level %1").arg(giftLevel), {candidates}};
    }
    Range odds{1, 0};
    for (const World& world : now.worlds()) {
        const State& each = world.state;
        odds = odds | each.gifts.mapped([&](qint64 gifts) {
            return nethack::giftOdds(gifts, each.artifactsMade.least, each.version);
        });
    }
    const bool sure = odds.isExact() && hero.gifts.most == 0;
    const QString first = hero.record.most < 0 ? Text::tr("First mend your alignment.")
                          : hero.timeout.bounds().least > 0
                              ? Text::tr("First pay off the timeout, until you feel reconciled.")
                          : hero.luck.most < 0             ? Text::tr("The first offering only clears your bad luck.")
                          : hero.timeout.bounds().most > 0 ? Text::tr("For each corpse, once the timeout is over.")
                                                           : Text::tr("Any fresh corpse has that chance.");
    return {Tone::Neutral,
            (sure ? Text::tr("1 offering in %1") : Text::tr("1 in %1 at best")).arg(format::number(odds.least)),
            {hero.version == GameVersion::NetHack500 && hero.timeout.bounds().most == 0 && hero.record.least >= 0
                     && hero.luck.least >= 0
                 ? Text::tr("A richer corpse can bring a better artifact.")
                 : first,
             candidates}};
}

Advice corpseAdvice(const Knowledge& now, const Corpse& corpse)
{
    const State hero = now.summary();
    const nethack::OrderStep step = nethack::stepFor(now, corpse);
    const QString name = format::capitalised(offeringName(corpse));
    const Advice note = offeringNote(corpse, nethack::worthTo(hero, corpse), hero);
    if (note.tone == Tone::Danger || isUndecided(corpse, hero) || step.worth.nature == OfferingKind::OwnRace) {
        return {note.tone, Text::tr("%1. %2").arg(name, note.headline)};
    }
    if (step.worth.value.most == 0) {
        return {Tone::Warning, Text::tr("%1 is too old to be worth anything.").arg(name)};
    }
    Advice advice{note.tone,
                  Text::tr("%1 is worth %2.").arg(name, format::range(step.worth.value)),
                  {note.headline, stepText(step), forecastText(now, corpse)}};
    if (const QStringList gifts = giftNames(now, step.worth.value.most);
        !gifts.isEmpty() && hero.god().naming == God::Naming::ByName && gifts != giftNames(now, nethack::mostValue)) {
        advice.details << Text::tr("It is rich enough only for %1.").arg(format::list(gifts));
    }
    if (std::ranges::any_of(now.worlds(), &State::onForeignAltar, &World::state)) {
        advice.tone = std::max(advice.tone, Tone::Warning);
        advice.details.prepend(
            Text::tr("This is for an altar of %1, and you may be on another's.").arg(hero.god().name()));
    }
    advice.details.removeAll(QString());
    return advice;
}

QStringList leastCorpseLines(const State& hero)
{
    State hardest = hero; // a chaotic god is the hardest to calm
    hardest.alignment = hero.supposed.has(Unknown::Alignment) ? Alignment::Chaotic : hero.alignment;
    QList<CorpseRow> table = corpseTable(hardest);
    table.removeIf([](const CorpseRow& row) { return row.value == 0 || !row.note.headline.isEmpty(); });
    std::ranges::stable_sort(table, {}, &CorpseRow::value);
    QStringList lines;
    const auto add = [&](const QString& sentence, const auto& suffices) {
        if (const auto row = std::ranges::find_if(table, suffices); row != table.end()) {
            lines << sentence.arg(row->value).arg(withArticle(row->corpse));
        }
    };
    if (hero.anger.most > 0 && hero.anger != Range::atLeast(0)) {
        add(Text::tr("To calm your god takes a corpse worth %1 or more, such as %2."),
            [](const CorpseRow& row) { return row.anger > 0; });
    }
    if (hero.anger.least > 1) {
        add(Text::tr("One worth %1, such as %2, ends the anger at once."),
            [&](const CorpseRow& row) { return row.anger >= hero.anger.most; });
    }
    if (const qint64 luck = std::clamp<qint64>(hero.luck.most, 0, luckLimits.most - 1);
        hero.luck.least < luckLimits.most) {
        add(Text::tr("A corpse worth %1 or more raises your luck, such as %2."),
            [&](const CorpseRow& row) { return nethack::luckAfter(luck, row.value, hero.version) > luck; });
    }
    return lines;
}

QString stepText(const nethack::OrderStep& step)
{
    switch (step.effects.size() == 1 ? step.effects.first() : Effect::None) {
    case Effect::Inadequate: return wordsFor(Effect::Inadequate).sentence;
    case Effect::Anger: return Text::tr("It goes to your god's anger.");
    case Effect::Record: return Text::tr("It mends your alignment.");
    case Effect::Timeout: return Text::tr("It pays off prayer timeout.");
    case Effect::Luck:
        return step.mayBringGift ? Text::tr("You owe nothing, so it may bring a gift.")
                                 : Text::tr("It goes to your luck.");
    default: break;
    }
    return debtsFirstText(step.mayBringGift);
}

Advice orderAdvice(const nethack::OfferingOrder& order)
{
    if (order.steps.isEmpty()) {
        return {Tone::Neutral,
                order.leftOut.isEmpty() ? Text::tr("Say which corpses you have") : Text::tr("None of these will do"),
                {Text::tr("A corpse must be at most %1 turns old.").arg(freshTurns)}};
    }
    if (order.onWrongAltar) {
        return {Tone::Danger,
                Text::tr("Not on this altar"),
                {Text::tr("On another god's altar, an offering could convert you. Go to your own.")}};
    }
    const QString caveat = order.merit == nethack::Merit::Cautious && order.steps.size() > 1
                               ? Text::tr("The best corpses go first, since it is not known how much you owe.")
                           : order.merit == nethack::Merit::Unproven
                               ? Text::tr("With so many corpses, this order is not proven to waste least.")
                               : QString();
    return {Tone::Neutral,
            (order.steps.size() > 1 ? Text::tr("Offer %1 first") : Text::tr("Offer %1"))
                .arg(withArticle(order.steps.first().corpse)),
            {stepText(order.steps.first()), caveat}};
}

Advice corpseRowAdvice(const CorpseRow& row)
{
    const QString name = format::capitalised(row.name);
    if (row.value == 0) {
        return {row.note.tone, Text::tr("%1. %2").arg(name, row.note.headline)};
    }
    return {
        row.note.tone,
        Text::tr("%1 is worth %2, or %3 of timeout.").arg(name, format::number(row.value), format::turns(row.turns)),
        {row.note.headline}};
}

QList<CorpseRow> corpseTable(const State& hero)
{
    QList<CorpseRow> table;
    for (const nethack::Monster& monster : nethack::allMonsters()) {
        if (hero.traits().hasPiety || !monster.versions.has(hero.version) || !monster.in(hero.version).leavesCorpse) {
            continue;
        }
        const Corpse corpse = corpseNamed(monster.species.name, {hero.version}).value();
        const Appraisal worth = nethack::worthTo(hero, corpse);
        const bool welcome = worth.nature == OfferingKind::Ordinary
                             || (worth.nature == OfferingKind::Unicorn && worth.unicorn != hero.alignment);
        const qint64 value = welcome ? worth.value.least : 0;
        table << CorpseRow{offeringName(corpse),
                           corpse,
                           value,
                           nethack::timeoutPaid(value, hero.alignment),
                           nethack::angerPaid(value, hero.alignment),
                           nethack::luckAfter(0, value, hero.version),
                           offeringNote(corpse, worth, hero)};
    }
    return table;
}

QStringList troubleGuide(std::optional<int> maxHp, const State& hero)
{
    if (hero.traits().hasPiety) {
        return troubleGuide(maxHp);
    }
    const bool oldest = hero.version == GameVersion::NetHack343;
    const QString low = maxHp && (oldest || hero.level.isExact())
                            ? Text::tr("for you, %1 or fewer")
                                  .arg(lowHitPoints(*maxHp, static_cast<int>(hero.level.least), hero.version))
                        : oldest ? Text::tr("5 or fewer, or a seventh of the maximum or less")
                                 : Text::tr("5 or fewer, or from a fifth of the maximum at level 1 to a ninth at 30, "
                                            "counting at most 15 a level");
    return {
        Text::tr("Major: low hit points (%1), Weak or Fainting, stoning, sliming, strangling, sinking in lava, deadly "
                 "illness, %2lycanthropy, being walled in, unusable hands, a cursed blindfold, cursed levitation, or "
                 "being Overtaxed with Strength down by more than 3.")
            .arg(low, oldest ? QString() : Text::tr("a stinking cloud, ")),
        Text::tr(
            "Minor: Hungry, %1 for a time, stunned, confused, hallucinating, wounded legs, a drained attribute, a ball "
            "and chain, anything cursed that you wear, a welded weapon, or a cursed loadstone, luckstone or saddle.")
            .arg(oldest ? Text::tr("blind") : Text::tr("blind or deaf")),
    };
}

} // namespace yendor::piety::words
