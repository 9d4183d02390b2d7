#pragma once

#include "core/piety/ledger/entry.h"
#include "core/piety/plan/verdict.h"
#include "core/words/piety/words.h"

/// Words for the ledger: where the hero stands, and what a row does.
namespace yendor::piety::words {

/// The piety, with the game's sentence for it, and how far the gift and the crowning are.
[[nodiscard]] Advice standingAdvice(const State& hero, Rules rules);
/// "4,750 to go", and then the game's sentence for the piety.
[[nodiscard]] Advice giftAdvice(const GiftVerdict& verdict, Rules rules);
/// What a row would do, if it came after `before`.
[[nodiscard]] Advice previewAdvice(const State& before, const Row& row, const RowResult& result);
[[nodiscard]] Advice entryAdvice(const EntryPreview& preview);
/// Why an offering is worth nothing.
[[nodiscard]] QString refusalText(const Offering& offering);
/// What is special about an offering, for a hero on their own altar; nothing for an ordinary one.
[[nodiscard]] Advice offeringNote(const Offering& offering, const Appraisal& worth, const State& hero);

/// For an offering by a hero who may owe any of the three debts.
[[nodiscard]] QString debtsFirstText(bool mayBringGift);
/// The most alarming of the ways in which it may have gone.
[[nodiscard]] Tone toneOf(const RowResult& result);
/// Why a gift that was due did not come; empty otherwise.
[[nodiscard]] QString withheldText(const RowResult& result);

/// How an offering's value comes about; empty if it has none.
[[nodiscard]] QString valueWorking(const Offering& offering, const Appraisal& worth);
[[nodiscard]] QStringList rowWorking(const State& before, const Row& row, const RowResult& result, Rules rules);

} // namespace yendor::piety::words
