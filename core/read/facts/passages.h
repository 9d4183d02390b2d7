#pragma once

#include <QStringList>

namespace yendor::amulet {

/// A menu entry or a run of messages, freed of frames and joined up where the terminal wrapped it.
struct Passage {
    /// With single spaces.
    QString text{};
    qsizetype firstLine = 0;
    qsizetype lastLine = 0;
};

/// Cuts lines at window frames and wide gaps, so that panels side by side are read apart. In reading order.
[[nodiscard]] QList<Passage> passagesIn(const QStringList& lines);

} // namespace yendor::amulet
