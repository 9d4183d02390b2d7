#include "core/game/updatehero.h"

#include "core/common/limits.h"
#include "core/game/updatestaff.h"
#include "core/piety/rules/prayer.h"

namespace yendor {
namespace {

bool isLow(const Status& status, GameVersions versions)
{
    return status.hp && status.maxHp && *status.hp <= piety::lowHitPoints(*status.maxHp, status.level, versions);
}

void updateLedger(piety::Ledger& ledger, const Status& before, const Status& news)
{
    if (news.role && news.role != ledger.hero.role) {
        ledger.hero.setRole(*news.role);
    }
    if (news.turn) {
        ledger.setNow(std::max(1, *news.turn));
    }
    if (news.level && (news.level != before.level || ledger.rows.isEmpty()) && news.level != ledger.statedLevel()) {
        ledger.setLevel(std::clamp(*news.level, limits::leastLevel, limits::mostLevel), ledger.now);
    }
    ledger.pack.gold = news.gold.value_or(ledger.pack.gold);

    Status after = before;
    after.update(news);
    const auto inPeril = [&](const Status& status) {
        return isLow(status, ledger.hero.versions) || status.strangling == true;
    };
    if (inPeril(after) != inPeril(before)) {
        ledger.trouble = inPeril(after) ? piety::Trouble::Major : piety::Trouble::None;
    }
}

} // namespace

void updateHero(Game& game, const Status& news)
{
    updateLedger(game.piety, game.status, news);
    updateStaff(game.staff, news);
    game.status.update(news);
}

void editLedger(Game& game, const std::function<void(piety::Ledger&)>& change)
{
    game.fitLedger();
    const piety::Ledger before = game.piety;
    change(game.piety);
    const piety::Ledger& after = game.piety;
    // Most edits leave the rows alone, and to find the level may take a walk through them all.
    const bool mayChangeLevel = after.hero != before.hero || after.rows != before.rows;
    const std::optional<int> level = mayChangeLevel ? after.statedLevel() : std::nullopt;
    const auto ifChanged = [](auto was, auto is) { return was == is ? std::nullopt : std::optional(is); };
    updateHero(game, {.role = ifChanged(before.hero.role, after.hero.role),
                      .turn = ifChanged(before.now, after.now),
                      .level = level && level != before.statedLevel() ? level : std::nullopt,
                      .gold = ifChanged(before.pack.gold, after.pack.gold)});
}

} // namespace yendor
