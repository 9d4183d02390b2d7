#include "core/words/piety/topics.h"

#include "core/common/datatable.h"
#include "core/common/searchwords.h"

#include <algorithm>

namespace yendor::piety::words {
namespace {

const QList<Topic>& allTopics()
{
    static const QList<Topic> all = [] {
        QList<Topic> list;
        for (const DataRow& row : readDataTable("piety/topics.tsv")) {
            list << Topic{
                row.text("title"), row.text("asked_as").split(", "), row.text("text"), {"piety." + row.text("page")}};
        }
        return list;
    }();
    return all;
}

} // namespace

QList<Topic> topicsAskedAbout(const QString& question)
{
    const QStringList stems = stemsOf(question);
    // How many of the question's words a topic accounts for.
    const auto closeness = [&](const Topic& topic) {
        qsizetype most = 0;
        for (const QString& asked : topic.askedAs) {
            const QStringList wanted = stemsOf(asked);
            most = std::max(most, holdsStems(stems, wanted) ? wanted.size() : 0);
        }
        return most;
    };
    QList<Topic> topics;
    std::ranges::copy_if(allTopics(), std::back_inserter(topics),
                         [&](const Topic& topic) { return closeness(topic) > 0; });
    std::ranges::stable_sort(topics, std::greater(), closeness);
    return topics;
}

} // namespace yendor::piety::words
