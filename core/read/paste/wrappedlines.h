#pragma once

#include "core/read/paste/splitter.h"

namespace yendor::read {

/// Gives a screen its sentences, from lines that the game may have wrapped, and the question at which it waits.
void readSentences(PastedScreen& screen);

} // namespace yendor::read
