#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace yendor::ui {

class Follower;

/// For the status line: what is being followed or read, and a button to stop.
class FollowBar : public QWidget
{
    Q_OBJECT

public:
    explicit FollowBar(Follower& follower, QWidget* parent = nullptr);

private:
    [[nodiscard]] QString stateText() const;
    void refresh();

    Follower& m_follower;
    QLabel* m_state;
    QProgressBar* m_progress;
    QToolButton* m_stop;
    QString m_alertTitle;
};

} // namespace yendor::ui
