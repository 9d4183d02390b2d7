#include "core/game/derived.h"

namespace yendor {

void Derived::follow(const Game& given)
{
    Game game = given;
    game.fitLedger();
    if (game.piety != m_game.piety || game.rules != m_game.rules || game.coversPrayer() != m_game.coversPrayer()) {
        m_prayer.reset();
    }
    m_game = game;
}

const piety::Replay& Derived::piety(Rules rules) const
{
    return (rules == Rules::Game ? m_byGame : m_byPublished).of(m_game.piety);
}

piety::State Derived::hero() const
{
    piety::State hero = piety().now.summary();
    if (!m_game.coversPrayer()) {
        hero.forgetHidden();
    }
    return hero;
}

std::optional<piety::God> Derived::god() const
{
    const std::vector<piety::World>& worlds = piety(Rules::Game).now.worlds();
    const piety::God god = worlds.front().state.god();
    const bool agreed =
        std::ranges::all_of(worlds, [&](const piety::World& world) { return world.state.god() == god; });
    const bool named = !m_game.piety.hero.unknown.has(piety::Unknown::Pantheon) && m_game.piety != Game().piety;
    return agreed && named ? std::optional(god) : std::nullopt;
}

const piety::PrayerVerdict& Derived::prayer() const
{
    if (!m_prayer) {
        const piety::Knowledge& now = piety(Rules::Game).now;
        m_prayer = m_game.coversPrayer() ? prayerVerdict(m_game.piety, now, m_game.piety.trouble, m_game.rules)
                                         : piety::PrayerVerdict{.hero = hero(), .place = now.place()};
    }
    return *m_prayer;
}

amulet::Plight Derived::plight() const
{
    const piety::PrayerVerdict verdict =
        m_game.coversPrayer() ? prayerVerdict(m_game.piety, piety(Rules::Game).now, piety::Trouble::Major, Rules::Game)
                              : prayer();
    const bool settled = verdict.safety == piety::Safety::Safe || verdict.safety == piety::Safety::Unsafe;
    return {.prayerSafe = settled ? std::optional(verdict.safety == piety::Safety::Safe) : std::nullopt,
            .recordAboveZero = verdict.hero.record.least > 0,
            .gehennom = verdict.hero.outOfReach(),
            .foreignAltar = verdict.outlook.place == piety::Condition::Failed && verdict.hero.onForeignAltar()};
}

} // namespace yendor
