#include "core/amulet/catalogue.h"

#include "core/common/datatable.h"

namespace yendor::amulet {
namespace {

/// A figure for each version, in the order of the enumeration.
using PerVersion = std::array<int, valuesOf<GameVersion>().size()>;

struct CatalogueRow {
    QString shortName;
    QList<GameVersion> versions;
    PerVersion cost{};
    PerVersion share{};
    int weight = 0;
    QString material;
    bool usuallyCursed = false;
    bool edible = false;
    QList<GameVersion> monstersWear;
    Danger danger = Danger::Worthless;
};

/// A cell holds one figure for all versions, or one for each.
PerVersion figuresIn(const QString& cell)
{
    const QStringList figures = cell.split(u' ');
    PerVersion values{};
    for (qsizetype index = 0; int& value : values) {
        value = figures.value(index++, figures.first()).toInt();
    }
    return values;
}

const CatalogueRow& catalogueRow(Kind kind)
{
    static const auto rows = [] {
        std::array<CatalogueRow, valuesOf<Kind>().size()> all;
        for (const DataRow& row : readDataTable("amulet/amulets.tsv")) {
            all.at(static_cast<std::size_t>(fromKey<Kind>(row.text("name")).value())) = {
                .shortName = row.text("short"),
                .versions = versionsIn(row.text("versions")),
                .cost = figuresIn(row.text("cost")),
                .share = figuresIn(row.text("share")),
                .weight = row.number("weight"),
                .material = row.text("material"),
                .usuallyCursed = row.flag("usually_cursed"),
                .edible = row.flag("edible"),
                .monstersWear = versionsIn(row.text("monsters_wear")),
                .danger = fromKey<Danger>(row.text("danger")).value(),
            };
        }
        return all;
    }();
    return rows.at(static_cast<std::size_t>(kind));
}

CurseOdds curseOddsOf(Kind kind, Ruleset ruleset)
{
    if (kind == Kind::Eye) {
        return {.blessed = 1};
    }
    if (!isUsuallyCursed(kind)) {
        return {0.05, 0.9, 0.05};
    }
    // The one in ten that is not cursed outright still gets the usual roll, which the spoiler overlooks.
    return ruleset.followsSpoiler() ? CurseOdds{0.9, 0.1, 0} : CurseOdds{0.905, 0.09, 0.005};
}

template <KeyedEnum Enum, typename Predicate>
QList<Enum> valuesWhere(Predicate wanted)
{
    QList<Enum> values;
    std::ranges::copy_if(valuesOf<Enum>(), std::back_inserter(values), wanted);
    return values;
}

} // namespace

double CurseOdds::of(Buc buc) const
{
    switch (buc) {
    case Buc::Cursed: return cursed;
    case Buc::Noncursed: return uncursed + blessed;
    case Buc::Uncursed: return uncursed;
    case Buc::Blessed: return blessed;
    case Buc::Unknown: break;
    }
    return 1;
}

Facts factsOf(Kind kind, Ruleset ruleset)
{
    const CatalogueRow& row = catalogueRow(kind);
    const auto version = static_cast<std::size_t>(ruleset.version);
    return {
        .cost = row.cost.at(version),
        .weight = row.weight,
        .share = row.share.at(version),
        .curse = curseOddsOf(kind, ruleset),
        .edible = row.edible,
        .material = row.material,
        .danger = row.danger,
    };
}

QString shortName(Kind kind)
{
    return catalogueRow(kind).shortName;
}

bool isUsuallyCursed(Kind kind)
{
    return catalogueRow(kind).usuallyCursed;
}

bool exists(Kind kind, GameVersion version)
{
    return catalogueRow(kind).versions.contains(version);
}

bool exists(Appearance appearance, GameVersion version)
{
    static const auto versions = [] {
        std::array<QList<GameVersion>, valuesOf<Appearance>().size()> all;
        for (const DataRow& row : readDataTable("amulet/appearances.tsv")) {
            all.at(static_cast<std::size_t>(fromKey<Appearance>(row.text("appearance")).value())) =
                versionsIn(row.text("versions"));
        }
        return all;
    }();
    return versions.at(static_cast<std::size_t>(appearance)).contains(version);
}

QList<Kind> kindsOf(GameVersion version)
{
    return valuesWhere<Kind>([version](Kind kind) { return exists(kind, version); });
}

QList<Kind> ordinaryKinds(GameVersion version)
{
    return valuesWhere<Kind>([version](Kind kind) { return isOrdinary(kind) && exists(kind, version); });
}

QList<Kind> ordinaryKinds()
{
    return valuesWhere<Kind>(isOrdinary);
}

QList<Appearance> appearancesOf(GameVersion version)
{
    return valuesWhere<Appearance>([version](Appearance appearance) { return exists(appearance, version); });
}

bool monstersWear(Kind kind, GameVersion version)
{
    return catalogueRow(kind).monstersWear.contains(version);
}

QList<GameVersion> versionsIn(const QString& cell)
{
    const QStringList keys = cell.split(u' ');
    return valuesWhere<GameVersion>([&](GameVersion version) {
        return cell == u"all" || (cell == u"vanilla" && isNetHack(version)) || keys.contains(keyOf(version));
    });
}

} // namespace yendor::amulet
