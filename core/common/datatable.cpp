#include "core/common/datatable.h"

#include <QFile>

namespace yendor {

DataRow::DataRow(QStringList header, QStringList cells)
    : m_header(std::move(header)), m_cells(std::move(cells))
{
}

QString DataRow::text(const char* column) const
{
    const qsizetype index = m_header.indexOf(QLatin1String(column));
    Q_ASSERT_X(index >= 0, "no such column", column);
    return m_cells.value(index);
}

GameVersions DataRow::versions(const char* column) const
{
    GameVersions games;
    for (const QString& key : text(column).split(u',', Qt::SkipEmptyParts)) {
        games = games | (key == u"nethack" ? netHackPrayerVersions : GameVersions{fromKey<GameVersion>(key).value()});
    }
    return games;
}

QByteArray readDataFile(const QString& name)
{
    QFile file(":/data/" + name);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        qFatal("The data file %s is not compiled in", qPrintable(name));
    }
    return file.readAll();
}

QList<DataRow> readDataTable(const QString& name)
{
    QStringList lines = QString::fromUtf8(readDataFile(name)).split(u'\n', Qt::SkipEmptyParts);
    const QStringList header = lines.takeFirst().split(u'\t');
    QList<DataRow> rows;
    rows.reserve(lines.size());
    for (const QString& line : std::as_const(lines)) {
        rows.emplaceBack(header, line.split(u'\t'));
    }
    return rows;
}

} // namespace yendor
