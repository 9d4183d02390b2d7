#include "core/words/piety/words.h"

#include "core/common/overloaded.h"
#include "core/piety/model/incident.h"
#include "core/piety/model/standing.h"
#include "core/words/format.h"

namespace yendor::piety::words {
namespace {

QString changeText(Change change)
{
    const QStringList choices = attributeChoices(change.attribute);
    const QString value = choices.isEmpty() ? format::number(change.value)
                                            : choices.value(change.value - allowedValues(change.attribute).least);
    return Text::tr("%1: %2").arg(attributeName(change.attribute), value);
}

} // namespace

Link plannerLink(Goal goal)
{
    return {pages::planner, keyOf(goal)};
}

Link linkNamed(const QString& name)
{
    const auto goal = fromKey<Goal>(name);
    const auto table = fromKey<Table>(name);
    return goal ? plannerLink(*goal) : table ? tableLink(*table) : Link{"piety." + name};
}

Link tableLink(Table table, const QString& search)
{
    return {pages::tables, keyOf(table) + u'/' + search};
}

QString chanceText(Chance chance)
{
    QString least = format::percent(chance.least);
    QString most = format::percent(chance.most);
    if (chance.isExact() || least == most || chance.least >= 1 - slightChance) {
        return least;
    }
    if (chance.most < slightChance) {
        return most;
    }
    if (chance.most >= 1 - slightChance) {
        return chance.least >= slightChance ? Text::tr("at least %1").arg(least) : Text::tr("unknown");
    }
    return chance.least >= slightChance ? Text::tr("%1 to %2").arg(least, most) : Text::tr("at most %1").arg(most);
}

QString offeringName(const Offering& offering)
{
    return std::visit(Overloaded{
                          [](Something) { return Text::tr("something unknown"); },
                          [](Gold gold) {
                              return gold.amount ? Text::tr("%1 gold").arg(format::number(*gold.amount))
                                                 : Text::tr("gold");
                          },
                          [](Food food) { return food.kind->name; },
                          [](const Corpse& corpse) { return Text::tr("%1 corpse").arg(corpse.name()); },
                          [](FakeAmulet fake) {
                              return fake.known ? Text::tr("fake Amulet, known to be fake")
                                                : Text::tr("fake Amulet, taken for the real one");
                          },
                          [](RealAmulet) { return Text::tr("Amulet of Yendor"); },
                      },
                      offering);
}

QString offeringText(const Offering& offering)
{
    QStringList notes;
    if (const auto* corpse = std::get_if<Corpse>(&offering)) {
        if (corpse->pet) {
            notes << Text::tr("pet");
        }
        if (corpse->partlyEaten) {
            notes << Text::tr("partly eaten");
        }
        if (corpse->age > freshTurns) {
            notes << Text::tr("%1 old").arg(format::turns(*corpse->age));
        }
    }
    return offeringName(offering) + (notes.isEmpty() ? QString() : " (" + notes.join(", ") + u')');
}

QString eventText(const Event& event, Role pantheon)
{
    return std::visit(Overloaded{
                          [](const Offer& offer) { return Text::tr("Offer %1").arg(offeringText(offer.offering)); },
                          [](Pray pray) {
                              return pray.trouble ? Text::tr("Pray with %1").arg(troubleName(pray.trouble).toLower())
                                                  : Text::tr("Pray");
                          },
                          [](KillPet kill) {
                              return kill.how == PetDeath::Direct ? Text::tr("Kill a pet")
                                                                  : Text::tr("Kill a pet by swapping places");
                          },
                          [](Wait wait) {
                              return wait.turns > 0 ? Text::tr("Wait %1").arg(format::turns(wait.turns))
                                                    : Text::tr("Note the turn");
                          },
                          [](Wish) { return Text::tr("Wish"); },
                          [](Change change) { return changeText(change); },
                          [&](Move move) { return Text::tr("Now %1").arg(placeText(move.place, pantheon)); },
                          [](Notice) { return Text::tr("See a message"); },
                          [](Helm) { return Text::tr("Change sides by a helm"); },
                          [](Gap) { return Text::tr("Play unrecorded"); },
                      },
                      event);
}

QString attributeName(Attribute attribute)
{
    switch (attribute) {
    case Attribute::Level: return Text::tr("Level");
    case Attribute::Luck: return Text::tr("Base luck");
    case Attribute::Record: return Text::tr("Alignment record");
    case Attribute::Piety: return Text::tr("Piety");
    case Attribute::Timeout: return Text::tr("Prayer timeout");
    case Attribute::Gifts: return Text::tr("Gifts");
    case Attribute::LuckItem: return Text::tr("Luckstone");
    case Attribute::RestingLuck: return Text::tr("Date");
    case Attribute::Crowned: return Text::tr("Crowned");
    case Attribute::Demigod: return Text::tr("Wizard killed or invocation done");
    case Attribute::CarriesAmulet: return Text::tr("Carrying the Amulet");
    case Attribute::Gloves: return Text::tr("Gloves");
    case Attribute::Anger: return Text::tr("God's anger");
    case Attribute::Artifacts: return Text::tr("Artifacts made");
    case Attribute::Mitre: break;
    }
    return Text::tr("Mitre of Holiness worn");
}

QStringList attributeChoices(Attribute attribute)
{
    if (attribute == Attribute::LuckItem) {
        return keysOf<LuckItem>();
    }
    if (attribute == Attribute::RestingLuck) {
        return {Text::tr("Friday the 13th"), Text::tr("ordinary"), Text::tr("full moon")};
    }
    return isYesOrNo(attribute) ? QStringList{Text::tr("no"), Text::tr("yes")} : QStringList();
}

QString troubleName(std::optional<Trouble> trouble)
{
    return !trouble                    ? Text::tr("Trouble unknown")
           : trouble == Trouble::None  ? Text::tr("No trouble")
           : trouble == Trouble::Minor ? Text::tr("Minor trouble")
                                       : Text::tr("Major trouble");
}

QString altarName(Altar altar, Role pantheon)
{
    return altar == Altar::None ? Text::tr("no altar")
                                : Text::tr("%1 (%2)").arg(God{pantheon, alignmentOf(altar)}.name(), keyOf(altar));
}

QString placeText(Place place, Role pantheon)
{
    const QString kind = place.high     ? Text::tr("high altar")
                         : place.temple ? Text::tr("temple altar")
                                        : Text::tr("altar");
    const QString where = place.altar == Altar::None ? Text::tr("off any altar")
                          : place.own                ? Text::tr("on your own %1").arg(kind)
                                      : Text::tr("on the %1 of %2").arg(kind, altarName(place.altar, pantheon));
    const QString sure = place.mayHaveLeft ? Text::tr("perhaps still %1").arg(where) : where;
    if (place.mayBeGehennom) {
        return Text::tr("%1, perhaps in Gehennom").arg(where);
    }
    return place.gehennom ? Text::tr("%1 in Gehennom").arg(sure) : sure;
}

QString placeText(const Knowledge& now)
{
    QStringList places;
    for (const World& world : now.worlds()) {
        places << placeText(world.state.place, world.state.pantheon);
    }
    places.removeDuplicates();
    return places.join(Text::tr(" or "));
}

QString bandSentence(Range piety, God god, Rules rules)
{
    const Band& band = bandOf(piety.least, rules);
    return band.piety.contains(piety) ? band.sentence(god.name()) : QString();
}

QString messagesText(const Messages& messages, Rules rules)
{
    QStringList telling;
    QStringList routine;
    for (const Message& message : messages) {
        const bool isRoutine = message.kind == MessageKind::Consumed || message.kind == MessageKind::Praying;
        (isRoutine ? routine : telling) << wording(message, rules);
    }
    return (telling.isEmpty() ? routine : telling).join("  ");
}

EffectWords wordsFor(Effect effect)
{
    using enum Tone;
    const auto words = [](Tone tone, const QString& name, const QString& sentence) {
        return EffectWords{name, sentence, tone};
    };
    switch (effect) {
    case Effect::None: break;
    case Effect::NoAltar:
        return words(Warning, Text::tr("no altar"), Text::tr("You are not on an altar, so nothing is offered."));
    case Effect::Refused: return words(Warning, Text::tr("refused"), Text::tr("It is worth nothing, and is refused."));
    case Effect::RiderRevives:
        return words(Danger, Text::tr("Rider revives"), Text::tr("The Rider comes back to life beside you."));
    case Effect::AmuletKept:
        return words(Neutral, Text::tr("nothing"), Text::tr("Nothing happens: this is not the altar for the Amulet."));
    case Effect::FakeExposed:
        return words(Warning, Text::tr("fake exposed"), Text::tr("The fake is exposed, and you lose 1 luck."));
    case Effect::Ascension: return words(Good, Text::tr("ascension"), Text::tr("You ascend."));
    case Effect::Disgrace:
        return words(Danger, Text::tr("disgrace"), Text::tr("The game ends in disgrace: this is another god's altar."));
    case Effect::OwnRaceWelcome:
        return words(Neutral, Text::tr("alignment"), Text::tr("Your own race raises your record, but earns no piety."));
    case Effect::OwnRaceOffends:
        return words(Danger, Text::tr("offence"),
                     Text::tr("Offering your own race outrages your god, and costs 1 Wisdom."));
    case Effect::Insult:
        return words(Danger, Text::tr("insult"), Text::tr("It insults the altar's god, who punishes you."));
    case Effect::Desecration:
        return words(Danger, Text::tr("smitten"), Text::tr("This is another god's high altar: you are smitten."));
    case Effect::Rejection:
        return words(Danger, Text::tr("rejected"),
                     Text::tr("Moloch rejects it, your own god is outraged, and you lose 2 Wisdom."));
    case Effect::HeroConverted:
        return words(Danger, Text::tr("you convert"),
                     Text::tr("You are converted to another god, and lose all piety."));
    case Effect::AltarConverted: return words(Good, Text::tr("altar won"), Text::tr("The altar becomes your god's."));
    case Effect::AltarUnchanged:
        return words(Neutral, Text::tr("altar not won"), Text::tr("The altar stays as it is."));
    case Effect::Anger: return words(Neutral, Text::tr("anger"), Text::tr("It goes to your god's anger."));
    case Effect::Record:
        return words(Neutral, Text::tr("alignment"),
                     Text::tr("It goes to your negative alignment, and adds no piety."));
    case Effect::Timeout:
        return words(Neutral, Text::tr("timeout"), Text::tr("It goes to the prayer timeout, and adds no piety."));
    case Effect::Piety: return words(Neutral, Text::tr("piety"), Text::tr("It all goes to piety."));
    case Effect::Gift: return words(Good, Text::tr("gift"), Text::tr("You are given an artifact."));
    case Effect::GehennomWrath:
        return words(Danger, Text::tr("Moloch's wrath"),
                     Text::tr("No god helps in Gehennom, and Moloch punishes you."));
    case Effect::GehennomSilence:
        return words(Warning, Text::tr("unheard"), Text::tr("No god helps in Gehennom, but Moloch lets it pass."));
    case Effect::TooSoon:
        return words(Danger, Text::tr("too soon"), Text::tr("It is too soon, and your god is angered."));
    case Effect::BadStanding:
        return words(Danger, Text::tr("wrath"), Text::tr("Your Luck, piety or record is bad, so you are punished."));
    case Effect::ForeignPrayer:
        return words(Danger, Text::tr("wrong god"),
                     Text::tr("Another god's altar gives no help, and turns your record negative."));
    case Effect::Answered: return words(Good, Text::tr("answered"), Text::tr("The prayer is safe."));
    case Effect::Crowning:
        return words(Warning, Text::tr("crowning"), Text::tr("You are crowned, which costs all piety above 5,000."));
    case Effect::Inadequate:
        return words(Warning, Text::tr("wasted"), Text::tr("It is too poor to calm your god, and is wasted."));
    case Effect::Luck: return words(Neutral, Text::tr("luck"), Text::tr("No gift comes, and it goes to your luck."));
    case Effect::WrongForm: return words(Danger, Text::tr("wrong form"), Text::tr("You cannot pray in this form."));
    case Effect::Mocked:
        return words(Danger, Text::tr("mocked"), Text::tr("Moloch's altar gives no help, and costs 2 alignment."));
    case Effect::PetPenalty: return words(Warning, Text::tr("penalty"), Text::tr("You are blamed for the death."));
    case Effect::PetForgiven: return words(Neutral, Text::tr("no penalty"), Text::tr("You are not blamed."));
    }
    return {};
}

QString sourceLine(Rules rules, const QString& place)
{
    return (rules == Rules::Game
                ? Text::tr("Source: FIQHack 4.3.1, %1.")
                : Text::tr("Source: the NetHackWiki page \"Piety\"; where it is silent, FIQHack 4.3.1, %1."))
        .arg(place);
}

} // namespace yendor::piety::words
