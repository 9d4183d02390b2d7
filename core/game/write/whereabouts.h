#pragma once

#include "core/game/write/readerstate.h"
#include "core/game/write/view.h"
#include "core/piety/ledger/knowledge.h"

/// Where the hero stands: on which altar, and whether in Gehennom.
namespace yendor::read {

/// The god of "There is an altar to Loki (chaotic) here.", which a side panel may have cut at either end.
[[nodiscard]] std::optional<piety::God> altarGodIn(const QString& text);
[[nodiscard]] std::optional<piety::Place> altarNamedIn(const QString& text);

/// By the status line's name for a level, or a dumplog's.
[[nodiscard]] bool isGehennom(const QString& level);

/// The place after a screen, given the one that its messages leave the hero in. Stepping off an altar brings no
/// message, so that may be in doubt. `altarProof` is the last new sentence to prove an altar.
[[nodiscard]] piety::Place placeAfter(const View& view, const ReaderState& before, piety::Place place,
                                      std::optional<qsizetype> altarProof);

} // namespace yendor::read
