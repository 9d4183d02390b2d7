#include "core/game/plight.h"

namespace yendor {

piety::PrayerVerdict prayerIn(piety::Trouble trouble, const Derived& derived)
{
    const Game& game = derived.game();
    return trouble == game.piety.trouble || derived.prayer().doubt == piety::Doubt::NotCovered
               ? derived.prayer()
               : prayerVerdict(game.piety, derived.piety(Rules::Game).now, trouble, game.rules);
}

std::optional<amulet::EscapeVerdict> stranglingOf(const Derived& derived)
{
    const Game& game = derived.game();
    if (!game.status.strangling.value_or(amulet::wearsStrangler(game.amulets))) {
        return std::nullopt;
    }
    const piety::PrayerVerdict prayer = prayerIn(piety::Trouble::Major, derived);
    amulet::Plight plight{.recordAboveZero = prayer.hero.record.least > 0,
                          .gehennom = prayer.hero.outOfReach(),
                          .foreignAltar = prayer.hero.onForeignAltar()};
    if (prayer.safety != piety::Safety::Unknown) {
        plight.prayerSafe = prayer.safety == piety::Safety::Safe;
    }
    return amulet::escapeFrom(game.amulets, game.version, plight);
}

} // namespace yendor
