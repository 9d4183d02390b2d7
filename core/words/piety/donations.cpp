#include "core/words/piety/donations.h"

#include "core/common/datatable.h"
#include "core/words/format.h"

namespace yendor::piety::words {
namespace {

/// The table's figures are for each level. Where the priest names the sum they are its two ends. Otherwise `most` is
/// the first amount that is too much, or 0 if none is.
QString sumText(const DataRow& row, Range level)
{
    const QString named = row.text("give");
    const qint64 times = level.isExact() ? level.least : 1;
    const QString least = format::number(row.number("least") * times);
    const qint64 most = row.number("most") * times;
    const QString unit = level.isExact() ? Text::tr("gold") : Text::tr("gold a level");
    if (!named.isEmpty()) {
        return most == 0 ? named : Text::tr("%1: %2 to %3 %4").arg(named, least, format::number(most), unit);
    }
    return most == 0                  ? Text::tr("%1 %2 or more").arg(least, unit)
           : row.number("least") == 0 ? Text::tr("Under %1 %2").arg(format::number(most), unit)
                                      : Text::tr("%1 to %2 %3").arg(least, format::number(most - 1), unit);
}

} // namespace

QList<Donation> donations(GameVersion version, Range level)
{
    static const QList<DataRow> table = readDataTable("piety/donations.tsv");
    QList<Donation> list;
    for (const DataRow& row : table) {
        if (row.text("games").contains(keyOf(version))) {
            list << Donation{sumText(row, level), row.text("buys"), row.text("detail")};
        }
    }
    return list;
}

Advice donationAdvice(GameVersion version, Range level)
{
    const QString sum = donations(version, level).first().give;
    return {Tone::Neutral,
            Text::tr("For protection, give %1.").arg(sum.front().toLower() + sum.sliced(1)),
            {version == GameVersion::NetHack500
                 ? Text::tr("In NetHack 5.0.0 the priest names two sums when you #chat. They go by the highest level "
                            "that you have reached, and by the gold in view.")
                 : Text::tr("In %1, #chat to any peaceful priest in their temple. The price goes by your level now.")
                       .arg(gameTitle({version}))}};
}

} // namespace yendor::piety::words
