#include "core/piety/rules/luckitem.h"

#include "core/piety/rules/trial.h"

namespace yendor::piety {
namespace {

// How often the game makes each kind of gray stone. Source: objects.c.
constexpr double luckstones = 10;
constexpr double loadstones = 10;
constexpr double otherStones = 18;

LuckItem ofUnknownStatus(Trial& trial)
{
    return trial.happensAsEstimated(u"luckItemIsCursed")    ? LuckItem::Cursed
           : trial.happensAsEstimated(u"luckItemIsBlessed") ? LuckItem::Blessed
                                                            : LuckItem::Uncursed;
}

/// Each of several draws takes one item a step down. Source: sit.c, rndcurse().
void curseAtRandom(Trial& trial)
{
    LuckItem& item = trial.hero.luckItem;
    const bool drawsMore = trial.hero.version == GameVersion::FiqHack;
    if (trial.hero.luckBonus() > 0 && trial.happensAsEstimated(drawsMore ? u"fiqHackCurseHits" : u"curseHits")) {
        const bool oneStep = item == LuckItem::Blessed && !trial.happensAsEstimated(u"curseHitsTwice");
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
        mayAdd(trial.happensAsEstimated(u"cursedStoneIsLucky") ? 1 : 0, LuckItem::Cursed);
        break;
    case Incident::ItemsCursed: curseAtRandom(trial); break;
    case Incident::CursesRemoved:
        if (hero.luckItem == LuckItem::Cursed && trial.happensAsEstimated(u"uncurseReaches")) {
            hero.luckItem = LuckItem::Uncursed;
        }
        break;
    case Incident::MayHaveLostLuckItem:
        if (hero.luckItem != LuckItem::None && trial.happensAsEstimated(u"lostItemWasLucky")) {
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
