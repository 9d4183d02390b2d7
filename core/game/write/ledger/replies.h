#pragma once

#include "core/game/write/gameedit.h"

/// The god's reply to an offering, which may come late, come twice, be skipped, or be no line at all.
namespace yendor::read {

/// Whether the god is sure to have said nothing at this sentence, just after an offering was burnt. Escape hides a
/// reply, and a paste shows that none was pressed only within one line.
[[nodiscard]] bool isSilentAt(const View& view, qsizetype index);
/// For a recording whose last frame ended as an offering was burnt: only this one shows whether a reply followed.
void judgeSilence(GameEdit& edit);
/// For a line of an offering, in a recording, that no question led up to. It is the rest of the last, or after Escape
/// one that Ctrl-P has brought back from its 20 lines of history. Gives false if it can be neither, as after Ctrl-A.
bool addToPastOffering(GameEdit& edit, const piety::Message& message);

} // namespace yendor::read
