#include "core/game/write/offerableitems.h"

#include "core/common/limits.h"
#include "core/read/facts/edibles.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

/// Something, unless it is gold or food that an altar may take.
piety::Offering offerableCalled(const QString& name)
{
    if (const auto coins = readCoins(name)) {
        return piety::Gold{coins};
    }
    const piety::Offering edible = readEdible(name).value_or(piety::Stock{}).offering;
    const auto* food = std::get_if<piety::Food>(&edible);
    return food && food->kind->value == 0 ? piety::Offering() : edible;
}

piety::Offering onlyOfferable(const QStringList& lines)
{
    QList<piety::Offering> found;
    for (const QString& line : lines) {
        const piety::Offering offering = offerableCalled(line);
        // The panel cuts long names, and sums up a long list in brackets.
        const bool unclear = line.startsWith(u'(') || line.contains(u"Amulet") || line.contains(u" corps")
                             || (!line.startsWith(u"There") && !line.endsWith(u'}') && line.size() > 30);
        if (offering != piety::Offering() || unclear) {
            found << offering;
        }
    }
    return found.size() == 1 ? found.first() : piety::Offering();
}

std::optional<int> sumOf(std::optional<int> purse, qint64 change)
{
    const qint64 sum = purse.value_or(0) + change;
    return purse && sum >= 0 && sum <= limits::amount ? std::optional(static_cast<int>(sum)) : std::nullopt;
}

} // namespace

bool OfferableItems::hear(const Sentence& sentence)
{
    static const QRegularExpression pickedUp(R"(^(?:You have [\w ]+ lifting )?([a-zA-Z$]) - (.+))");
    static const QRegularExpression underfoot(R"(^You (?:see|feel) here (.+))");
    static const QRegularExpression dropped(
        R"(^You drop (.+)|^(.+) lands? on the altar|^There is an? \w+ flash as (.+))");
    static const QRegularExpression elsewhere(
        R"(^There (?:is|are) .* here|^Things that |^<(?!What do you want to sacrifice).*: ,>)");
    static const QRegularExpression money(
        R"(\b(?:gold(?! golem| dragon| ring)|zorkmids?|purse|coins?|money)\b|^<(?!What do you want to (?:sacrifice|drop)).*\$>)");
    const QString& text = sentence.text;
    if (const auto item = pickedUp.match(text); item.hasMatch()) {
        const QChar letter = item.captured(1).front();
        auto stock = readEdible(item.captured(2));
        floor = {};
        if (const auto coins = readCoins(item.captured(2)); letter == u'$') {
            purse = coins ? sumOf(purse, *coins) : std::nullopt;
            return true;
        }
        // Picking up more of a stack names only what was picked up.
        const piety::Stock held = letters.take(letter);
        if (stock) {
            const qint64 count = qint64{stock->count} + (held.offering == stock->offering ? held.count : 0);
            letters.insert(letter, {stock->offering, static_cast<int>(std::min<qint64>(count, limits::planItems))});
        }
        return stock.has_value();
    }
    if (const auto seen = underfoot.match(text); seen.hasMatch()) {
        floor = offerableCalled(seen.captured(1));
        return floor != piety::Offering();
    }
    if (const auto drop = dropped.match(text); drop.hasMatch()) {
        const auto coins = readCoins(drop.captured(drop.lastCapturedIndex()));
        purse = coins ? sumOf(purse, -*coins) : purse;
        floor = {};
        return coins.has_value();
    }
    floor = text.contains(elsewhere) ? piety::Offering() : floor;
    purse = text.contains(money) ? std::nullopt : purse;
    return false;
}

void OfferableItems::see(const Frame& screen, const Inventory& inventory)
{
    if (inventory.whole) {
        letters.clear();
    }
    for (auto entry = inventory.names.begin(); entry != inventory.names.end(); ++entry) {
        letters.remove(entry.key());
        if (const auto stock = readEdible(entry.value()); stock && entry.key() != u'$') {
            letters.insert(entry.key(), {stock->offering, std::min<int>(stock->count, limits::planItems)});
        }
    }
    purse = screen.status.gold ? screen.status.gold : inventory.gold() ? inventory.gold() : purse;
    if (screen.underfoot && screen.underfoot->whole) {
        // In a recording, the panel may lose an offering a moment before the messages tell of it.
        const bool emptied =
            screen.allNew && screen.underfoot->lines.filter(u"altar").size() == screen.underfoot->lines.size();
        floor = emptied ? floor : onlyOfferable(screen.underfoot->lines);
    }
}

piety::Offering OfferableItems::namedBy(QChar answer) const
{
    return answer == u'$'   ? piety::Gold{purse > 0 ? purse : std::nullopt}
           : answer == u',' ? floor
                            : letters.value(answer).offering;
}

void OfferableItems::useUp(QChar answer)
{
    floor = {};
    purse = answer == u'$' ? std::optional(0) : answer.isNull() ? std::nullopt : purse;
    if (const auto held = letters.find(answer); held != letters.end() && --held->count == 0) {
        letters.erase(held);
    }
}

} // namespace yendor::read
