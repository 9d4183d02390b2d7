#pragma once

#include <QStringList>

class QImage;
class QWidget;

/// Getting tables and charts out of the window.
namespace yendor::ui::exporting {

using Grid = QList<QStringList>;

/// In both forms "6,150" and "+3" become plain numbers, and text that a spreadsheet would run as a formula gains a
/// leading apostrophe.
[[nodiscard]] QString csv(const Grid& grid);
[[nodiscard]] QString tabSeparated(const Grid& grid);

/// Each asks where to save, and reports a failure. `name` is the file name to suggest, without a suffix.
void saveCsv(QWidget* parent, const QString& name, const Grid& grid);
void savePng(QWidget* parent, const QString& name, const QImage& image);

} // namespace yendor::ui::exporting
