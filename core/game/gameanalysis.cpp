#include "core/game/gameanalysis.h"

#include "core/game/write/ledger/rowmerge.h"

namespace yendor {
namespace {

std::optional<piety::God> agreedGod(const piety::Knowledge& known)
{
    const piety::God god = known.worlds().front().state.god();
    const bool agreed =
        std::ranges::all_of(known.worlds(), [&](const piety::World& world) { return world.state.god() == god; });
    return agreed ? std::optional(god) : std::nullopt;
}

} // namespace

void GameAnalysis::follow(const Game& given)
{
    Game game = given;
    game.fitLedger();
    if (game.piety != m_game.piety || game.rules != m_game.rules || game.version != m_game.version
        || game.mayBeOtherGame() != m_game.mayBeOtherGame() || game.ending != m_game.ending) {
        m_prayers = {};
    }
    m_game = game;
}

double GameAnalysis::advance(QDeadlineTimer deadline)
{
    const double done = m_byGame.advance(m_game.piety, deadline);
    return m_game.rules == Rules::Game ? done : (done + m_byPublished.advance(m_game.piety, deadline)) / 2;
}

const piety::Replay& GameAnalysis::piety(Rules rules) const
{
    return (rules == Rules::Game ? m_byGame : m_byPublished).of(m_game.piety);
}

piety::State GameAnalysis::hero() const
{
    piety::State hero = piety().now.summary();
    if (!m_game.coversPrayer()) {
        hero.forgetHidden();
    }
    return hero;
}

std::optional<piety::God> GameAnalysis::god() const
{
    const piety::Ledger& ledger = m_game.piety;
    // A game saved in format 1 or 2 has this hero if it names none.
    piety::Hero placeholder{.place = {piety::Altar::None}};
    placeholder.setVersions(ledger.hero.versions);
    if (ledger.hero.unknown.has(piety::Unknown::Pantheon) || (ledger.hero == placeholder && ledger.isUntouched())) {
        return std::nullopt;
    }
    const piety::Replay& replay = piety(Rules::Game);
    if (const auto god = agreedGod(replay.now); god || !m_game.reader.paused) {
        return god;
    }
    // An offering that may convert the hero has not done so while its next message is still to come.
    const qsizetype last = read::lastHeardRow(ledger.rows);
    const bool amidOffering = std::holds_alternative<piety::Offer>(ledger.rows.value(last).event);
    return amidOffering ? agreedGod(replay.trackerBefore(ledger, last).knowledge()) : std::nullopt;
}

const piety::PrayerVerdict& GameAnalysis::prayer(piety::Trouble trouble) const
{
    std::optional<piety::PrayerVerdict>& verdict = m_prayers.at(static_cast<std::size_t>(trouble));
    if (!verdict) {
        const piety::Knowledge& now = piety(Rules::Game).now;
        verdict = m_game.coversPrayer() ? prayerVerdict(m_game.piety, now, trouble, m_game.rules)
                                        : piety::PrayerVerdict{.hero = hero(), .place = now.place()};
        if (m_game.isOver()) {
            verdict->withhold(piety::Doubt::GameOver, piety::Chance::unknown());
        } else if (m_game.coversPrayer() && m_game.mayBeOtherGame() && verdict->doubt != piety::Doubt::Messages) {
            verdict->withhold(piety::Doubt::Variant, {0, verdict->chance.most});
        }
    }
    return *verdict;
}

} // namespace yendor
