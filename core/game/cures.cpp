#include "core/game/cures.h"

#include "core/common/datatable.h"

#include <cmath>
#include <numeric>

namespace yendor {
namespace {

// What is not known of an item is guessed, on the cautious side.
/// The game blesses one potion or scroll in eight, and curses one; other cures seldom. Source: mkobj.c, mksobj().
constexpr double oftenAltered = 1.0 / 8;
constexpr double seldomAltered = 1.0 / 32;
constexpr double chargeLeft = 0.9;
constexpr double stillCarried = 0.5;
constexpr int triesWithNoCount = 3;

double chanceOfRollBelow(int limit, int dice, int sides)
{
    QList<double> totals{1};
    for (int die = 0; die < dice; ++die) {
        QList<double> next(totals.size() + sides);
        for (qsizetype total = 0; total < totals.size(); ++total) {
            for (int face = 1; face <= sides; ++face) {
                next[total + face] += totals[total] / sides;
            }
        }
        totals = next;
    }
    return limit >= totals.size() ? 1 : std::accumulate(totals.cbegin(), totals.cbegin() + std::max(limit, 0), 0.0);
}

Cure cureIn(const DataRow& row)
{
    const QStringList harm = row.text("harm").split(u'd');
    Cure cure{.trouble = fromKey<MajorTrouble>(row.text("trouble")).value(),
              .versions = row.text("games").isEmpty() ? GameVersions::all() : row.versions("games"),
              .items = row.text("item").split(u'|', Qt::SkipEmptyParts),
              .blessed = row.number("blessed") / 100.0,
              .uncursed = row.number("uncursed") / 100.0,
              .cursed = row.number("cursed") / 100.0,
              .actions = row.number("actions"),
              .repeats = row.flag("repeats"),
              .dice = harm.value(0).toInt(),
              .sides = harm.value(1).toInt(),
              .advice = row.text("advice")};
    for (const QString& need : row.text("needs").split(u' ', Qt::SkipEmptyParts)) {
        cure.needs.set(fromKey<CureNeed>(need).value());
    }
    return cure;
}

} // namespace

double Cure::chanceWith(const read::Carried& item, std::optional<int> actionsLeft, std::optional<int> hp) const
{
    using read::Buc;
    if (actionsLeft.value_or(actions) < actions || item.charges.value_or(1) <= 0) {
        return 0;
    }
    const int tries = repeats ? actionsLeft.value_or(triesWithNoCount) : 1;
    const auto inTime = [tries](double once) { return 1 - std::pow(1 - once, tries); };
    const Buc status = item.statusInDoubt && item.buc != Buc::Cursed ? Buc::Unknown : item.buc;
    const double untestedShare =
        item.name.startsWith(u"potion") || item.name.startsWith(u"scroll") ? oftenAltered : seldomAltered;
    const auto shareOf = [status, untestedShare](Buc extreme) {
        const bool possible = status == Buc::Unknown || (status == Buc::Noncursed && extreme == Buc::Blessed);
        return status == extreme ? 1 : possible ? untestedShare : 0;
    };
    const double blessedShare = shareOf(Buc::Blessed);
    const double cursedShare = shareOf(Buc::Cursed);
    const bool hasCharges = item.name.startsWith(u"wand") || item.name == u"fire horn";
    return (blessedShare * inTime(blessed) + cursedShare * inTime(cursed)
            + (1 - blessedShare - cursedShare) * inTime(uncursed))
           * (hasCharges && !item.charges ? chargeLeft : 1) * (item.mayBeGone ? stillCarried : 1)
           * (hp ? chanceOfRollBelow(*hp, dice, sides) : 1);
}

const QList<Cure>& allCures()
{
    static const QList<Cure> cures = [] {
        QList<Cure> all;
        std::ranges::transform(readDataTable("cures.tsv"), std::back_inserter(all), cureIn);
        return all;
    }();
    return cures;
}

} // namespace yendor
