#pragma once

#include "core/read/frame/frame.h"

namespace yendor::read {

/// A frame, with the lines of the paste that it was made from.
struct PastedScreen : Frame {
    /// A message may wrap across lines, and a line may hold several. Runs of spaces are kept.
    QList<ScreenLine> messages{};
    QList<qsizetype> statusLines{};
    qsizetype firstLine = 0;
};

/// The screens in lines from plainLines(), in order of play. Pages of the history window are joined, and what they
/// repeat stands once.
[[nodiscard]] QList<PastedScreen> splitScreens(QStringList lines);

} // namespace yendor::read
