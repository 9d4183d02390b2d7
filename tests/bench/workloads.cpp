#include "tests/bench/workloads.h"

#include "core/piety/json.h"
#include "core/staff/json.h"

#include <QJsonArray>

namespace yendor::bench {

piety::Ledger ledgerOf(int events)
{
    const QList<QJsonObject> offerings{
        {{"type", "gold"}, {"amount", 400}},           {{"type", "corpse"}, {"name", "jackal"}},
        {{"type", "corpse"}, {"name", "rothe"}},       {{"type", "food"}, {"name", "food ration"}},
        {{"type", "corpse"}, {"name", "soldier ant"}}, {{"type", "corpse"}, {"name", "newt"}}};
    constexpr int eventsPerPrayer = 25;
    QJsonArray rows;
    for (int index = 0; index < events; ++index) {
        const bool prays = index % eventsPerPrayer == eventsPerPrayer - 1;
        rows << QJsonObject{{"turn", 3000 + 60 * index},
                            {"event", prays ? QJsonObject{{"type", "pray"}} : offerings[index % offerings.size()]}};
    }
    return piety::readLedger(
        JsonField(QJsonObject{{"hero", QJsonObject{{"level", 10}, {"turn", 3000}, {"timeout", 0}}}, {"rows", rows}}));
}

staff::Timeline timelineOf(int events)
{
    const QList<QJsonObject> round{{{"type", "apply"}},
                                   {{"type", "wait"}, {"turns", 120}},
                                   {{"type", "cast"}, {"spell", "force bolt"}},
                                   {{"type", "hit"}},
                                   {{"type", "wait"}, {"turns", 400}}};
    QJsonArray actions;
    for (int index = 0; index < events; ++index) {
        actions << round[index % round.size()];
    }
    return staff::readTimeline(JsonField(QJsonObject{{"actions", actions}}));
}

QString historyOf(int bytes)
{
    const QStringList round{"You see here a scroll labeled FOOBIE BLETCH.",
                            "The rothe bites!  The rothe bites!  The rothe misses.",
                            "You hit the rothe!  The rothe hits!  The rothe bites!",
                            "You hear the footsteps of a guard on patrol.",
                            "You kill the rothe!",
                            "You see here a rothe corpse.",
                            "m - a rothe corpse.",
                            "<What do you want to sacrifice? [$cg-im or ?*]: m>",
                            "Your sacrifice is consumed in a flash of light!",
                            "You have a hopeful feeling."};
    constexpr int linesPerAmulet = 500;
    QString text;
    for (int line = 0; text.size() < bytes; ++line) {
        text += QString("T:%1 %2\n").arg(3000 + 3 * line).arg(round[line % round.size()]);
        if (line % linesPerAmulet == 0) {
            text += "       f - a cursed oval amulet.\n";
        }
    }
    return text;
}

} // namespace yendor::bench
