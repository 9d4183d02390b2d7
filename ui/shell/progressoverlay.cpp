#include "ui/shell/progressoverlay.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace yendor::ui {

ProgressOverlay::ProgressOverlay(QWidget* pages, QWidget* parent)
    : QStackedWidget(parent), m_work(new QLabel), m_progress(new QProgressBar)
{
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelWork");
    cancel->setShortcut(QKeySequence::Cancel);
    cancel->setFocusPolicy(Qt::NoFocus); // or a space that was meant for a page would press it
    connect(cancel, &QPushButton::clicked, this, [this] {
        const auto stop = m_cancel; // it may cover the pages anew
        stop();
    });
    m_progress->setFixedWidth(280);
    m_progress->setTextVisible(false);

    addWidget(pages);
    auto* column = new QVBoxLayout(widget(addWidget(new QWidget)));
    column->setAlignment(Qt::AlignCenter);
    for (QWidget* part : std::initializer_list<QWidget*>{m_work, m_progress, cancel}) {
        column->addWidget(part, 0, Qt::AlignHCenter);
    }
}

void ProgressOverlay::cover(const QString& work, double done, std::function<void()> cancel)
{
    m_work->setText(work);
    m_progress->setAccessibleName(work);
    m_progress->setMaximum(done > 0 ? 100 : 0);
    m_progress->setValue(qRound(100 * done));
    m_cancel = std::move(cancel);
    if (currentIndex() == 0) {
        m_hadFocus = focusWidget();
        setCurrentIndex(1);
    }
}

void ProgressOverlay::lift()
{
    setCurrentIndex(0);
    if (QWidget* field = std::exchange(m_hadFocus, {}); field && field->isVisible()) {
        field->setFocus();
    }
}

} // namespace yendor::ui
