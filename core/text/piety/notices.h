#pragma once

#include "core/piety/event.h"
#include "core/text/screen/screen.h"

#include <QSet>

/// What a screen shows of the hero's standing, apart from its messages.
namespace yendor::text {

/// The worst trouble on FIQHack's status line. Source: FIQHack pray.c, in_trouble().
[[nodiscard]] piety::Trouble troubleOn(const StatusLine& status);

/// The lines of an enlightenment or intrinsics window, and what is proved by the lines that it lacks.
[[nodiscard]] piety::Messages attributesIn(const Screen& screen, QSet<qsizetype>& usedLines);

/// The gifts and the crowning under "History has recorded:".
[[nodiscard]] piety::Messages lifeStoryIn(const Screen& screen, QSet<qsizetype>& usedLines);

} // namespace yendor::text
