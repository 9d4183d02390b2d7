#include "core/piety/rules/luckitem.h"

#include "core/piety/rules/trial.h"

#include <cmath>

namespace yendor::piety {
namespace {

// How often the game makes each kind of gray stone. Source: objects.c.
constexpr double luckstones = 10;
constexpr double loadstones = 10;
constexpr double otherStones = 18;

// The game makes a loadstone cursed and any other stone uncursed, so these allow for bones and wishes.
constexpr double cursedShare = 0.1;
constexpr double blessedShare = 0.02;

constexpr int usualPackSize = 15;
constexpr double lostShare = 0.2;

LuckItem ofUnknownStatus(Trial& trial)
{
    return trial.happens(Chance::exactly(cursedShare))    ? LuckItem::Cursed
           : trial.happens(Chance::exactly(blessedShare)) ? LuckItem::Blessed
                                                          : LuckItem::Uncursed;
}

/// Each of up to 6 draws, or 18 in FIQHack, takes one item a step down. Source: sit.c, rndcurse().
void curseAtRandom(Trial& trial)
{
    LuckItem& item = trial.hero.luckItem;
    const int mostDraws = trial.hero.version == GameVersion::FiqHack ? 18 : 6;
    constexpr double hit = 1.0 / usualPackSize;
    double never = 0;
    double once = 0;
    for (int draws = 1; draws <= mostDraws; ++draws) {
        never += std::pow(1 - hit, draws) / mostDraws;
        once += draws * hit * std::pow(1 - hit, draws - 1) / mostDraws;
    }
    if ((item == LuckItem::Blessed || item == LuckItem::Uncursed) && !trial.happens(Chance::exactly(never))) {
        const bool oneStep = item == LuckItem::Blessed && trial.happens(Chance::exactly(once / (1 - never)));
        item = oneStep ? LuckItem::Uncursed : LuckItem::Cursed;
    }
}

} // namespace

LuckItem together(LuckItem one, LuckItem other)
{
    if (one == LuckItem::None || other == LuckItem::None || one == other) {
        return one == LuckItem::None ? other : one;
    }
    return one == LuckItem::Cursed || other == LuckItem::Cursed ? LuckItem::Uncursed : LuckItem::Blessed;
}

bool undergoLuckItem(Trial& trial, Incident incident)
{
    State& hero = trial.hero;
    const auto mayAdd = [&](double chance, std::optional<LuckItem> status) {
        if (trial.happens(Chance::exactly(chance))) {
            hero.luckItem = together(hero.luckItem, status ? *status : ofUnknownStatus(trial));
        }
    };
    constexpr double ifNotCursed = luckstones / (luckstones + otherStones);
    switch (incident) {
    case Incident::FoundLuckItem: mayAdd(1, std::nullopt); break;
    case Incident::GrayStone: mayAdd(luckstones / (luckstones + loadstones + otherStones), std::nullopt); break;
    case Incident::BlessedGrayStone: mayAdd(ifNotCursed, LuckItem::Blessed); break;
    case Incident::UncursedGrayStone: mayAdd(ifNotCursed, LuckItem::Uncursed); break;
    case Incident::CursedGrayStone:
        mayAdd(luckstones * cursedShare / (((luckstones + otherStones) * cursedShare) + loadstones), LuckItem::Cursed);
        break;
    case Incident::ItemsCursed: curseAtRandom(trial); break;
    case Incident::MayHaveLostLuckItem:
        if (hero.luckItem != LuckItem::None && trial.happens(Chance::exactly(lostShare))) {
            hero.luckItem = LuckItem::None;
        }
        break;
    case Incident::NoBadLuckItem:
        // The panel cuts long names, an artifact's among them. Allowing for a blessed one only widens luck upwards.
        hero.luckItem = hero.luckItem == LuckItem::Blessed ? LuckItem::Blessed : LuckItem::None;
        break;
    case Incident::FedoraOn:
    case Incident::FedoraOff: // Source: 5.0.0 do_wear.c, Helmet_on().
        if (hero.version == GameVersion::NetHack500 && hero.role == Role::Archeologist) {
            hero.changeLuck(incident == Incident::FedoraOn ? 1 : -1);
        }
        break;
    default: return false;
    }
    return true;
}

} // namespace yendor::piety
