#pragma once

#include "core/staff/verdict.h"

#include <QWidget>

#include <memory>

class QAbstractButton;
class QMenu;
class QUndoStack;

namespace Ui {
class StaffMoveBar;
}

namespace yendor::ui::staffpage {

/// The simulator's buttons. Each says what it would do next, and answers to its first letter.
class MoveBar : public QWidget
{
    Q_OBJECT

public:
    explicit MoveBar(QWidget* parent = nullptr);
    ~MoveBar() override;

    /// Call once.
    void attach(QUndoStack* history);
    /// `now` is the verdict on `timeline`.
    void display(const staff::Timeline& timeline, const staff::Verdict& now);

signals:
    void actionChosen(const yendor::staff::Action& action);
    /// For an action whose figures must be asked for.
    void entryRequested(yendor::staff::ActionType type);
    void amuletToggled(bool carried);
    void restartRequested();

private:
    void addKey(QAbstractButton* button, Qt::Key key);
    void showMove(QAbstractButton* button, const QString& verb, const staff::Action& action);
    void fillCastMenu(QMenu* menu);
    void fillWaitMenu(QMenu* menu);
    void fillMoreMenu(QMenu* menu);

    std::unique_ptr<Ui::StaffMoveBar> m_ui;
    staff::Verdict m_now;
    staff::Action m_cast;
    int m_waitTurns = 100;
};

} // namespace yendor::ui::staffpage
