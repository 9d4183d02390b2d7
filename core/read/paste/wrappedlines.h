#pragma once

#include "core/read/paste/splitter.h"

namespace yendor::read {

/// Gives a screen its sentences, from lines that the game may have wrapped, and the question at which it waits.
void readSentences(PastedScreen& screen);
/// Whether a line starts as no message or heading does.
[[nodiscard]] bool startsMidSentence(const QString& line);

} // namespace yendor::read
