#include "ui/widgets/exporting.h"

#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/common/names.h"
#include "ui/widgets/textsafety.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileDialog>
#include <QImage>
#include <QRegularExpression>
#include <QStatusTipEvent>

namespace yendor::ui::exporting {
namespace {

class ExportText
{
    Q_DECLARE_TR_FUNCTIONS(Exporting)
};

QString spreadsheetField(QString text, QChar separator)
{
    static const QRegularExpression number(R"(\A[+-]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?(e[+-]\d+)?%?\z)");
    static const QRegularExpression formula(R"(\A(\s*[=+\-@]|[\t\r]))");
    static const QRegularExpression needsQuotes("[\";\r\n]");
    if (number.match(text).hasMatch()) {
        return text.remove(u',').mid(text.startsWith(u'+') ? 1 : 0);
    }
    if (formula.match(text).hasMatch()) {
        text.prepend(u'\'');
    }
    if (text.contains(separator) || text.contains(needsQuotes)) {
        return u'"' + text.replace(u'"', "\"\"") + u'"';
    }
    return text;
}

QString delimited(const Grid& grid, QChar separator, const QString& lineEnd)
{
    QString text;
    for (QStringList row : grid) {
        for (QString& field : row) {
            field = spreadsheetField(printable(field), separator);
        }
        text += row.join(separator) + lineEnd;
    }
    return text;
}

void saveExport(QWidget* parent, QString name, const QString& suffix, const QString& filter, const QByteArray& bytes)
{
    static const QRegularExpression unsafe(R"(\W+)");
    auto* dialog = new QFileDialog(parent, ExportText::tr("Export"), {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name.replace(unsafe, "-").toLower() + u'.' + suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [parent, bytes](const QString& path) {
        try {
            writeFile(path, bytes);
            QStatusTipEvent done(ExportText::tr("Exported to %1.").arg(QDir::toNativeSeparators(path)));
            QCoreApplication::sendEvent(parent, &done);
        } catch (const InputError& error) {
            showProblem(parent, ExportText::tr("Nothing was exported."), error.message());
        }
    });
    dialog->open();
}

} // namespace

QString csv(const Grid& grid)
{
    return delimited(grid, u',', "\r\n");
}

QString tabSeparated(const Grid& grid)
{
    return delimited(grid, u'\t', "\n");
}

void saveCsv(QWidget* parent, const QString& name, const Grid& grid)
{
    // Excel reads UTF-8 only after a byte order mark.
    saveExport(parent, name, "csv", ExportText::tr("CSV files (*.csv)"), "\xEF\xBB\xBF" + csv(grid).toUtf8());
}

void savePng(QWidget* parent, const QString& name, const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    saveExport(parent, name, "png", ExportText::tr("PNG images (*.png)"), buffer.data());
}

} // namespace yendor::ui::exporting
