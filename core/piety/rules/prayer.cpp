#include "core/piety/rules/prayer.h"

#include "core/piety/rules/trial.h"

namespace yendor::piety {
namespace {

double luckyChance(qint64 limit, qint64 sides, qint64 luck, GameVersion version)
{
    if (limit >= sides - 1) {
        return 1;
    }
    const bool modern = version == GameVersion::NetHack367 || version == GameVersion::NetHack500;
    qint64 pull = luck;
    if (sides <= 15) {
        pull = modern ? (luck + (luck < 0 ? -1 : 1)) / 3 : luck >= -5 ? luck / 3 : luck;
    }
    const double unmoved = 1.0 / static_cast<double>(modern ? 37 + std::abs(pull) : 50 - luck);
    const auto share = [&](qint64 most) {
        return static_cast<double>(std::clamp<qint64>(most + 1, 0, sides)) / static_cast<double>(sides);
    };
    return pull == 0 ? share(limit) : unmoved * share(limit) + (1 - unmoved) * share(limit + pull);
}

} // namespace

Chance luckyRollAtMost(qint64 limit, Range sides, Range luck, GameVersion version)
{
    // From 16 sides up the chance only falls, so the far end stands for all that lies between.
    const qint64 lastUneven = std::clamp<qint64>(16, sides.least, sides.most);
    Chance chance{1, 0};
    for (qint64 each = luck.least; each <= luck.most; ++each) {
        for (qint64 count = sides.least; count <= lastUneven; ++count) {
            chance = chance | Chance::exactly(luckyChance(limit, count, each, version));
        }
        chance = chance | Chance::exactly(luckyChance(limit, sides.most, each, version));
    }
    return chance;
}

int lowHitPoints(int maximum, std::optional<int> level, GameVersions versions)
{
    int least = std::numeric_limits<int>::max();
    for (const GameVersion version : versions.values()) {
        least = std::min(least, lowHitPoints(maximum, level.value_or(1), version));
    }
    return least;
}

Trouble troubleInEffect(const State& hero, Trouble felt)
{
    return hero.luckItem == LuckItem::Cursed ? std::max(felt, Trouble::Minor) : felt;
}

Range acceptableRecord(const State& hero)
{
    if (!hero.onForeignAltar()) {
        return Range::atLeast(0);
    }
    const auto altar = alignmentOf(hero.place.altar);
    const bool opposite = altar && altar != Alignment::Neutral && hero.alignment != Alignment::Neutral;
    // The opposite god negates the record. The others halve it, rounding towards zero.
    return opposite ? Range::atMost(0) : Range::atLeast(-1);
}

Chance helpChance(const State& hero, Help help)
{
    const auto grade = static_cast<qint64>(help);
    const bool onAltar = hero.place.altar != Altar::None;
    const auto chanceAt = [&](qint64 record, qint64 luck) {
        if (record < stridentRecord) {
            return help != Help::WorstMajor ? 0.0 : record > 0 ? 1.0 : luckyChance(0, 2, luck, hero.version);
        }
        const qint64 sides = std::max<qint64>(1, luck + (!onAltar ? 2 : hero.place.temple ? 4 : 3));
        const qint64 winning = !onAltar && help > Help::Worst ? 0 : std::max<qint64>(0, sides - grade + 1);
        return static_cast<double>(winning) / static_cast<double>(sides);
    };
    const Range luck = hero.totalLuck();
    return Chance::between(chanceAt(hero.record.least, luck.least), chanceAt(hero.record.most, luck.most));
}

/// A demon will pray to one god only. A lawful god turns on the undead, and a neutral one does now and then.
bool refuseForm(Trial& trial)
{
    const State& hero = trial.hero;
    const auto side = hero.localGod().alignment;
    constexpr Chance neutralObjects = Chance::exactly(0.1);
    const bool refused =
        (hero.form == Form::Demon && side != hero.traits().demonsGod)
        || (hero.form == Form::Undead && !hero.outOfReach()
            && (side == Alignment::Lawful || (side == Alignment::Neutral && trial.happens(neutralObjects))));
    if (refused) {
        trial.end(Effect::WrongForm);
    }
    return refused;
}

void takeTime(Trial& trial)
{
    if (trial.context().turnsPass) {
        trial.hero.passTurns(Range::exactly(prayerTurns));
    }
}

void sayPleased(Trial& trial)
{
    constexpr std::array<Range, 3> records{
        {Range::atMost(stridentRecord - 1), {stridentRecord, devoutRecord - 1}, Range::atLeast(devoutRecord)}};
    for (int degree = 0; const Range& record : records) {
        trial.sayIf(trial.hero.record, record, {MessageKind::Pleased, degree++, trial.hero.localGod()});
    }
}

} // namespace yendor::piety
