#include "core/common/datatable.h"

#include <QFile>

#include <string>

namespace yendor {

DataRow::DataRow(QByteArrayList header, QString line)
    : m_header(std::move(header)), m_line(std::move(line))
{
    for (const auto* tab = m_line.cbegin(); (tab = std::find(tab, m_line.cend(), u'\t')) != m_line.cend(); ++tab) {
        m_ends << tab - m_line.cbegin();
    }
    m_ends << m_line.size();
}

QStringView DataRow::cell(QByteArrayView column) const
{
    const auto isIt = [column](const QByteArray& name) { return std::ranges::equal(name, column); };
    const qsizetype index = std::ranges::find_if(m_header, isIt) - m_header.begin();
    Q_ASSERT_X(index < m_header.size(), "no such column", column.data());
    const qsizetype start = index == 0 ? 0 : m_ends.value(index - 1) + 1;
    const qsizetype size = m_ends.value(index) - start;
    return size > 0 ? QStringView(m_line).sliced(start, size) : QStringView();
}

QStringView DataRow::text(const char* column, GameVersion version) const
{
    return cell(std::string(column) + '_' + enumKeys(version).at(static_cast<std::size_t>(version)));
}

GameVersions DataRow::versions(const char* column) const
{
    GameVersions games;
    for (const QStringView key : cell(column).tokenize(u',', Qt::SkipEmptyParts)) {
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
    const QByteArrayList header = lines.takeFirst().toLatin1().split('\t');
    QList<DataRow> rows;
    rows.reserve(lines.size());
    for (const QString& line : std::as_const(lines)) {
        rows.emplaceBack(header, line);
    }
    return rows;
}

} // namespace yendor
