#include "core/words/amulet/words.h"

#include "core/words/format.h"

namespace yendor::amulet::words {

Link entryLink(std::optional<Kind> kind)
{
    return {pages::encyclopedia, kind ? keyOf(*kind) : "general"};
}

QString versionNames(const QList<GameVersion>& versions)
{
    QStringList names;
    for (const GameVersion version : versions) {
        names << (names.isEmpty() ? versionName(version) : shortVersionName(version));
    }
    return format::list(names);
}

QString sourceLine(Ruleset ruleset, const QString& source)
{
    const QString line = Text::tr("Source: %1, %2.").arg(versionName(ruleset.version), source);
    return ruleset.followsSpoiler() ? Text::tr("%1 Where the spoiler differs, its figures are used.").arg(line) : line;
}

QString oppositeRulesLine(Ruleset ruleset, const QString& figure)
{
    return (ruleset.followsSpoiler() ? Text::tr("These are the spoiler's rules. The game's give %1.")
                                     : Text::tr("The spoiler's rules would give %1."))
        .arg(figure);
}

QString listName(Kind kind)
{
    switch (kind) {
    case Kind::Yendor: return keyOf(kind);
    case Kind::Eye: return keyOf(kind).section(u' ', 1);
    default: return format::capitalised(shortName(kind));
    }
}

QString effectLine(Kind kind)
{
    switch (kind) {
    case Kind::Change: return Text::tr("Changes your gender, once");
    case Kind::Esp: return Text::tr("Shows minds nearby");
    case Kind::Flying: return Text::tr("Lets you fly");
    case Kind::Guarding: return Text::tr("Improves your armor class");
    case Kind::LifeSaving: return Text::tr("Undoes one death");
    case Kind::MagicalBreathing: return Text::tr("Saves you from drowning");
    case Kind::Reflection: return Text::tr("Bounces rays back");
    case Kind::RestfulSleep: return Text::tr("Puts you to sleep at times");
    case Kind::Strangulation: return Text::tr("Kills you in a few turns");
    case Kind::Unchanging: return Text::tr("Holds your present form");
    case Kind::VersusPoison: return Text::tr("Resists poison");
    case Kind::Imitation: return Text::tr("A worthless copy");
    case Kind::Yendor: return Text::tr("What you came for");
    case Kind::Eye: break;
    }
    return Text::tr("The Wizard's quest artifact");
}

Tone toneOf(Danger danger)
{
    switch (danger) {
    case Danger::Deadly: return Tone::Danger;
    case Danger::Harmful:
    case Danger::Mixed:
    case Danger::Worthless: return Tone::Warning;
    case Danger::Useful: break;
    }
    return Tone::Good;
}

QString dangerName(Danger danger)
{
    switch (danger) {
    case Danger::Deadly: return Text::tr("deadly");
    case Danger::Harmful: return Text::tr("harmful");
    case Danger::Mixed: return Text::tr("has drawbacks");
    case Danger::Useful: return Text::tr("useful");
    case Danger::Worthless: break;
    }
    return Text::tr("worthless");
}

QString curseText(const CurseOdds& odds)
{
    return Text::tr("%1 cursed, %2 uncursed, %3 blessed")
        .arg(format::percent(odds.cursed), format::percent(odds.uncursed), format::percent(odds.blessed));
}

QString appearanceName(Appearance appearance)
{
    return format::capitalised(keyOf(appearance));
}

QString statusName(Buc buc)
{
    switch (buc) {
    case Buc::Cursed: return Text::tr("cursed");
    case Buc::Noncursed: return Text::tr("not cursed");
    case Buc::Uncursed: return Text::tr("uncursed");
    case Buc::Blessed: return Text::tr("blessed");
    case Buc::Unknown: break;
    }
    return Text::tr("unknown");
}

QString originName(Origin origin)
{
    switch (origin) {
    case Origin::Monster: return Text::tr("A monster's own kit");
    case Origin::Bones: return Text::tr("A bones pile");
    case Origin::VladChest: return Text::tr("A chest in Vlad's Tower");
    case Origin::SokobanPrize: return Text::tr("The Sokoban prize");
    case Origin::Wish: return Text::tr("A wish");
    case Origin::Random: break;
    }
    return Text::tr("Floor, box or shop");
}

QString signName(Sign sign)
{
    switch (sign) {
    case Sign::WornNoMessage: return Text::tr("Put on: no message, same AC");
    case Sign::WornConstricts: return Text::tr("Put on: \"It constricts your throat!\"");
    case Sign::WornGenderChange: return Text::tr("Put on: my gender changed");
    case Sign::WornFlying: return Text::tr("Put on: \"You are now in flight.\"");
    case Sign::WornAcImproved: return Text::tr("Put on: my AC dropped by 2");
    case Sign::FellAsleep: return Text::tr("Worn: I fell asleep for no other reason");
    case Sign::Yawned: return Text::tr("Worn: \"You yawn.\"");
    case Sign::StayedAwake: return Text::tr("Worn: no nap for some turns on end");
    case Sign::TelepathySeen: return Text::tr("Worn while blind: I sensed monsters");
    case Sign::TelepathyNotSeen: return Text::tr("Worn while blind: a monster with a mind did not show");
    case Sign::BeamReflected: return Text::tr("Worn: a ray was reflected");
    case Sign::BeamNotReflected: return Text::tr("Worn: a ray hit me and was not reflected");
    case Sign::PoisonResisted: return Text::tr("Worn: I resisted poison");
    case Sign::PoisonNotResisted: return Text::tr("Worn: poison harmed me");
    case Sign::WaterBreathed: return Text::tr("Worn: I breathed in deep water");
    case Sign::WaterDrowning: return Text::tr("Worn: I began to drown");
    case Sign::PolymorphBlocked: return Text::tr("Worn: polymorph failed, with no magic resistance");
    case Sign::PolymorphWorked: return Text::tr("Worn: I was polymorphed");
    case Sign::LifeSaved: return Text::tr("Worn: it saved a life");
    case Sign::MonsterWore: return Text::tr("A monster picked it up and put it on");
    case Sign::EatenNoEffect: return Text::tr("Eaten: no sign of any effect");
    case Sign::EatenMagicSpreads: return Text::tr("Eaten: \"Magic spreads...\" and nothing else");
    case Sign::ShopPriceSeen: break;
    }
    return Text::tr("A shop priced it (this tells nothing)");
}

QString observationText(Observation observation)
{
    return observation.sign == Sign::StayedAwake ? Text::tr("Worn: no nap for %1").arg(format::turns(observation.turns))
                                                 : signName(observation.sign);
}

QString lookName(const Look& look)
{
    if (look.appearance) {
        return keyOf(*look.appearance);
    }
    if (look.kind) {
        return shortName(*look.kind);
    }
    return look.isBlank() ? Text::tr("some other appearance") : Text::tr("called \"%1\"").arg(look.label);
}

QString specimenName(const Specimen& specimen)
{
    QStringList words;
    if (!specimen.letter.isNull()) {
        words << specimen.letter << "-";
    }
    if (specimen.status() != Buc::Unknown) {
        words << (specimen.status() == Buc::Noncursed ? Text::tr("non-cursed") : statusName(specimen.status()));
    }
    words << (specimen.look.kind        ? keyOf(*specimen.look.kind)
              : specimen.look.isBlank() ? Text::tr("amulet")
                                        : (specimen.look.appearance ? Text::tr("%1 amulet") : Text::tr("amulet %1"))
                                              .arg(lookName(specimen.look)));
    if (!specimen.named.isEmpty()) {
        words << Text::tr("named \"%1\"").arg(specimen.named);
    }
    return words.join(u' ');
}

QString clueClaim(const Clue& clue, const Board& board)
{
    switch (clue.source) {
    case Clue::Source::Identity: return Text::tr("Identified as %1").arg(keyOf(board.identities[clue.index].kind));
    case Clue::Source::Origin: return originName(board.amulets[clue.index].origin);
    case Clue::Source::Status: return Text::tr("Found %1").arg(statusName(board.amulets[clue.index].found));
    case Clue::Source::Observation: break;
    }
    return observationText(clue.observation);
}

QString clueText(const Clue& clue, const Board& board)
{
    const bool ofType = clue.source == Clue::Source::Identity;
    return Text::tr("%1 (%2)").arg(clueClaim(clue, board),
                                   ofType ? lookName(clue.look) : specimenName(board.amulets[clue.index]));
}

} // namespace yendor::amulet::words
