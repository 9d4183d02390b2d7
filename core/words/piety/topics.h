#pragma once

#include "core/common/gameversion.h"
#include "core/words/link.h"

#include <QStringList>

namespace yendor::piety::words {

/// The short answer to a common question about the gods, from topics.tsv in resources/data/piety or its nethack/.
struct Topic {
    QString title;
    /// The ways in which players ask. A question must have every word of one.
    QStringList askedAs;
    QString text;
    /// The page that answers it for this hero.
    Link link;
};

/// The topics that a question is about, the closest first.
[[nodiscard]] QList<Topic> topicsAskedAbout(const QString& question, GameVersion version);

} // namespace yendor::piety::words
