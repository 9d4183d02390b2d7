#include "core/words/staff/topics.h"

#include "core/common/datatable.h"

namespace yendor::staff::words {

const QList<Topic>& topics()
{
    static const QList<Topic> all = [] {
        QList<Topic> list;
        for (const DataRow& row : readDataTable("staff/topics.tsv")) {
            list << Topic{row.text("title"), row.text("keywords"), row.text("text")};
        }
        return list;
    }();
    return all;
}

} // namespace yendor::staff::words
