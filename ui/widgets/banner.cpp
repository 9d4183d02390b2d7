#include "ui/widgets/banner.h"

#include "core/common/names.h"
#include "ui/widgets/card.h"

#include <QPainter>
#include <QResizeEvent>
#include <QVBoxLayout>

namespace yendor::ui {

Banner::Banner(QWidget* parent)
    : QWidget(parent),
      m_headline(new Label(this)),
      m_reason(new Label(this)),
      m_notes(new Label(Label::Kind::Note, this))
{
    auto* lines = new QVBoxLayout(this);
    for (Label* label : {m_headline, m_reason, m_notes}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        label->setMinimumWidth(1); // one long word must not widen the window
        lines->addWidget(label, label == m_headline ? 0 : 1);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_reason->hide();
    m_notes->hide();
    arrange();
}

void Banner::setAnswer(Tone tone, const QString& headline, const QStringList& details)
{
    QStringList lines = details;
    lines.removeAll(QString());
    if (const Advice answer{tone, headline, lines}; std::exchange(m_answer, answer) == answer) {
        return;
    }
    m_headline->setText(printable(headline));
    m_reason->setTextOrHide(printable(lines.value(0)));
    m_notes->setTextOrHide(printable(lines.mid(1).join(u'\n')));
    setAccessibleDescription(text());
    arrange();
}

void Banner::setCompact(bool compact)
{
    m_compact = compact;
    arrange();
}

QString Banner::headline() const
{
    return m_headline->text();
}

QString Banner::text() const
{
    return Advice{m_answer.tone, headline(), {m_reason->text(), m_notes->text()}}.text();
}

bool Banner::event(QEvent* event)
{
    if (event->type() == QEvent::Polish) {
        arrange();
    } else if (m_steady && event->type() == QEvent::Resize) {
        const bool sameWidth = static_cast<QResizeEvent*>(event)->oldSize().width() == width();
        setMinimumHeight(sameWidth ? std::max(minimumHeight(), heightForWidth(width())) : 0);
    } else if (m_steady && event->type() == QEvent::Hide) {
        setMinimumHeight(0);
    }
    return QWidget::event(event);
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_compact) {
        paintPanel(painter, rect(), space::controlRadius, toneBackground(m_answer.tone, palette()));
    } else if (!Card::holds(this)) {
        paintPanel(painter, rect(), space::cardRadius, palette().color(QPalette::Base), lineColour(palette()));
    }
    if (const int side = iconSide(); side > 0) {
        const int top = m_headline->y() + (m_headline->fontMetrics().height() - side + 1) / 2;
        toneIcon(m_answer.tone).paint(&painter, m_compact ? space::gap : m_headline->x(), top, side, side);
    }
}

int Banner::iconSide() const
{
    return m_compact ? 16 : m_answer.tone == Tone::Neutral ? 0 : 20;
}

void Banner::arrange()
{
    constexpr qsizetype fewWords = 32;
    m_headline->setKind(m_compact                      ? Label::Kind::Heading
                        : headline().size() > fewWords ? Label::Kind::Title
                                                       : Label::Kind::Verdict);
    m_headline->setTone(m_answer.tone);
    m_notes->setKind(m_answer.tone == Tone::Danger ? Label::Kind::Body : Label::Kind::Note);
    const int indent = iconSide() > 0 ? iconSide() + space::step : 0;
    m_headline->setContentsMargins(m_compact ? 0 : indent, 0, 0, 0);
    layout()->setSpacing(m_compact ? 2 : space::tight);
    layout()->setContentsMargins(m_compact ? QMargins(space::gap + indent, space::step, space::gap, space::step)
                                 : Card::holds(this)
                                     ? QMargins()
                                     : QMargins(space::padding, space::gap, space::padding, space::gap));
    update();
}

} // namespace yendor::ui
