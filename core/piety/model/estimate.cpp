#include "core/piety/model/estimate.h"

#include "core/common/datatable.h"

namespace yendor::piety {

const QList<Estimate>& allEstimates()
{
    static const QList<Estimate> table = [] {
        QList<Estimate> estimates;
        for (const DataRow& row : readDataTable("piety/estimates.tsv")) {
            estimates << Estimate{row.text("key"), row.text("chance").toDouble(), row.text("claim"),
                                  row.text("reason")};
        }
        return estimates;
    }();
    return table;
}

qsizetype estimateIndex(QStringView key)
{
    const QList<Estimate>& all = allEstimates();
    const auto found = std::ranges::find_if(all, [&](const Estimate& estimate) { return estimate.key == key; });
    if (found == all.end()) {
        qFatal("There is no estimate named %s.", qUtf8Printable(key.toString()));
    }
    return found - all.begin();
}

} // namespace yendor::piety
