#include "core/text/piety/pietyimport.h"

#include "core/common/limits.h"
#include "core/piety/prayer.h"
#include "core/piety/tracker.h"
#include "core/text/piety/rowmerge.h"

namespace yendor::text {
namespace {

/// The status line's level, if it is news and held throughout the text.
std::optional<int> levelFromTheStart(const piety::Ledger& ledger, const PietyReading& reading)
{
    const bool changes = std::ranges::any_of(
        reading.rows, [](const piety::Row& row) { return std::holds_alternative<piety::Change>(row.event); });
    const bool isNews =
        reading.level && replay(ledger, Rules::Game).now.summary().level != Range::exactly(*reading.level);
    return isNews && !changes ? reading.level : std::nullopt;
}

/// What must stand in the ledger before the first row of a text.
void leadUpTo(const piety::Row& first, piety::Ledger& ledger, std::optional<int> level, bool gap)
{
    if (level && ledger.rows.isEmpty()) {
        ledger.hero.level = *level;
    } else if (level) {
        ledger.append(pastedRow(first.turns(), piety::Change{piety::Attribute::Level, *level}));
    }
    if (gap) {
        ledger.append(pastedRow(first.turns(), piety::Gap{}));
    }
}

/// Gives whether any row was added.
bool importRows(piety::Ledger& ledger, const PietyReading& reading, const ImportChoices& choices)
{
    const QList<Novelty> novelty = noveltyOf(reading, ledger.rows);
    const qsizetype firstNew = choices.repeats && !novelty.isEmpty() ? 0 : novelty.indexOf(Novelty::New);
    if (firstNew >= 0) {
        leadUpTo(reading.rows[firstNew], ledger, levelFromTheStart(ledger, reading), choices.gap);
    }
    if (choices.repeats) {
        for (const piety::Row& row : reading.rows) {
            ledger.append(row);
        }
    } else {
        mergeRows(ledger, reading);
    }
    return firstNew >= 0;
}

} // namespace

piety::Hero heroNamedBy(const PietyReading& reading, const Deduction& deduction, piety::Hero hero)
{
    hero.setRole(reading.role.value_or(hero.role));
    hero.race = reading.race.value_or(hero.race);
    hero.setAlignment(reading.alignment.value_or(hero.alignment));
    // A half-hidden offering might have converted the hero, but unless the text shows it, that is far-fetched.
    const bool converted = std::ranges::any_of(
        reading.rows, [](const piety::Row& row) { return findCue(row.seen, piety::Cue::NewDirection); });
    if (const auto god = deduction.firstGod || converted ? deduction.firstGod : deduction.god) {
        if (hero.role == piety::Role::Priest) {
            hero.priestPantheon = god->pantheon;
        } else {
            hero.setRole(god->pantheon);
        }
        hero.setAlignment(god->alignment.value_or(hero.alignment));
    }
    return hero;
}

ImportChoices suggestedChoices(const PietyReading& reading, const Deduction& deduction, const piety::Ledger& ledger)
{
    return {
        .hero = ledger.rows.isEmpty() ? std::optional(heroNamedBy(reading, deduction, ledger.hero)) : std::nullopt,
        .gap = ledger.isUntouched(), // a new game's numbers say nothing of a game under way
        .pack = !reading.items.isEmpty(),
    };
}

void importInto(piety::Ledger& ledger, const PietyReading& reading, const ImportChoices& choices)
{
    ledger.hero = choices.hero.value_or(ledger.hero);
    ledger.hero.gifts = choices.gifts.value_or(ledger.hero.gifts);
    const bool added = importRows(ledger, reading, choices);
    if (!added && choices.gap && ledger.rows.isEmpty()) {
        ledger.append({reading.turn, piety::Gap{}, {}, true});
    }

    const piety::State last = replay(ledger, Rules::Game).now.summary();
    if (reading.turn && reading.turn < last.turn.least - piety::prayerTurns && !added) {
        return; // an old text, whose level and inventory are out of date
    }
    ledger.now = std::max(ledger.now, reading.turn.value_or(1));
    const int turn = std::max(ledger.now, last.rowTurn());
    if (reading.level && last.level != Range::exactly(*reading.level)) {
        ledger.setLevel(std::clamp(*reading.level, limits::leastLevel, limits::mostLevel), turn);
    }
    if (choices.pack) {
        ledger.pack.restock(reading.items, turn);
    }
    if (choices.pack || reading.items.isEmpty()) {
        ledger.pack.gold = reading.gold.value_or(ledger.pack.gold);
    }
}

} // namespace yendor::text
