#pragma once

#include "core/read/frame/frame.h"

namespace yendor::read {

/// The screens in lines from plainLines(), in order of play. Pages of the history window are joined, and what they
/// repeat stands once.
[[nodiscard]] QList<Frame> splitScreens(const QStringList& lines);

} // namespace yendor::read
