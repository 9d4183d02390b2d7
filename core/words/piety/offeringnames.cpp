#include "core/words/piety/offeringnames.h"

#include "core/common/limits.h"
#include "core/piety/model/corpses.h"
#include "core/words/format.h"

namespace yendor::piety::words {
namespace {

NamedOffering withName(const Offering& offering)
{
    return {offeringName(offering), offering};
}

/// "500", "1,250 g" or "500 gold pieces".
std::optional<Gold> goldIn(const QString& text)
{
    const QString number = text.simplified().section(u' ', 0, 0).remove(u',');
    const QString unit = text.simplified().section(u' ', 1);
    const int amount = number.toInt();
    const bool isGold = QString("gold pieces").startsWith(unit, Qt::CaseInsensitive);
    return isGold && amount > 0 && amount <= limits::amount ? std::optional(Gold{amount}) : std::nullopt;
}

} // namespace

const QList<NamedOffering>& edibleOfferings()
{
    static const QList<NamedOffering> offerings = [] {
        QList<NamedOffering> list;
        for (const FoodKind& food : allFoods()) {
            list << withName(Food{&food});
        }
        for (const Species& species : allSpecies()) {
            if (species.leavesOwnCorpse) {
                list << withName(Corpse{&species});
                if (!species.femaleName.isEmpty() && species.femaleName != species.name) {
                    list << withName(Corpse{.species = &species, .female = true});
                }
            }
        }
        return list;
    }();
    return offerings;
}

const QList<NamedOffering>& allOfferings()
{
    static const QList<NamedOffering> offerings =
        QList{withName(Gold{})} + edibleOfferings()
        + QList{withName(RealAmulet{}), withName(FakeAmulet{false}), withName(FakeAmulet{true}), withName(Something{})};
    return offerings;
}

QList<NamedOffering> allOfferings(GameVersions versions)
{
    if (traitsOf(usualOf(versions)).acceptsGoldAndFood) {
        return allOfferings();
    }
    QList<NamedOffering> list;
    for (const nethack::Monster& monster : nethack::allMonsters()) {
        if (std::ranges::any_of((versions & monster.versions).values(),
                                [&](GameVersion each) { return monster.in(each).leavesCorpse; })) {
            list << withName(corpseNamed(monster.species.name, versions).value());
        }
    }
    return list << withName(RealAmulet{}) << withName(FakeAmulet{false}) << withName(FakeAmulet{true})
                << withName(Something{});
}

QStringList namesOf(const QList<NamedOffering>& offerings)
{
    QStringList names;
    std::ranges::transform(offerings, std::back_inserter(names), &NamedOffering::name);
    return names;
}

QString shortName(const Offering& offering)
{
    const auto* corpse = std::get_if<Corpse>(&offering);
    return corpse ? corpse->name() : offeringName(offering);
}

QString withArticle(const Offering& offering)
{
    QString name = shortName(offering);
    if (std::holds_alternative<Gold>(offering) || std::holds_alternative<Something>(offering)) {
        return name;
    }
    if (std::holds_alternative<RealAmulet>(offering)
        || (std::holds_alternative<Corpse>(offering) && name[0].isUpper())) {
        return Text::tr("the %1").arg(offeringName(offering));
    }
    return (QStringView(u"aeiou").contains(name[0]) && !name.startsWith(u"eu") ? "an " : "a ") + name;
}

QString stackName(const Offering& offering, qsizetype count)
{
    const QString name = shortName(offering);
    return count == 1                               ? name
           : std::holds_alternative<Gold>(offering) ? Text::tr("%1 ×%2").arg(name).arg(count)
                                                    : Text::tr("%1 %2").arg(count).arg(pluralOf(name));
}

QString offeringList(const QList<Offering>& offerings)
{
    QStringList names;
    for (const Offering& offering : offerings) {
        names << stackName(offering, std::ranges::count(offerings, shortName(offering), shortName));
    }
    names.removeDuplicates();
    return format::list(names);
}

QString pluralOf(const QString& name)
{
    // The first ending that fits is replaced.
    static const QList<std::pair<QString, QString>> endings{
        {"human", "humans"},   {"shaman", "shamans"}, {"man", "men"}, {"mumak", "mumakil"},
        {"erinys", "erinyes"}, {"ium", "ia"},         {"us", "i"},    {"f", "ves"},
        {"ey", "eys"},         {"ay", "ays"},         {"y", "ies"},   {"ch", "ches"},
        {"sh", "shes"},        {"x", "xes"},          {"s", "ses"},   {"tengu", "tengu"},
        {"ki-rin", "ki-rin"},  {"hai", "hai"},        {"", "s"}};
    const QString head = name.section(" of ", 0, 0);
    const auto ending = std::ranges::find_if(endings, [&](const auto& each) { return head.endsWith(each.first); });
    return head.chopped(ending->first.size()) + ending->second + name.sliced(head.size());
}

std::optional<QString> goldNameFor(const QString& typed)
{
    const auto gold = goldIn(typed);
    return gold ? std::optional(offeringName(*gold)) : std::nullopt;
}

std::optional<Offering> offeringCalled(const std::optional<QString>& name)
{
    if (!name) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(allOfferings(), *name, &NamedOffering::name);
    if (found != allOfferings().end()) {
        return found->offering;
    }
    if (const auto gold = goldIn(*name)) {
        return gold;
    }
    // A file or a paste can hold a corpse that no kill leaves.
    const auto corpse = corpseNamed(name->section(u' ', 0, -2), prayerVersions);
    return corpse ? std::optional<Offering>(*corpse) : std::nullopt;
}

} // namespace yendor::piety::words
