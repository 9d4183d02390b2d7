#include "core/words/piety/topics.h"

#include "core/common/datatable.h"
#include "core/common/searchwords.h"
#include "core/words/piety/words.h"

#include <algorithm>

namespace yendor::piety::words {
namespace {

QList<Topic> readTopics(const QString& table)
{
    QList<Topic> topics;
    for (const DataRow& row : readDataTable(table)) {
        topics << Topic{row.text("title"), row.text("asked_as").split(", "), row.text("text"),
                        linkNamed(row.text("page"))};
    }
    return topics;
}

const QList<Topic>& topicsOf(GameVersion version)
{
    static const QList<Topic> fiqHack = readTopics("piety/topics.tsv");
    static const QList<Topic> netHack = readTopics("piety/nethack/topics.tsv");
    return isNetHack(version) ? netHack : fiqHack;
}

} // namespace

QList<Topic> topicsAskedAbout(const QString& question, GameVersion version)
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
    std::ranges::copy_if(topicsOf(version), std::back_inserter(topics),
                         [&](const Topic& topic) { return closeness(topic) > 0; });
    std::ranges::stable_sort(topics, std::greater(), closeness);
    return topics;
}

} // namespace yendor::piety::words
