#include "core/game/pietyreader.h"

#include "core/game/gamereader.h"
#include "core/read/paste/splitter.h"

namespace yendor::read {

PietyReading readPiety(const QStringList& lines)
{
    GameReader reader({.version = GameVersion::FiqHack});
    PietyReading reading;
    for (const PastedScreen& screen : splitScreens(lines)) {
        const qsizetype rowsBefore = reader.findings().rows.size();
        reader.read(screen);
        if (screen.turn() || reader.findings().rows.size() != rowsBefore) {
            reading.turn = screen.turn() ? reader.game().reader.turn : std::nullopt;
        }
    }
    const Game& game = reader.game();
    const piety::Hero& hero = game.piety.hero;
    const bool met = !game.reader.isBlank();
    reading.rows = hero.playsNetHack() ? piety::Rows() : game.piety.rows;
    reading.rows.removeIf(
        [&](const piety::Row& row) { return row.seen.isEmpty() && !reader.findings().rows.contains(row); });
    for (const piety::Stock& stock : game.piety.pack.items) {
        reading.items << piety::Stock{stock.offering, stock.count};
    }
    reading.gold = game.reader.offerable.purse;
    reading.level = game.status.level;
    reading.role = game.status.role;
    reading.race = met && !hero.unknown.has(piety::Unknown::Race) ? std::optional(hero.race) : std::nullopt;
    reading.alignment =
        met && !hero.unknown.has(piety::Unknown::Alignment) ? std::optional(hero.alignment) : std::nullopt;
    return reading;
}

} // namespace yendor::read
