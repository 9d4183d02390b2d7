#pragma once

#include <QList>
#include <QString>

namespace yendor::staff::words {

/// A section of the staff's reference, from resources/data/staff/topics.tsv.
struct Topic {
    QString title;
    /// Other words by which a search finds it.
    QString keywords;
    QString text;
};

[[nodiscard]] const QList<Topic>& topics();

} // namespace yendor::staff::words
