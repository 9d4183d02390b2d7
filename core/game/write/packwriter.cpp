#include "core/game/write/packwriter.h"

#include "core/game/write/rowmerge.h"
#include "core/piety/model/incident.h"

namespace yendor::read {

void writeLuckItem(LedgerEdit& edit, const Inventory& inventory)
{
    QList<LuckClue> clues;
    std::ranges::transform(inventory.names, std::back_inserter(clues), luckClueIn);
    const bool grayStone = clues.removeAll(LuckClue::GrayStone) > 0;
    clues.removeAll(LuckClue::None);
    if (clues.isEmpty() && (grayStone || !inventory.whole)) {
        return;
    }
    const LuckClue clue = clues.isEmpty()                              ? LuckClue::None
                          : clues.count(clues.first()) == clues.size() ? clues.first()
                                                                       : LuckClue::Untested;
    const piety::Row row = carryingRow(clue, edit.view.span);
    const auto* change = std::get_if<piety::Change>(&row.event);
    const auto anyHas = [&](auto holds) {
        return inAnyWorld(edit.known(), [&](const piety::State& state) { return holds(state.luckItem); });
    };
    using enum piety::LuckItem;
    if (clue == LuckClue::None && edit.ledger.hero.unknown.has(piety::Unknown::LuckItem)
        && anyHas([](auto item) { return item == None; })) {
        if (anyHas([](auto item) { return item == Cursed; })) {
            edit.append(pastedRow(edit.view.span, piety::Notice{}, {messageOf(piety::Incident::NoBadLuckItem)}));
        }
    } else if (anyHas([&](auto item) { return change ? static_cast<int>(item) != change->value : item == None; })) {
        edit.append(row);
    }
}

void writePack(LedgerEdit& edit, const Inventory& inventory)
{
    piety::Pack& pack = edit.ledger.pack;
    pack.gold = inventory.gold().value_or(pack.gold);
    if (inventory.whole || !inventory.edibles().isEmpty()) {
        pack.restock(inventory.edibles(), std::max(edit.ledger.now, edit.view.screen.turn().value_or(1)));
    }
}

} // namespace yendor::read
