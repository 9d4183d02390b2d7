#pragma once

#include "core/piety/model/event.h"
#include "core/read/frame/frame.h"

#include <QSet>

/// What a screen shows of the hero's standing, apart from its messages.
namespace yendor::read {

/// The worst trouble that a status line shows in each of these games. Source: pray.c, in_trouble().
[[nodiscard]] piety::Trouble troubleOn(const StatusLine& status, GameVersions versions);

/// The lines of an enlightenment or intrinsics window, and what is proved by the lines that it lacks.
[[nodiscard]] piety::Messages attributesIn(const Frame& screen, QSet<qsizetype>& usedLines);

/// The gifts and the crowning under "History has recorded:".
[[nodiscard]] piety::Messages lifeStoryIn(const Frame& screen, QSet<qsizetype>& usedLines);

} // namespace yendor::read
