#pragma once

#include <QWidget>

namespace yendor::ui {

class TableView;

/// A row of buttons, with shortcuts and context menu entries, to edit and delete the rows of a TableView.
/// It only asks: the page changes the game. Afterwards it selects the row that took the place of those deleted. Every
/// row that it names is in the table.
class ListEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ListEditor(QWidget* parent = nullptr);

    /// Call once.
    void attach(TableView* view);
    /// For a list whose rows cannot be edited.
    void setEditable(bool editable);

signals:
    /// Enter, F2 or a double click.
    void editRequested(int row);
    /// Delete. The rows come last first, so that they can be removed one by one.
    void removeRequested(const QList<int>& rows);

private:
    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& shortcut);
    [[nodiscard]] bool isChangeable(int row) const;
    void edit(int row);
    void remove();
    void updateActions();

    TableView* m_view = nullptr;
    QAction* m_edit;
    QAction* m_remove;
};

} // namespace yendor::ui
