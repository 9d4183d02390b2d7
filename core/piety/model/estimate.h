#pragma once

#include <QList>
#include <QString>

#include <bitset>

namespace yendor::piety {

/// A cautious chance for something to which no rule of the games gives one.
struct Estimate {
    QString key;
    double chance = 0;
    /// What has that chance: "an unseen shatter is your mirror".
    QString claim;
    QString reason;
};

/// The rows of resources/data/piety/estimates.tsv.
[[nodiscard]] const QList<Estimate>& allEstimates();
/// Its place in that list. A key that the table lacks is a fault of the build, and fatal.
[[nodiscard]] qsizetype estimateIndex(QStringView key);

/// A bit for each place in the list.
using Estimates = std::bitset<64>;

} // namespace yendor::piety
