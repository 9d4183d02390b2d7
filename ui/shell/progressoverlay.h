#pragma once

#include <QPointer>
#include <QStackedWidget>

#include <functional>

class QLabel;
class QProgressBar;

namespace yendor::ui {

/// Stands in for the pages during long work, with its progress and Cancel. So no answer is on show that may be out of
/// date, and hidden pages ask for none.
class ProgressOverlay : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ProgressOverlay(QWidget* pages, QWidget* parent = nullptr);

    /// `done` is from 0 to 1.
    void cover(const QString& work, double done, std::function<void()> cancel);
    void lift();

private:
    QLabel* m_work;
    QProgressBar* m_progress;
    std::function<void()> m_cancel;
    QPointer<QWidget> m_hadFocus;
};

} // namespace yendor::ui
