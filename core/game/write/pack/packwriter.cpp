#include "core/game/write/pack/packwriter.h"

#include "core/game/write/pack/luckitems.h"
#include "core/game/write/pack/packfollower.h"
#include "core/game/write/ledger/rowmerge.h"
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
    return view.screen.question
           || (!sentences.isEmpty() && sentences.last().turns.most >= view.span.most && sentences.last().isPrompt());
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
    const bool goesOn = list.whole && follows && (list.isCounted || !answersQuestion(state, view));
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

void seeAltarCorpses(ReaderState& state, const View& view, const QStringList& lines)
{
    const QList<Carried> before = std::exchange(state.offerable.onAltar, {});
    for (const QString& line : lines.first(std::min(lines.size(), OfferableItems::mostOnAltar))) {
        if (Carried corpse{readItem(line)}; corpse.name.endsWith(u" corpse")) {
            const auto known = std::ranges::find(before, corpse.name, &Carried::name);
            corpse.killedOn =
                known != before.end() && known->count >= corpse.count
                    ? known->killedOn
                    : turnOfKill(corpse, state.heard + view.sentences.sliced(view.overlap.fresh), view.span.most);
            state.offerable.onAltar << corpse;
        }
    }
}

void seeFloor(ReaderState& state, const View& view)
{
    const Frame& screen = view.screen;
    if (screen.underfoot && screen.underfoot->whole) {
        const QStringList& lines = screen.underfoot->lines;
        const qsizetype altars = lines.filter(u"altar").size();
        // In a recording, the panel may lose an offering a moment before the messages tell of it.
        state.offerable.floor = screen.allNew && altars == lines.size() ? state.offerable.floor : onlyOfferable(lines);
        if (altars > 0) {
            seeAltarCorpses(state, view, lines);
        }
    } else if (findFact(view.shown, FactKind::FloorChanged) && findFact(view.shown, FactKind::AltarHere)) {
        QStringList lines;
        std::ranges::transform(screen.pieces, std::back_inserter(lines), &ScreenLine::text);
        seeAltarCorpses(state, view, lines);
    }
    if (!screen.status.place.isEmpty() && !state.level.isEmpty() && screen.status.place != state.level) {
        state.offerable.onAltar.clear();
    }
}

void appendAll(LedgerEdit& edit, const QList<piety::Row>& rows)
{
    for (const piety::Row& row : rows) {
        edit.append(row);
    }
}

/// A whole list also corrects what the ledger had supposed, or had been told.
void writeWholeLuck(LedgerEdit& edit, const LuckItems& carried)
{
    using enum piety::LuckItem;
    const auto anyHas = [&](auto holds) {
        return inAnyWorld(edit.known(), [&](const piety::State& state) { return holds(state.luckItem); });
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

void writeWorn(LedgerEdit& edit, const Inventory& before)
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

QList<piety::Stock> stocksIn(const ReaderState& state, int turn)
{
    QList<piety::Stock> stocks;
    for (const Carried& item : state.inventory.items.values() + state.offerable.onAltar) {
        if (auto stock = edibleOf(item)) {
            if (auto* corpse = std::get_if<piety::Corpse>(&stock->offering); corpse && item.killedOn) {
                corpse->age = std::max(0, turn - *item.killedOn);
            }
            stocks << *stock;
        }
    }
    return stocks;
}

void writeStocks(LedgerEdit& edit, const ReaderState& before, bool isListedWhole)
{
    piety::Pack& pack = edit.ledger.pack;
    const int turn = std::max(edit.ledger.now, edit.view.screen.turn().value_or(1));
    QList<piety::Stock> stocks = stocksIn(edit.state, turn);
    const QList<piety::Stock> former = stocksIn(before, turn);
    if (stocks == former && (before.inventory.whole || !isListedWhole)) {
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

SeenPack seePack(ReaderState& state, const View& view)
{
    const PackList list = packListOn(view.screen, view.sentences);
    SeenPack seen{.isWhole = takeList(state, list, view)};
    for (const PackList::Entry& entry : view.screen.allNew ? QList<PackList::Entry>() : list.entries) {
        if (const Item item = readItem(entry.text); edibleOf(item) || coinsOf(item)) {
            seen.usedLines << entry.line;
        }
    }
    seen.listsGold = seen.isWhole || std::ranges::count(list.entries, u'$', &PackList::Entry::letter) > 0;
    seeFloor(state, view);
    return seen;
}

void writePack(LedgerEdit& edit, const ReaderState& before)
{
    const Inventory heard = edit.state.inventory;
    const SeenPack seen = seePack(edit.state, edit.view);
    edit.news.usedLines += seen.usedLines;
    std::optional<int>& purse = edit.state.offerable.purse;
    edit.ledger.pack.gold = seen.listsGold ? purse.value_or(0) : edit.ledger.pack.gold;
    nameHiddenOffering(edit);
    purse = edit.view.screen.status.gold ? edit.view.screen.status.gold : purse;

    const Inventory& pack = edit.state.inventory;
    const bool isFirstWhole = seen.isWhole && (!heard.whole || !edit.view.screen.allNew);
    if (!isFirstWhole && pack.items == before.inventory.items
        && edit.state.offerable.onAltar == before.offerable.onAltar) {
        return;
    }
    const LuckItems carried = luckItemsIn(pack);
    if (isFirstWhole && (!heard.whole || carried.doubts.isEmpty())) {
        writeWholeLuck(edit, carried);
    } else {
        appendAll(edit, rowsBetween(luckItemsIn(heard), carried, edit.view.span));
    }
    writeWorn(edit, heard);
    writeStocks(edit, before, seen.isWhole);
}

void nameHiddenOffering(LedgerEdit& edit)
{
    OfferableItems& offerable = edit.state.offerable;
    if (offerable.hiddenAmong.isEmpty()) {
        return;
    }
    QString gone;
    // Each of these questions lists all the food and corpses that are left.
    if (const Fact* asked = findFact(edit.view.said, FactKind::ItemAsked);
        asked && edit.view.isFresh(*asked) && QStringList{"sacrifice", "eat", "drop"}.contains(asked->text(u"verb"))) {
        const QString letters = questionIn(edit.view.sentences[asked->index].text).value_or(Question{}).letters();
        gone = letters.isEmpty() ? QString() : offerable.hiddenAmong;
        gone.removeIf([&](QChar letter) { return !letter.isLetter() || letters.contains(letter); });
    }
    const bool purseEmptied =
        offerable.hiddenAmong.contains(u'$') && offerable.purse > 0 && edit.view.screen.status.gold == 0;
    if (gone.size() + (purseEmptied ? 1 : 0) != 1) {
        return;
    }
    QList<piety::Row>& rows = edit.ledger.rows;
    const auto last = std::ranges::find_if(rows.crbegin(), rows.crend(), [](const piety::Row& row) {
        return std::holds_alternative<piety::Offer>(row.event);
    });
    if (last == rows.crend() || std::get<piety::Offer>(last->event).offering != piety::Offering()
        || (purseEmptied && last->turns().most + 1 < edit.view.span.most)) {
        return;
    }
    const QChar answer = purseEmptied ? u'$' : gone.front();
    std::get<piety::Offer>(rows[rows.crend() - last - 1].event).offering = edit.state.offeringAt(answer);
    auto& items = edit.state.inventory.items;
    items.remove(answer);
    for (const QChar letter : std::exchange(offerable.hiddenAmong, {})) {
        if (items.contains(letter)) {
            items[letter].mayBeGone = false;
        }
    }
}

} // namespace yendor::read
