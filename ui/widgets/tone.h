#pragma once

#include "core/words/advice.h"

#include <QColor>
#include <QIcon>

class QPalette;

namespace yendor::ui {

[[nodiscard]] bool isDark(const QPalette& palette);
/// `share` of `over` laid on `under`.
[[nodiscard]] QColor blend(const QColor& under, const QColor& over, double share);
/// A colour for text or a line that stands out from the palette's background. Neutral is a blue.
[[nodiscard]] QColor toneColour(Tone tone, const QPalette& palette);
/// A pale tint to put behind ordinary text.
[[nodiscard]] QColor toneBackground(Tone tone, const QPalette& palette);
/// A strong colour for a bar or a dot. Neutral is the accent.
[[nodiscard]] QColor toneFill(Tone tone);
/// The colour of outlines and rules, and of a bar's empty track.
[[nodiscard]] QColor lineColour(const QPalette& palette);
/// The colour of secondary text.
[[nodiscard]] QColor mutedColour(const QPalette& palette);
/// Each tone has its own shape. The icons suit light and dark alike.
[[nodiscard]] QIcon toneIcon(Tone tone);

} // namespace yendor::ui
