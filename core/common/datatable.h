#pragma once

#include "core/common/gameversion.h"

#include <QByteArrayList>
#include <QStringList>
#include <QVarLengthArray>

namespace yendor {

/// One row of a tab-separated table under resources/data, read by the names in its first line.
class DataRow
{
public:
    DataRow(QByteArrayList header, QString line);

    [[nodiscard]] QString text(const char* column) const { return cell(column).toString(); }
    /// From the column for that version, such as "temper_3.6.7".
    [[nodiscard]] QStringView text(const char* column, GameVersion version) const;
    [[nodiscard]] int number(const char* column) const { return cell(column).toInt(); }
    [[nodiscard]] bool flag(const char* column) const { return cell(column) == u"yes"; }
    /// A list such as "3.6.7,5.0.0". "nethack" stands for the NetHacks whose prayer is covered.
    [[nodiscard]] GameVersions versions(const char* column) const;

private:
    [[nodiscard]] QStringView cell(QByteArrayView column) const;

    QByteArrayList m_header;
    QString m_line;
    /// Where each cell ends in it.
    QVarLengthArray<qsizetype, 24> m_ends;
};

/// A compiled-in file, such as "piety/foods.tsv". A missing one is a fault of the build, and fatal.
[[nodiscard]] QByteArray readDataFile(const QString& name);
[[nodiscard]] QList<DataRow> readDataTable(const QString& name);

} // namespace yendor
