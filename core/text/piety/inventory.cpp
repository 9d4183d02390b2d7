#include "core/text/piety/inventory.h"

#include "core/piety/incident.h"
#include "core/text/piety/edibles.h"
#include "core/text/piety/rowmerge.h"

#include <QRegularExpression>

namespace yendor::text {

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

Inventory inventoryIn(const Screen& screen)
{
    static const QRegularExpression title(R"(^Inventory:.*\((\d{1,2})/52 slots\))");
    static const QRegularExpression entry(R"(^(?:\S++ )??([a-zA-Z$])(?: -|\)) (.{1,200})$)");
    Inventory inventory;
    std::optional<qsizetype> slotsUsed;
    qsizetype entries = 0;
    for (const ScreenLine& piece : screen.pieces) {
        if (const auto match = entry.match(piece.text); match.hasMatch()) {
            const QChar letter = match.captured(1).front();
            entries += letter == u'$' ? 0 : 1;
            if (!inventory.names.contains(letter)) {
                inventory.names.insert(letter, match.captured(2));
            }
            if (readEdible(match.captured(2)) || readCoins(match.captured(2))) {
                inventory.usedLines << piece.number;
            }
        } else if (const auto count = title.match(piece.text); count.hasMatch()) {
            slotsUsed = count.captured(1).toInt();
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
    if (!name.contains(lucky)) {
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

} // namespace yendor::text
