#pragma once

#include "core/game/write/view.h"
#include "core/piety/model/event.h"

#include <QSet>

/// What NetHack's text shows of the hero's standing, where it differs from FIQHack's.
namespace yendor::read {

/// Whether the god is sure to have said nothing after this sentence. Escape at a pause hides a reply.
[[nodiscard]] bool hadNoReply(const View& view, qsizetype consumed);
/// The record, from a stethoscope or a wand of probing used on the hero.
[[nodiscard]] std::optional<piety::Message> stethoscopeReading(const QString& sentence, const QString& heroName);
/// "Really attack?", with a yes, or with a blow at that monster in the sentence after it.
[[nodiscard]] bool mayAttackPeaceful(const QString& sentence, const QString& next);

/// The lines of enlightenment or of the final list, and what is proved by those that it lacks.
[[nodiscard]] piety::Messages netHackAttributesIn(const View& view, QSet<qsizetype>& usedLines);
/// The gifts and the crowning among 5.0.0's logged events.
[[nodiscard]] piety::Messages chronicleIn(const Frame& screen, QSet<qsizetype>& usedLines);
/// The artifacts that the pack, the floor or the logged events show by name.
[[nodiscard]] piety::Messages artifactsIn(const View& view);
/// Where luck rests, by the lines of the moon and the date in Ctrl-X or the final list, or by their absence.
[[nodiscard]] std::optional<int> restingLuckIn(const Frame& screen);
/// The hero's god, from the opening story or Ctrl-X.
[[nodiscard]] std::optional<piety::God> patronIn(const Frame& screen);

// The status line gives only a depth. Nothing stands for "perhaps".

} // namespace yendor::read
