#pragma once

#include "core/read/frame/sentences.h"

namespace yendor::read {

/// Removes, from the last `count` sentences, those that no game would print, such as a shell's lines that were copied
/// along with a screen. They may hold secrets, and what the reader remembers is saved with the game.
void dropStrayText(QList<Sentence>& sentences, qsizetype count, const QString& heroName);

} // namespace yendor::read
