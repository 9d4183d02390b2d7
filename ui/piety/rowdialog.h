#pragma once

#include "ui/piety/scope.h"

#include <QDialog>

#include <memory>

namespace Ui {
class PietyRowDialog;
}

namespace yendor::ui::pietypage {

/// Edits a row's event and turn. Its messages stay for as long as it is the same kind of event.
class RowDialog : public QDialog
{
    Q_OBJECT

public:
    /// Deletes itself when it is closed.
    RowDialog(Row row, God god, GameVersions versions, QWidget* parent);
    ~RowDialog() override;

    void accept() override;

signals:
    void edited(const yendor::piety::Row& row);

private:
    std::unique_ptr<Ui::PietyRowDialog> m_ui;
    Row m_row;
};

} // namespace yendor::ui::pietypage
