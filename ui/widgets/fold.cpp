#include "ui/widgets/fold.h"

#include "ui/widgets/look.h"

#include <QEvent>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace yendor::ui {
namespace {

class FoldTitle : public QToolButton
{
public:
    using QToolButton::QToolButton;

    [[nodiscard]] QSize sizeHint() const override
    {
        return {indent + fontMetrics().horizontalAdvance(text()) + space::step, fontMetrics().height() + space::step};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return {3 * indent, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintChevron(painter, {7, height() / 2.0}, isChecked() ? Qt::DownArrow : Qt::RightArrow,
                     mutedColour(palette()));
        painter.setPen(font().bold() ? palette().color(QPalette::Text) : mutedColour(palette()));
        painter.drawText(rect().adjusted(indent, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width() - indent));
        if (hasFocus()) {
            paintFocusRing(painter, rect(), space::controlRadius, palette());
        }
    }

private:
    static constexpr int indent = 20;
};

} // namespace

Fold::Fold(QWidget* parent)
    : QWidget(parent), m_toggle(new FoldTitle(this))
{
    m_toggle->setCheckable(true);
    m_toggle->setCursor(Qt::PointingHandCursor);
    m_toggle->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setQuiet(false);
    setFocusProxy(m_toggle);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_toggle, &QToolButton::toggled, this, [this](bool open) {
        if (m_contents) {
            m_contents->setVisible(open);
        }
        emit toggled(open);
    });
}

void Fold::setTitle(const QString& title)
{
    m_toggle->setText(title);
}

QString Fold::title() const
{
    return m_toggle->text();
}

void Fold::setOpen(bool open)
{
    m_toggle->setChecked(open);
}

bool Fold::isOpen() const
{
    return m_toggle->isChecked();
}

void Fold::setQuiet(bool quiet)
{
    m_toggle->setFont(fontFor(quiet ? Label::Kind::Note : Label::Kind::Heading));
}

bool Fold::isQuiet() const
{
    return !m_toggle->font().bold();
}

void Fold::add(QWidget* widget)
{
    assemble();
    m_contents->layout()->addWidget(widget);
}

bool Fold::event(QEvent* event)
{
    if (event->type() == QEvent::Polish) {
        assemble();
    }
    return QWidget::event(event);
}

void Fold::assemble()
{
    if (m_contents) {
        return;
    }
    m_contents = new QWidget(this);
    m_contents->setLayout(layout() ? layout() : new QVBoxLayout);
    m_contents->layout()->setContentsMargins({});
    m_contents->setVisible(isOpen());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::tight);
    column->addWidget(m_toggle);
    column->addWidget(m_contents);
}

} // namespace yendor::ui
