#include "core/piety/model/corpses.h"

#include "core/common/datatable.h"
#include "core/common/names.h"
#include "core/common/overloaded.h"

#include <QHash>

namespace yendor::piety::nethack {
namespace {

Monster readMonster(const DataRow& row)
{
    const QString name = row.text("name");
    Monster monster{.species = {.name = name,
                                .femaleName = {},
                                .race = fromKey<Race>(row.text("own_race")),
                                .unicorn = fromKey<Alignment>(row.text("unicorn_alignment")),
                                .undead = row.flag("undead"),
                                .rider = row.flag("rider"),
                                .petrifies = row.flag("petrifies"),
                                .neverStale = name == u"acid blob"},
                    .versions = {}};
    const bool hasOwnCorpse = row.text("corpse_name") == name && !row.flag("corpse_too_old");
    for (const GameVersion version : netHackPrayerVersions.values()) {
        const QStringView difficulty = row.text("difficulty", version);
        const QStringView temper = row.text("temper", version);
        const QStringView alignment = row.text("alignment", version);
        monster.versions.set(version, !difficulty.isEmpty());
        monster.figures.at(static_cast<std::size_t>(version)) = {
            difficulty.toInt(), row.text("nutrition", version).toInt(),
            monster.versions.has(version) && row.text("corpse_chance", version) != u"0" && hasOwnCorpse,
            alignment == u"unaligned" ? std::nullopt : std::optional(alignment.toInt()),
            temper == u"hostile"    ? Monster::Temper::Hostile
            : temper == u"peaceful" ? Monster::Temper::Peaceful
                                    : Monster::Temper::Varies};
    }
    monster.species.difficulty = monster.in(usualOf(monster.versions)).difficulty;
    return monster;
}

Range baseValue(const Corpse& corpse, const Monster& monster, GameVersion version)
{
    const Monster::Figures& figures = monster.in(version);
    Range value = Range::exactly(figures.difficulty + 1);
    if (corpse.nutritionLeft && *corpse.nutritionLeft < figures.nutrition) {
        value = Range::exactly(std::max<qint64>(1, value.most * *corpse.nutritionLeft / figures.nutrition));
    } else if (corpse.partlyEaten) {
        value.least = 1;
    }
    if (monster.species.neverStale) {
        return value;
    }
    return !corpse.age ? Range{0, value.most} : *corpse.age > freshTurns ? Range::exactly(0) : value;
}

Range undeadBonus(const State& hero, const Species& species)
{
    if (!species.undead || hero.alignment != Alignment::Chaotic) {
        return Range::exactly(species.undead ? 1 : 0);
    }
    if (hero.version != GameVersion::NetHack500 || species.name != u"wraith") {
        return Range::exactly(0);
    }
    return hero.vegetarian ? Range::exactly(*hero.vegetarian ? 0 : 1) : Range{0, 1};
}

Appraisal worthOfCorpse(const State& hero, const Corpse& corpse)
{
    const Monster* monster = findMonster(corpse.name());
    if (!monster || !(monster->alias || monster->versions.has(hero.version))) {
        return {.value = {0, mostValue}, .petrifies = corpse.species->petrifies};
    }
    const Species& species = monster->species;
    Appraisal worth{.value = baseValue(corpse, *monster, hero.version), .petrifies = species.petrifies};
    const Range bonus = undeadBonus(hero, species) + (species.unicorn ? 3 : 0);
    const auto withBonus = [&](qint64 base, qint64 extra) {
        return base == 0 && hero.version == GameVersion::NetHack500 ? 0 : base + extra;
    };
    worth.value = {withBonus(worth.value.least, bonus.least), withBonus(worth.value.most, bonus.most)};
    if (species.rider && hero.version != GameVersion::NetHack343) {
        worth.nature = OfferingKind::Rider;
    } else if (hero.race && species.race == hero.race) {
        worth.nature = OfferingKind::OwnRace;
    } else if (corpse.pet) {
        worth.nature = OfferingKind::Pet;
    } else if (worth.value.most == 0) {
        worth.nature = OfferingKind::Worthless;
    } else if (species.unicorn) {
        worth.nature = OfferingKind::Unicorn;
        worth.unicorn = species.unicorn;
    }
    return worth;
}

} // namespace

const QList<Monster>& allMonsters()
{
    static const QList<Monster> table = [] {
        QList<Monster> list;
        for (const DataRow& row : readDataTable("piety/nethack/monsters.tsv")) {
            Monster monster = readMonster(row);
            list << monster;
            monster.versions = {GameVersion::NetHack500};
            monster.alias = true;
            for (const QString& name : row.text("other_names").split(u';', Qt::SkipEmptyParts)) {
                monster.species.name = name;
                list << monster;
            }
        }
        return list;
    }();
    return table;
}

const Monster* findMonster(const QString& name)
{
    static const auto index = [] {
        QHash<QString, const Monster*> byName;
        for (const Monster& monster : allMonsters()) {
            byName.insert(monster.species.name, &monster);
            byName.insert(foldedName(monster.species.name), &monster);
        }
        return byName;
    }();
    const Monster* exact = index.value(name);
    return exact ? exact : index.value(foldedName(name));
}

Appraisal worthTo(const State& hero, const Offering& offering)
{
    constexpr Range none = Range::exactly(0);
    return std::visit(Overloaded{
                          [](Something) { return Appraisal{.value = {1, mostValue}}; },
                          [&](const Corpse& corpse) { return worthOfCorpse(hero, corpse); },
                          [&](FakeAmulet fake) {
                              return Appraisal{fake.known ? OfferingKind::KnownFake : OfferingKind::UnknownFake, none};
                          },
                          [&](RealAmulet) { return Appraisal{OfferingKind::RealAmulet, none}; },
                          [&](auto) { return Appraisal{OfferingKind::Worthless, none}; },
                      },
                      offering);
}

} // namespace yendor::piety::nethack
