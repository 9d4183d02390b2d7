#include "ui/tables/listeditor.h"

#include "ui/tables/tableview.h"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>

namespace yendor::ui {

ListEditor::ListEditor(QWidget* parent)
    : QWidget(parent),
      m_edit(addCommand("editRow", tr("Edit"), Qt::Key_F2)),
      m_remove(addCommand("removeRows", tr("Delete"), QKeySequence::Delete))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QAction* action : {m_edit, m_remove}) {
        auto* button = new QToolButton(this);
        button->setObjectName(action->objectName() + "Button");
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus); // the keyboard has the shortcuts
        connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
        row->addWidget(button);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    connect(m_edit, &QAction::triggered, this, [this] { edit(m_view->selectedRows().value(0, -1)); });
    connect(m_remove, &QAction::triggered, this, &ListEditor::remove);
}

void ListEditor::attach(TableView* view)
{
    m_view = view;
    view->addActions({m_edit, m_remove});
    connect(view, &TableView::selectedRowsChanged, this, &ListEditor::updateActions);
    connect(view->model(), &QAbstractItemModel::rowsRemoved, this, &ListEditor::updateActions);
    connect(view->model(), &QAbstractItemModel::modelReset, this, &ListEditor::updateActions);
    connect(view, &TableView::rowActivated, this, &ListEditor::edit);
    updateActions();
}

void ListEditor::setEditable(bool editable)
{
    m_edit->setVisible(editable);
}

QAction* ListEditor::addCommand(const QString& name, const QString& text, const QKeySequence& shortcut)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(tr("%1 (%2)").arg(text, shortcut.toString(QKeySequence::NativeText)));
    action->setEnabled(false);
    return action;
}

bool ListEditor::isChangeable(int row) const
{
    // A hidden page is not refreshed, so its table may show rows that the game has lost.
    return m_view->isVisible() && row >= 0 && row < m_view->model()->rowCount();
}

void ListEditor::edit(int row)
{
    if (isChangeable(row) && m_edit->isVisible()) {
        emit editRequested(row);
    }
}

void ListEditor::remove()
{
    QList<int> rows = m_view->selectedRows();
    if (rows.isEmpty() || !isChangeable(rows.last())) {
        return;
    }
    std::ranges::reverse(rows);
    emit removeRequested(rows);
    m_view->setCurrentRow(std::min(rows.last(), m_view->model()->rowCount() - 1));
}

void ListEditor::updateActions()
{
    const QList<int> rows = m_view->selectedRows();
    m_edit->setEnabled(rows.size() == 1);
    m_remove->setEnabled(!rows.isEmpty());
}

} // namespace yendor::ui
