#pragma once

#include "core/words/link.h"

#include <QStringList>

namespace yendor::piety::words {

/// The short answer to a common question about FIQHack's gods, from resources/data/piety/topics.tsv.
struct Topic {
    QString title;
    /// The ways in which players ask. A question must have every word of one.
    QStringList askedAs;
    QString text;
    /// The page that answers it for this hero.
    Link link;
};

/// The topics that a question is about, the closest first.
[[nodiscard]] QList<Topic> topicsAskedAbout(const QString& question);

} // namespace yendor::piety::words
