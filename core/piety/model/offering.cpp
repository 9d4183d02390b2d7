#include "core/piety/model/offering.h"

#include "core/common/datatable.h"
#include "core/common/names.h"
#include "core/common/overloaded.h"
#include "core/piety/model/corpses.h"

#include <QHash>

namespace yendor::piety {
namespace {

Appraisal worth(qint64 value)
{
    return {value == 0 ? OfferingKind::Worthless : OfferingKind::Ordinary, Range::exactly(value)};
}

Appraisal appraiseGold(Gold gold, Rules rules)
{
    if (gold.amount == 1 && rules == Rules::Game) {
        return {OfferingKind::OneCoin, Range::exactly(-1)};
    }
    return gold.amount ? worth(*gold.amount / goldPerValue) : Appraisal{};
}

int foodValue(const FoodKind& food, Rules rules)
{
    // The wiki page lists these four, and gives all other food its full nutrition.
    static const QStringList listed{"food ration", "huge chunk of meat", "K-ration", "C-ration"};
    return rules == Rules::Game || food.value == 0 || listed.contains(food.name) ? food.value : food.nutrition;
}

Range corpseValue(const Corpse& corpse)
{
    const Species& species = *corpse.species;
    const qint64 stale = species.unicorn ? 150 * 5 : 0;
    const qint64 fresh = stale + qint64{150} * (species.difficulty + 1);
    Range value = Range::exactly(species.neverStale || corpse.age.value_or(0) <= freshTurns ? fresh : stale);
    if (!corpse.age && stale > 0) {
        value.least = stale;
    }
    return corpse.partlyEaten ? Range{1, std::max<qint64>(1, value.most)} : value;
}

Appraisal appraiseCorpse(const Corpse& corpse, Alignment alignment, std::optional<Race> race, Rules rules)
{
    const Species& species = *corpse.species;
    Appraisal result{.value = corpseValue(corpse), .petrifies = species.petrifies};
    if (result.value.most == 0) {
        return worth(0);
    }
    if (species.rider) {
        result.nature = OfferingKind::Rider;
    } else if (race && species.race == race) {
        result.nature = OfferingKind::OwnRace;
    } else if (corpse.pet) {
        result.nature = OfferingKind::Pet;
        result.value = Range::exactly(petValue);
    } else if (species.undead && alignment != Alignment::Chaotic && rules == Rules::Game) {
        result.value = result.value + 100;
    } else if (species.unicorn) {
        result.nature = OfferingKind::Unicorn;
        result.unicorn = species.unicorn;
    }
    return result;
}

std::optional<Corpse> fiqHackCorpseNamed(const QString& name)
{
    static const auto index = [] {
        QHash<QString, std::optional<Corpse>> byName;
        for (const Species& species : allSpecies()) {
            byName.insert(foldedName(species.name), Corpse{&species});
            if (!species.femaleName.isEmpty()) {
                byName.insert(foldedName(species.femaleName), Corpse{.species = &species, .female = true});
            }
        }
        return byName;
    }();
    return index.value(foldedName(name));
}

} // namespace

const QList<Species>& allSpecies()
{
    static const QList<Species> table = [] {
        QList<Species> list;
        for (const DataRow& row : readDataTable("piety/monsters.tsv")) {
            const QString name = row.text("name");
            list << Species{
                .name = name,
                .femaleName = row.text("female_name"),
                .difficulty = row.number("difficulty"),
                .corpseWeight = row.number("corpse_weight"),
                .leavesOwnCorpse = row.text("corpse_name") == name,
                .race = fromKey<Race>(row.text("own_race")),
                .unicorn = fromKey<Alignment>(row.text("unicorn_alignment")),
                .undead = row.flag("undead"),
                .rider = row.flag("rider"),
                .petrifies = row.flag("petrifies"),
                .neverStale = name == u"acid blob",
            };
        }
        return list;
    }();
    return table;
}

const QList<FoodKind>& allFoods()
{
    static const QList<FoodKind> table = [] {
        QList<FoodKind> list;
        for (const DataRow& row : readDataTable("piety/foods.tsv")) {
            list << FoodKind{row.text("name"), row.number("nutrition"), row.number("weight"),
                             row.number("piety_value")};
        }
        return list;
    }();
    return table;
}

std::optional<Corpse> corpseNamed(const QString& name, GameVersions versions)
{
    const auto shared = fiqHackCorpseNamed(name);
    const nethack::Monster* monster = nethack::findMonster(name);
    if (monster && !(monster->versions & versions).isEmpty()) {
        return shared.value_or(Corpse{&monster->species});
    }
    return versions.has(GameVersion::FiqHack) ? shared : std::nullopt;
}

const FoodKind* findFood(const QString& name)
{
    static const auto index = [] {
        QHash<QString, const FoodKind*> byName;
        for (const FoodKind& food : allFoods()) {
            byName.insert(foldedName(food.name), &food);
        }
        return byName;
    }();
    return index.value(foldedName(name));
}

Appraisal appraise(const Offering& offering, Alignment alignment, std::optional<Race> race, Rules rules)
{
    return std::visit(Overloaded{
                          [](Something) { return Appraisal{}; },
                          [&](Gold gold) { return appraiseGold(gold, rules); },
                          [&](Food food) { return worth(foodValue(*food.kind, rules)); },
                          [&](const Corpse& corpse) { return appraiseCorpse(corpse, alignment, race, rules); },
                          [](FakeAmulet fake) {
                              return fake.known ? Appraisal{OfferingKind::KnownFake, Range::exactly(outrageValue)}
                                                : Appraisal{OfferingKind::UnknownFake, Range::exactly(0)};
                          },
                          [](RealAmulet) { return Appraisal{OfferingKind::RealAmulet, Range::exactly(0)}; },
                      },
                      offering);
}

} // namespace yendor::piety
