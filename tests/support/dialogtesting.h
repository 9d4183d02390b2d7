#pragma once

#include "tests/support/pagetesting.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

namespace yendor::test {

/// The dialog of this type that is on show, if any, once pending events have been handled.
template <typename Dialog>
[[nodiscard]] Dialog* shownDialog(const QWidget& window)
{
    QCoreApplication::processEvents();
    const auto dialogs = window.findChildren<Dialog*>();
    const auto found = std::ranges::find_if(dialogs, &QWidget::isVisible);
    return found == dialogs.end() ? nullptr : *found;
}

/// Types a path into the file dialog that is on show, and presses Enter.
inline void chooseFile(const QWidget& window, const QString& path)
{
    auto* dialog = shownDialog<QFileDialog>(window);
    if (!dialog) {
        qFatal("No file dialog is on show");
    }
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    auto* name = child<QLineEdit>(*dialog, "fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QCoreApplication::processEvents();
}

/// Answers the message box that is on show and returns what it said; empty if there is none.
inline QString answerMessage(const QWidget& window, QMessageBox::StandardButton answer = QMessageBox::Ok)
{
    const auto* box = shownDialog<QMessageBox>(window);
    if (!box) {
        return {};
    }
    QString text = box->text();
    click(box->button(answer));
    return text;
}

} // namespace yendor::test
