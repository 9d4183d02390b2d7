#include "ui/piety/rowdialog.h"
#include "ui_rowdialog.h"

#include "ui/piety/fields.h"

namespace yendor::ui::pietypage {

RowDialog::RowDialog(Row row, God god, GameVersions versions, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PietyRowDialog>()), m_row(std::move(row))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->editor->setGame(god, versions);
    m_ui->editor->setRow(m_row);
    m_ui->editor->setFocus();
    setKnownValue(m_ui->turn, m_row.turn);
    m_ui->seen->setText(tr("The game said: %1").arg(messagesText(m_row.seen, Rules::Game)));
    m_ui->seen->setHidden(m_row.seen.isEmpty());

    connect(m_ui->editor, &EventEditor::submitted, this, &RowDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &RowDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &RowDialog::reject);
}

RowDialog::~RowDialog() = default;

void RowDialog::accept()
{
    if (!isVisible()) { // a late click or key, after it was closed because its row had gone
        return;
    }
    auto row = m_ui->editor->row();
    if (!row) {
        m_ui->editor->explain();
        return;
    }
    row->turn = knownValue(m_ui->turn);
    const bool sameMessage = row->seen.isEmpty() || row->seen.first() == m_row.seen.value(0);
    if (sameMessage && row->event.index() == m_row.event.index()) {
        row->seen = m_row.seen;
        row->pasted = m_row.pasted;
        row->between = row->turn ? Range{} : m_row.between;
        row->doubtful = m_row.doubtful && !row->turn;
    }
    QDialog::accept();
    emit edited(*row);
}

} // namespace yendor::ui::pietypage
