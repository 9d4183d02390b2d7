#include "core/read/facts/floor.h"

#include "core/read/facts/edibles.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

/// The god of "There is an altar to Loki (chaotic) here.", which a side panel may have cut at either end.
std::optional<piety::God> godOfAltar(const QString& line)
{
    const QString name = line.section("altar to ", 1);
    const auto god = std::ranges::find_if(piety::allGods(), [&name](piety::God each) {
        return (name + u' ').startsWith(each.name() + u' ') || each.name().startsWith(name);
    });
    return name.size() < 3 || god == piety::allGods().end() ? std::nullopt : std::optional(*god);
}

piety::Offering onlyOfferable(const QStringList& lines)
{
    constexpr qsizetype longestWhole = 30;
    QList<piety::Offering> found;
    for (const QString& line : lines) {
        const piety::Offering offering = offeringOf(readItem(line));
        // The panel cuts long names, and sums up a long list in brackets.
        const bool unclear = line.startsWith(u'(') || line.contains(u"Amulet") || line.contains(u" corps")
                             || (!line.startsWith(u"There") && !line.endsWith(u'}') && line.size() > longestWhole);
        if (offering != piety::Offering() || unclear) {
            found << offering;
        }
    }
    return found.size() == 1 ? found.first() : piety::Offering();
}

QList<Item> corpsesAmong(const QStringList& lines)
{
    QList<Item> items;
    std::ranges::transform(lines, std::back_inserter(items), readItem);
    items.removeIf([](const Item& item) { return !item.isCorpse(); });
    return items;
}

Floor floorInPanel(const Frame& frame)
{
    const QStringList& lines = frame.underfoot->lines;
    const auto altar = std::ranges::find_if(
        lines, [](const QString& line) { return line.contains(u"is an altar") || line.contains(u"is a high altar"); });
    Floor floor;
    if (altar != lines.end()) {
        floor.god = godOfAltar(*altar);
        floor.altar = floor.god ? altarTo(*floor.god, altar->contains(u"high altar")) : piety::Place{.unnamed = true};
    }
    if (!frame.underfoot->whole) {
        return floor;
    }
    // In a recording, the panel may lose an offering a moment before the messages tell of it.
    if (!frame.allNew || lines.size() > (floor.altar ? 1 : 0)) {
        floor.offering = onlyOfferable(lines);
    }
    if (floor.altar) {
        floor.corpsesOnAltar = corpsesAmong(lines);
    } else if (!frame.status.hasAny({Condition::Blind, Condition::Held})) {
        floor.altar = piety::Place{piety::Altar::None};
    }
    return floor;
}

} // namespace

Floor floorOn(const Frame& frame, const Facts& shown)
{
    Floor floor = frame.underfoot ? floorInPanel(frame) : Floor();
    // NetHack's list is a window, with the altar's line above its heading.
    const Fact* altar = findFact(shown, FactKind::AltarHere);
    const Fact* heading = findFact(shown, FactKind::FloorChanged);
    if (altar && heading && !(frame.underfoot && frame.underfoot->whole)) {
        QStringList lines;
        std::ranges::transform(frame.pieces, std::back_inserter(lines), &ScreenLine::text);
        floor.corpsesOnAltar = corpsesAmong(lines);
    }
    if (altar && heading && altar->index < heading->index && !frame.underfoot) {
        floor.altar = altarIn(*altar);
    } else if (!floor.altar && !frame.status.ground.isEmpty()) {
        floor.altar =
            frame.status.ground == u"Altar" ? piety::Place{.unnamed = true} : piety::Place{piety::Altar::None};
    }
    return floor;
}

piety::Place altarTo(piety::God god, bool isHigh)
{
    return {god.alignment ? piety::altarOf(*god.alignment) : piety::Altar::Unaligned, isHigh, isHigh};
}

piety::Place altarIn(const Fact& fact)
{
    return fact.god() ? altarTo(*fact.god(), fact.value == u"high") : piety::Place{.unnamed = true};
}

} // namespace yendor::read
