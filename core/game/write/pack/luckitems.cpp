#include "core/game/write/pack/luckitems.h"

#include "core/common/names.h"
#include "core/game/write/ledger/rowmerge.h"
#include "core/piety/model/incident.h"
#include "core/piety/rules/luckitem.h"

#include <algorithm>

namespace yendor::read {
namespace {

using piety::Incident;
using piety::LuckItem;

Incident doubtAbout(const Carried& item)
{
    if (isLuckItem(item) || item.isLuckstone) {
        return Incident::FoundLuckItem;
    }
    return item.buc == Buc::Blessed    ? Incident::BlessedGrayStone
           : item.buc == Buc::Uncursed ? Incident::UncursedGrayStone
           : item.buc == Buc::Cursed   ? Incident::CursedGrayStone
                                       : Incident::GrayStone;
}

} // namespace

bool isLuckItem(const Item& item)
{
    struct Artifact {
        QStringView name;
        /// What it may be shown as, with its name after that.
        QStringView kind;
        QStringView look;
    };
    static constexpr std::array<Artifact, 3> artifacts{{{u"Heart of Ahriman", u"luckstone", u"luckstone"},
                                                        {u"Tsurugi of Muramasa", u"tsurugi", u"long samurai sword"},
                                                        {u"Orb of Fate", u"crystal ball", u"glass orb"}}};
    const auto isArtifact = [&item](const Artifact& each) {
        return item.named.isEmpty()
                   ? item.name.startsWith(each.name)
                   : item.named.endsWith(each.name) && (item.name == each.kind || item.name == each.look);
    };
    const bool mayBeArtifact = !item.named.isEmpty() || (!item.name.isEmpty() && item.name.front().isUpper());
    return (holds(item.name, u"stone") && (item.name == u"luckstone" || item.name.startsWith(u"stone called luck")))
           || (mayBeArtifact && std::ranges::any_of(artifacts, isArtifact));
}

bool isGrayStone(const Item& item)
{
    // A blind hero picks up "a stone".
    return holds(item.name, u"stone")
           && (item.name == u"gray stone" || item.name == u"stone" || item.name.startsWith(u"stone called "));
}

bool isMitre(const Item& item)
{
    return item.name.startsWith(u"Mitre of Holiness")
           || (item.name.contains(u"helm") && item.named.endsWith(u"Mitre of Holiness"));
}

LuckItems luckItemsIn(const Inventory& inventory)
{
    // Once the game calls one a luckstone, it calls them all so.
    const bool isKindKnown = std::ranges::count(inventory.items, QStringView(u"luckstone"), &Carried::name) > 0;
    LuckItems carried;
    bool mayBeCursed = false;
    bool mayBeUncursed = false;
    bool mayBeGone = false;
    for (const Carried& item : inventory.items) {
        const bool isKnown = isLuckItem(item) || item.isLuckstone;
        if (!isKnown && (isKindKnown || !isGrayStone(item))) {
            continue;
        }
        if (isKnown && item.buc != Buc::Unknown) {
            carried.sure = together(carried.sure, item.buc == Buc::Blessed  ? LuckItem::Blessed
                                                  : item.buc == Buc::Cursed ? LuckItem::Cursed
                                                                            : LuckItem::Uncursed);
        } else {
            carried.doubts << messageOf(doubtAbout(item));
        }
        if (item.statusInDoubt) {
            (item.buc == Buc::Cursed ? mayBeUncursed : mayBeCursed) = true;
        }
        mayBeGone = mayBeGone || item.mayBeGone;
    }
    if (mayBeCursed) {
        carried.doubts << messageOf(Incident::ItemsCursed);
    }
    if (mayBeUncursed) {
        carried.doubts << messageOf(Incident::CursesRemoved);
    }
    if (mayBeGone) {
        carried.doubts << messageOf(Incident::MayHaveLostLuckItem);
    }
    return carried;
}

QList<piety::Row> rowsFor(const LuckItems& carried, Range turns)
{
    return QList{pastedRow(turns, piety::Change{piety::Attribute::LuckItem, static_cast<int>(carried.sure)})}
           + rowsBetween({carried.sure}, carried, turns);
}

QList<piety::Row> rowsBetween(const LuckItems& before, const LuckItems& after, Range turns)
{
    piety::Messages added = after.doubts;
    const bool onlyAdds = before.sure == after.sure && std::ranges::all_of(before.doubts, [&](const auto& doubt) {
                              return added.removeOne(doubt);
                          });
    if (!onlyAdds) {
        return rowsFor(after, turns);
    }
    return added.isEmpty() ? QList<piety::Row>() : QList{pastedRow(turns, piety::Notice{}, added)};
}

QList<piety::Row> rowsForWearing(const Item& item, bool worn, std::optional<piety::Role> role, Range turns)
{
    if (item.name == u"fedora" && role == piety::Role::Archeologist) {
        return {pastedRow(turns, piety::Notice{}, {messageOf(worn ? Incident::FedoraOn : Incident::FedoraOff)})};
    }
    return isMitre(item) ? QList{pastedRow(turns, piety::Change{piety::Attribute::Mitre, worn ? 1 : 0})}
                         : QList<piety::Row>();
}

} // namespace yendor::read
