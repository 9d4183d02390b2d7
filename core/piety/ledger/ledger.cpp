#include "core/piety/ledger/ledger.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/piety/model/quantities.h"

#include <QCoreApplication>

namespace yendor::piety {
namespace {

void checkItemCount(qsizetype count)
{
    if (count > limits::planItems) {
        throw InputError(
            QCoreApplication::translate("Ledger", "A plan takes at most %1 items.").arg(limits::planItems));
    }
}

/// They never rot, so one in the pack is nearly always too old to offer. A lizard also cures stoning.
bool isKeepsake(const Offering& offering)
{
    const auto* corpse = std::get_if<Corpse>(&offering);
    return corpse && (corpse->name() == u"lizard" || corpse->name() == u"lichen");
}

const FoodKind* offerableFood(const Stock& stock)
{
    const auto* food = std::get_if<Food>(&stock.offering);
    return food && food->kind->value > 0 && food->kind->nutrition > 0 ? food->kind : nullptr;
}

} // namespace

bool isSameKind(const Offering& a, const Offering& b)
{
    const auto* first = std::get_if<Corpse>(&a);
    const auto* second = std::get_if<Corpse>(&b);
    return first && second ? first->species == second->species : a == b;
}

State Hero::state() const
{
    State state{
        .role = role,
        .pantheon = pantheon(),
        .race = race,
        .alignment = alignment,
        .place = place.stayed(),
        .turn = unknown.has(Unknown::Turn) ? Range::atLeast(turn) : Range::exactly(turn),
        .level = Range::exactly(level),
        .piety = piety,
        .luck = luck ? Range::exactly(*luck) : luckLimits,
        .gifts = Range::exactly(gifts),
        .timeout = Timeout(),
        .luckItem = luckItem,
        .restingLuck = restingLuck,
        .crowned = crowned,
        .demigod = demigod,
        .gloves = gloves,
        .supposed = unknown & Unknowns{Unknown::Date, Unknown::Crown, Unknown::Demigod},
    };
    if (playsNetHack()) {
        state.version = version();
        state.piety = Range::exactly(0);
        state.anger = anger ? Range::exactly(*anger) : Range::atLeast(0);
        // A crowning's gift need not be an artifact.
        const int made = std::min(mostArtifacts, std::max(0, gifts - (crowned ? 1 : 0)) + otherArtifacts);
        state.artifactsMade = {made, mostArtifacts};
        state.convertedFrom = convertedFrom;
    }
    state.record = record ? Range::exactly(*record) : Range::atMost(state.recordCap().most);
    Quantities open;
    open.set(Quantity::Level, unknown.has(Unknown::Level));
    open.set(Quantity::Gifts, unknown.has(Unknown::Gifts));
    forget(state, open);
    if (unknown.has(Unknown::Race)) {
        state.race.reset();
    }
    if (unknown.has(Unknown::Date)) {
        state.changeLuck(state.restingLucks());
    }
    setTimeoutOf(state);
    return state;
}

void Hero::setTimeoutOf(State& state) const
{
    if (const int* exact = std::get_if<int>(&timeout)) {
        state.timeout = Timeout(Range::exactly(*exact));
    } else if (const Since* since = std::get_if<Since>(&timeout)) {
        state.recall(since->occasion, since->turns);
    }
}

void Hero::joinMidGame()
{
    const Hero fresh;
    forgetStanding();
    if (timeout == fresh.timeout) {
        timeout = std::monostate{};
        unknown.set(Unknown::Turn);
    }
    // What the player has typed stands.
    unknown.set(Unknown::Level, level == fresh.level);
    unknown.set(Unknown::Gifts, gifts == fresh.gifts);
    unknown.set(Unknown::LuckItem, luckItem == fresh.luckItem);
    unknown.set(Unknown::Date, restingLuck == fresh.restingLuck);
    unknown.set(Unknown::Crown, !crowned);
    unknown.set(Unknown::Demigod, !demigod);
}

void Hero::startGame()
{
    *this = {.role = role,
             .priestPantheon = priestPantheon,
             .race = race,
             .alignment = alignment,
             .record = factsOf(role, version()).record,
             .gloves = gloves,
             .place = {Altar::None},
             .unknown = (unknown & Unknowns{Unknown::Variant, Unknown::Pantheon, Unknown::Alignment, Unknown::Race})
                        | Unknowns{Unknown::Date},
             .versions = versions};
}

void Hero::forgetStanding()
{
    if (playsNetHack()) {
        anger.reset();
    } else {
        piety = {};
    }
    luck = record = std::nullopt;
}

void Hero::setVersions(GameVersions newVersions)
{
    if (record == factsOf(role, version()).record) {
        record = factsOf(role, usualOf(newVersions)).record;
    }
    if (isNetHack(usualOf(newVersions)) != playsNetHack()) {
        // Neither figure can be turned into the other, but for those of a new game.
        const bool fresh = piety == Range::exactly(0) && anger == 0;
        piety = fresh || !playsNetHack() ? Range::exactly(0) : Range{};
        anger = fresh || playsNetHack() ? std::optional(0) : std::nullopt;
    }
    versions = newVersions;
}

void Hero::setRole(Role newRole)
{
    if (record == factsOf(role, version()).record) {
        record = factsOf(newRole, version()).record;
    }
    role = newRole;
}

void Hero::setAlignment(Alignment newAlignment)
{
    if (place.altar == altarOf(alignment)) {
        place.altar = altarOf(newAlignment);
    }
    alignment = newAlignment;
}

Offering Stock::on(qint64 turn) const
{
    Offering aged = offering;
    // One of unknown age is no younger than the time for which it has been carried.
    if (auto* corpse = std::get_if<Corpse>(&aged); corpse && (corpse->age || turn - asOf > freshTurns)) {
        corpse->age = static_cast<int>(std::clamp<qint64>(corpse->age.value_or(0) + turn - asOf, 0, limits::amount));
    }
    return aged;
}

qsizetype Pack::itemCount() const
{
    qsizetype count = 0;
    for (const Stock& stock : items) {
        count += stock.count;
    }
    return count;
}

qsizetype Pack::add(const Stock& stock)
{
    const auto same =
        std::ranges::find_if(items, [&](const Stock& each) { return each.on(stock.asOf) == stock.offering; });
    const qsizetype index = same - items.begin();
    checkItemCount(itemCount() + stock.count);
    if (index == items.size()) {
        items << stock;
    } else {
        same->count += stock.count;
    }
    return index;
}

void Pack::replace(qsizetype index, Stock stock)
{
    checkItemCount(itemCount() - items[index].count + stock.count);
    stock.keep = std::min(stock.keep, stock.count);
    items[index] = stock;
}

void Pack::keepProvisions(const Pack& before)
{
    constexpr int twoRations = 1600;
    int wanted = twoRations;
    QList<Stock*> newFood;
    for (Stock& stock : items) {
        const auto old = std::ranges::find_if(
            before.items, [&](const Stock& each) { return isSameKind(each.offering, stock.offering); });
        const bool isNew = old == before.items.end();
        if (isKeepsake(stock.offering) && (isNew || old->keep == old->count)) {
            stock.keep = stock.count;
        } else if (!isNew) {
            stock.keep = std::min(stock.count, std::max(stock.keep, old->keep));
        }
        if (const FoodKind* food = offerableFood(stock)) {
            wanted -= stock.keep * food->nutrition;
            if (isNew) {
                newFood << &stock;
            }
        }
    }
    // The food that the god values least for its nutrition is kept first.
    std::ranges::stable_sort(newFood, {}, [](const Stock* stock) {
        return static_cast<double>(offerableFood(*stock)->value) / offerableFood(*stock)->nutrition;
    });
    for (Stock* stock : newFood) {
        for (; wanted > 0 && stock->keep < stock->count; ++stock->keep) {
            wanted -= offerableFood(*stock)->nutrition;
        }
    }
}

void Pack::restock(const QList<Stock>& seen, int turn)
{
    const Pack before = *this;
    items.clear();
    for (Stock stock : seen) {
        const auto old = std::ranges::find_if(
            before.items, [&](const Stock& each) { return isSameKind(each.offering, stock.offering); });
        const bool sameStack = old != before.items.end() && stock.count <= old->count;
        stock.offering = sameStack ? old->offering : stock.offering;
        stock.asOf = sameStack ? old->asOf : turn;
        stock.count = static_cast<int>(std::min<qsizetype>(stock.count, limits::planItems - itemCount()));
        if (stock.count > 0) {
            add(stock);
        }
    }
    keepProvisions(before);
}

void Pack::remove(const Offering& offering, qint64 turn)
{
    if (const auto* coins = std::get_if<Gold>(&offering)) {
        gold = std::max(0, gold - coins->amount.value_or(gold));
        return;
    }
    const auto spare = [&](const auto& matches) {
        return std::ranges::find_if(items, [&](const Stock& each) { return each.count > each.keep && matches(each); });
    };
    auto stock = spare([&](const Stock& each) { return each.on(turn) == offering; });
    if (stock == items.end()) {
        stock = spare([&](const Stock& each) { return isSameKind(each.offering, offering); });
    }
    if (stock != items.end() && --stock->count == 0) {
        items.erase(stock);
    }
}

bool Ledger::isUntouched() const
{
    return rows.isEmpty() && !seenFromStart && hero.piety == Range::exactly(0) && hero.luck == 0 && hero.anger == 0
           && hero.record == factsOf(hero.role, hero.version()).record;
}

std::optional<int> Ledger::statedLevel() const
{
    const auto last = std::ranges::find_if(rows.crbegin(), rows.crend(), [](const Row& row) {
        const auto* change = std::get_if<Change>(&row.event);
        return change && change->attribute == Attribute::Level;
    });
    if (last != rows.crend()) {
        return std::get<Change>(last->event).value;
    }
    return hero.unknown.has(Unknown::Level) ? std::nullopt : std::optional(hero.level);
}

void Ledger::insert(qsizetype index, const Row& row)
{
    if (rows.size() >= limits::events) {
        throw InputError(
            QCoreApplication::translate("Ledger", "A ledger holds at most %1 events.").arg(limits::events));
    }
    rows.insert(index, row);
}

void Ledger::append(const Row& row)
{
    settleRecalled();
    insert(rows.size(), row);
    if (const auto* offer = std::get_if<Offer>(&row.event)) {
        pack.remove(offer->offering, row.turn.value_or(now));
    }
}

void Ledger::setLevel(int level, int turn)
{
    if (rows.isEmpty()) {
        hero.level = level;
        hero.unknown.remove(Unknown::Level);
        return;
    }
    const auto* last = std::get_if<Change>(&rows.last().event);
    if (last && last->attribute == Attribute::Level && rows.last().turn == turn) {
        rows.removeLast();
    }
    append({turn, Change{Attribute::Level, level}});
}

void Ledger::setPlace(const Row& move)
{
    if (rows.isEmpty()) {
        hero.place = std::get<Move>(move.event).place;
        return;
    }
    if (std::holds_alternative<Move>(rows.last().event) && (rows.last().pasted || rows.last().turn == move.turn)) {
        rows.removeLast(); // nothing happened there
    }
    append(move);
}

void Ledger::setVersions(GameVersions versions)
{
    const bool sameWords = hero.playsNetHack() == isNetHack(usualOf(versions));
    hero.setVersions(versions);
    for (qsizetype index = 0; index < rows.size() && !sameWords; ++index) {
        for (Message& message : rows[index].seen) {
            message = parseMessage(wording(message), versions).value_or(message);
        }
    }
}

void Ledger::setNow(int turn)
{
    if (turn > now) {
        settleRecalled();
    }
    now = turn;
}

void Ledger::settleRecalled()
{
    if (const auto since = std::exchange(recalled, {})) {
        if (isUntouched()) {
            hero.forgetStanding();
        }
        const Message memory{
            .kind = MessageKind::Recalled, .value = static_cast<int>(since->occasion), .turnsAgo = since->turns};
        append({std::max(now, hero.turn), Notice{}, {memory}});
    }
}

void Ledger::swapRows(qsizetype a, qsizetype b)
{
    rows.swapItemsAt(a, b);
    std::swap(rows[a].turn, rows[b].turn);
    std::swap(rows[a].between, rows[b].between);
}

} // namespace yendor::piety
