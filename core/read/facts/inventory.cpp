#include "core/read/facts/inventory.h"

#include "core/common/memo.h"
#include "core/game/write/rowmerge.h"
#include "core/piety/model/incident.h"
#include "core/read/facts/edibles.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

/// A line of the inventory: an item, or the title.
struct Listing {
    QChar letter{};
    QString name{};
    bool isOfferable = false;
    std::optional<qsizetype> slotsUsed{};
};

Listing listingOn(const QString& text)
{
    static const QRegularExpression title(R"(^Inventory:.*\((\d{1,2})/52 slots\))");
    static const QRegularExpression entry(R"(^(?:\S++ )??([a-zA-Z$])(?: -|\)) (.{1,200})$)");
    if (const auto match = entry.match(text); match.hasMatch()) {
        const QString name = match.captured(2);
        return {match.captured(1).front(), name, readEdible(name) || readCoins(name)};
    }
    const auto count = title.match(text);
    return count.hasMatch() ? Listing{.slotsUsed = count.captured(1).toInt()} : Listing{};
}

} // namespace

std::optional<int> Inventory::gold() const
{
    const std::optional<int> amount = readCoins(names.value(u'$'));
    return amount || !whole ? amount : 0;
}

QList<piety::Stock> Inventory::edibles() const
{
    QList<piety::Stock> stocks;
    for (const QString& name : names) {
        if (const auto stock = readEdible(name)) {
            stocks << *stock;
        }
    }
    return stocks;
}

Inventory inventoryIn(const Frame& screen)
{
    Inventory inventory;
    std::optional<qsizetype> slotsUsed;
    qsizetype entries = 0;
    for (const ScreenLine& piece : screen.pieces) {
        const Listing line = remembered(piece.text, [](const QString& given) { return listingOn(given); });
        slotsUsed = line.slotsUsed ? line.slotsUsed : slotsUsed;
        if (line.name.isEmpty()) {
            continue;
        }
        entries += line.letter == u'$' ? 0 : 1;
        if (!inventory.names.contains(line.letter)) {
            inventory.names.insert(line.letter, line.name);
        }
        if (line.isOfferable) {
            inventory.usedLines << piece.number;
        }
    }
    inventory.whole = (screen.dumplog && entries > 0) || slotsUsed == entries;
    return inventory.whole || !screen.covered ? inventory : Inventory();
}

LuckClue luckClueIn(const QString& name)
{
    static const QRegularExpression lucky(
        R"(^(?:(?!named |called ).)*?(?:luckstone|stones? called luck|(?:named )?(?:[Tt]he )?(?:Tsurugi|Heart of A|Orb of F)))");
    static const QRegularExpression status(R"(^(?:an? |the |\d++ )?(blessed|uncursed|cursed) )");
    if (!remembered(name, [](const QString& given) { return given.contains(lucky); })) {
        return name.contains(u"gray stone") || name.contains(u"stone called") ? LuckClue::GrayStone : LuckClue::None;
    }
    const QString word = status.match(name).captured(1);
    return word.isEmpty()       ? LuckClue::Untested
           : word == u"blessed" ? LuckClue::Blessed
           : word == u"cursed"  ? LuckClue::Cursed
                                : LuckClue::Uncursed;
}

piety::Row carryingRow(LuckClue clue, Range turns)
{
    using piety::LuckItem;
    if (clue == LuckClue::Untested) {
        return pastedRow(turns, piety::Notice{}, {messageOf(piety::Incident::FoundLuckItem)});
    }
    const LuckItem item = clue == LuckClue::Blessed    ? LuckItem::Blessed
                          : clue == LuckClue::Uncursed ? LuckItem::Uncursed
                          : clue == LuckClue::Cursed   ? LuckItem::Cursed
                                                       : LuckItem::None;
    return pastedRow(turns, piety::Change{piety::Attribute::LuckItem, static_cast<int>(item)});
}

} // namespace yendor::read
