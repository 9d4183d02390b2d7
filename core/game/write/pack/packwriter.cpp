#include "core/game/write/pack/packwriter.h"

#include "core/game/write/ledger/rowmerge.h"
#include "core/game/write/pack/luckitems.h"
#include "core/game/write/pack/packfollower.h"
#include "core/piety/model/incident.h"
#include "core/read/facts/edibles.h"
#include "core/read/facts/factkind.h"
#include "core/read/facts/packlist.h"
#include "core/read/frame/question.h"

namespace yendor::read {
namespace {

/// `?` at a question lists only the things that would answer it, in a menu that looks like the whole pack's.
bool answersQuestion(const ReaderState& state, const View& view)
{
    const QList<Sentence>& sentences = view.sentences.isEmpty() ? state.heard : view.sentences;
    const Sentence last = sentences.value(sentences.size() - 1);
    const bool hasList = last.isPrompt() && (last.text.contains(u"?*]") || last.text.contains(u"inventory of?"));
    return view.screen.question || (hasList && last.turns.most >= view.span.most);
}

void takeEntry(Inventory& pack, const PackList::Entry& entry, const View& view)
{
    constexpr qsizetype tellingLetters = 4;
    Item item = itemAsSeen(entry.text, view);
    const auto held = pack.items.constFind(entry.letter);
    if (held != pack.items.cend() && entry.mayBeCut && held->name.startsWith(item.name.left(tellingLetters))) {
        const bool showsStatus = item.buc != Buc::Unknown;
        item = {held->name,
                held->named,
                item.count,
                showsStatus ? item.buc : held->buc,
                held->charges,
                held->worn || item.worn,
                held->wielded || item.wielded,
                held->partlyEaten};
    }
    if (held == pack.items.cend() || item != *held || held->mayBeGone || held->statusInDoubt) {
        pack.put(entry.letter, item);
    }
}

/// Gives whether the list has now been read to its end.
bool takeList(ReaderState& state, const PackList& list, const View& view)
{
    Inventory& pack = state.inventory;
    const bool isPart = pack.awaitsPart && !list.isCounted;
    pack.awaitsPart = list.choosesPart || (pack.awaitsPart && list.entries.isEmpty() && view.sentences.isEmpty());
    const bool follows = list.page == 1 || list.page - pack.pagesRead == 1 || list.page == pack.pagesRead;
    if (list.entries.isEmpty() || (!follows && view.screen.allNew)) {
        pack.pagesRead = list.hasOtherMenu ? 0 : pack.pagesRead;
        return false;
    }
    QString letters = list.page == 1 ? QString() : std::exchange(pack.lettersRead, {});
    for (const PackList::Entry& entry : list.entries) {
        letters += letters.contains(entry.letter) ? QString() : entry.letter;
        if (entry.letter != u'$') {
            takeEntry(pack, entry, view);
        } else {
            state.offerable.purse = coinsOf(readItem(entry.text));
        }
    }
    const bool goesOn = list.whole && follows && !isPart && (list.isCounted || !answersQuestion(state, view));
    const bool ends = goesOn && list.page == list.pages;
    pack.pagesRead = goesOn && !ends ? list.page : 0;
    pack.lettersRead = pack.pagesRead > 0 ? letters : QString();
    if (ends) {
        pack.whole = true;
        state.offerable.purse = letters.contains(u'$') ? state.offerable.purse : 0;
        for (const QChar letter : pack.items.keys()) {
            if (!letters.contains(letter)) {
                pack.items.remove(letter);
            }
        }
    }
    return ends;
}

void seeAltarCorpses(ReaderState& state, const View& view, const QList<Item>& corpses)
{
    const QList<Carried> before = std::exchange(state.offerable.onAltar, {});
    for (const Item& corpse : corpses.mid(0, OfferableItems::mostOnAltar)) {
        const auto known = std::ranges::find(before, corpse.name, &Carried::name);
        state.offerable.onAltar.emplaceBack(Carried{corpse}).killedOn =
            known != before.end() && known->count >= corpse.count
                ? known->killedOn
                : turnOfKill(corpse, state, view, view.sentences.size());
    }
}

void appendAll(GameEdit& edit, const QList<piety::Row>& rows)
{
    for (const piety::Row& row : rows) {
        edit.append(row);
    }
}

/// A whole list also corrects what the ledger had supposed, or had been told.
void writeWholeLuck(GameEdit& edit, const LuckItems& carried)
{
    using enum piety::LuckItem;
    const auto anyHas = [&](auto holds) {
        return edit.mayBe([&](const piety::State& state) { return holds(state.luckItem); });
    };
    if (carried.isEmpty() && edit.ledger.hero.unknown.has(piety::Unknown::LuckItem)
        && anyHas([](auto item) { return item == None; })) {
        if (anyHas([](auto item) { return item == Cursed; })) {
            edit.append(pastedRow(edit.view.span, piety::Notice{}, {messageOf(piety::Incident::NoBadLuckItem)}));
        }
    } else if (!carried.doubts.isEmpty() || anyHas([&](auto item) { return item != carried.sure; })) {
        appendAll(edit, rowsFor(carried, edit.view.span));
    }
}

void writeWorn(GameEdit& edit, const Inventory& before)
{
    const Inventory& after = edit.state.inventory;
    for (auto held = before.items.begin(); held != before.items.end(); ++held) {
        const Carried now = after.items.value(held.key());
        if (const bool worn = now.worn && now.name == held->name; worn != held->worn) {
            appendAll(edit, rowsForWearing(*held, worn, edit.view.role, edit.view.span));
        }
    }
    for (auto held = after.items.begin(); held != after.items.end(); ++held) {
        if (held->worn && isMitre(*held) && before.items.value(held.key()).name != held->name) {
            appendAll(edit, rowsForWearing(*held, true, edit.view.role, edit.view.span));
        }
    }
}

QList<piety::Stock> stocksIn(const Inventory& pack, const QList<Carried>& onAltar, int turn)
{
    QList<piety::Stock> stocks;
    const auto add = [&](const Carried& item) {
        if (auto stock = edibleOf(item)) {
            if (auto* corpse = std::get_if<piety::Corpse>(&stock->offering); corpse && item.killedOn) {
                corpse->age = std::max(0, turn - *item.killedOn);
            }
            stocks << *stock;
        }
    };
    std::ranges::for_each(pack.items, add);
    std::ranges::for_each(onAltar, add);
    return stocks;
}

/// Whether one pack has food or a corpse that the other has not.
bool hasOtherFood(const Inventory& one, const Inventory& other)
{
    return std::any_of(one.items.keyValueBegin(), one.items.keyValueEnd(), [&](const auto& held) {
        const auto twin = other.items.find(held.first);
        return (twin == other.items.end() || *twin != held.second) && edibleOf(held.second);
    });
}

void writeStocks(GameEdit& edit, bool isListedWhole)
{
    piety::Pack& pack = edit.ledger.pack;
    const int turn = std::max(edit.ledger.now, edit.view.screen.turn().value_or(1));
    if (!isListedWhole && !hasOtherFood(edit.packBefore, edit.state.inventory)
        && !hasOtherFood(edit.state.inventory, edit.packBefore) && edit.state.offerable.onAltar == edit.onAltarBefore) {
        return;
    }
    QList<piety::Stock> stocks = stocksIn(edit.state.inventory, edit.state.offerable.onAltar, turn);
    const QList<piety::Stock> former = stocksIn(edit.packBefore, edit.onAltarBefore, turn);
    if (stocks == former && (edit.packBefore.whole || !isListedWhole)) {
        return;
    }
    // What the player typed stays until a whole list shows otherwise.
    const QList<piety::Stock> followed = stocks + former;
    for (const piety::Stock& typed : isListedWhole ? QList<piety::Stock>() : pack.items) {
        if (std::ranges::none_of(followed,
                                 [&](const auto& each) { return isSameKind(each.offering, typed.offering); })) {
            stocks << typed;
        }
    }
    pack.restock(stocks, turn);
}

} // namespace

bool seePack(ReaderState& state, const View& view)
{
    const bool isWhole = takeList(state, view.pack, view);
    state.offerable.floor = view.floor.offering.value_or(state.offerable.floor);
    if (view.floor.corpsesOnAltar) {
        seeAltarCorpses(state, view, *view.floor.corpsesOnAltar);
    }
    if (const QString& level = view.screen.status.place;
        !level.isEmpty() && !state.level.isEmpty() && level != state.level) {
        state.offerable.onAltar.clear();
    }
    return isWhole;
}

void writePack(GameEdit& edit)
{
    const Inventory heard = edit.state.inventory;
    const bool isWhole = seePack(edit.state, edit.view);
    const bool listsGold = isWhole || std::ranges::count(edit.view.pack.entries, u'$', &PackList::Entry::letter) > 0;
    std::optional<int>& purse = edit.state.offerable.purse;
    edit.ledger.pack.gold = listsGold ? purse.value_or(0) : edit.ledger.pack.gold;
    nameHiddenOffering(edit, heard);
    purse = edit.view.screen.status.gold ? edit.view.screen.status.gold : purse;

    const Inventory& pack = edit.state.inventory;
    const bool isFirstWhole = isWhole && (!heard.whole || !edit.view.screen.allNew);
    if (!isFirstWhole && pack.items == edit.packBefore.items && edit.state.offerable.onAltar == edit.onAltarBefore) {
        return;
    }
    const LuckItems carried = luckItemsIn(pack);
    if (isFirstWhole && (!heard.whole || carried.doubts.isEmpty())) {
        writeWholeLuck(edit, carried);
    } else {
        appendAll(edit, rowsBetween(luckItemsIn(heard), carried, edit.view.span));
    }
    writeWorn(edit, heard);
    writeStocks(edit, isWhole);
}

void nameHiddenOffering(GameEdit& edit, const Inventory& before)
{
    OfferableItems& offerable = edit.state.offerable;
    if (offerable.hiddenAmong.isEmpty()) {
        return;
    }
    QString gone;
    // Each of these questions lists all the food and corpses that are left.
    if (const Fact* asked = findFact(edit.view.said, FactKind::ItemAsked);
        asked && edit.view.isFresh(*asked) && QStringList{"sacrifice", "eat", "drop"}.contains(asked->text(u"verb"))) {
        const QString letters = asked->question().letters();
        gone = letters.isEmpty() ? QString() : offerable.hiddenAmong;
        gone.removeIf([&](QChar letter) { return !letter.isLetter() || letters.contains(letter); });
    }
    // Or a list has just shown fewer of one.
    auto& items = edit.state.inventory.items;
    for (const QChar letter : std::as_const(offerable.hiddenAmong)) {
        const Carried was = before.items.value(letter);
        if (!was.name.isEmpty() && items.value(letter, {{.count = 0}}).count < was.count && !gone.contains(letter)) {
            gone += letter;
        }
    }
    const bool purseEmptied =
        offerable.hiddenAmong.contains(u'$') && offerable.purse > 0 && edit.view.screen.status.gold == 0;
    if (gone.size() + (purseEmptied ? 1 : 0) != 1) {
        return;
    }
    piety::Rows& rows = edit.ledger.rows;
    const qsizetype last = lastOfferingRow(rows);
    if (last < 0 || rows.at(last).event != piety::Event(piety::Offer{})
        || (purseEmptied && rows.at(last).turns().most + 1 < edit.view.span.most)) {
        return;
    }
    const QChar answer = purseEmptied ? u'$' : gone.front();
    rows[last].event =
        piety::Offer{purseEmptied ? edit.state.offeringAt(answer)
                                  : edibleOf(before.items.value(answer)).value_or(piety::Stock{}).offering};
    if (items.value(answer).mayBeGone) {
        items.remove(answer);
    }
    for (const QChar letter : std::exchange(offerable.hiddenAmong, {})) {
        if (items.contains(letter)) {
            items[letter].mayBeGone = false;
        }
    }
}

} // namespace yendor::read
