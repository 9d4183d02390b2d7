#include "ui/piety/answercard.h"

#include "ui/widgets/look.h"

#include <QPainter>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace yendor::ui::pietypage {

AnswerCard::AnswerCard(QWidget* parent)
    : QAbstractButton(parent),
      m_headline(new Label(Label::Kind::Title, this)),
      m_reason(new Label(Label::Kind::Small, this))
{
    setCheckable(true);
    setAutoExclusive(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QFont font = m_headline->font();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    m_headline->setFont(font);
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins(space::padding, space::padding + fontMetrics().height(), space::gap, space::gap);
    lines->setSpacing(2);
    for (Label* label : {m_headline, m_reason}) {
        label->setForegroundRole(QPalette::WindowText);
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        lines->addWidget(label, label == m_reason ? 1 : 0);
    }
}

void AnswerCard::setAnswer(const Advice& advice)
{
    m_headline->setText(advice.headline);
    m_headline->setTone(advice.tone);
    const QString reason = advice.details.value(0);
    const qsizetype end = reason.indexOf(QRegularExpression("[.?] ")); // of its first sentence
    m_reason->setText(end < 0 ? reason : reason.first(end + 1));
    setAccessibleDescription(advice.text());
}

void AnswerCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const bool keyed = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    paintPanel(painter, rect(), space::cardRadius,
               keyed ? toneBackground(Tone::Neutral, palette()) : palette().color(QPalette::Active, QPalette::Base),
               lineColour(palette()));
    if (isChecked()) {
        paintFocusRing(painter, rect(), space::cardRadius, palette());
    }
    painter.setFont(fontFor(Label::Kind::Caption));
    painter.setPen(mutedColour(palette()));
    painter.drawText(rect().adjusted(space::padding, space::gap, 0, 0), Qt::AlignTop, text().toUpper());
}

} // namespace yendor::ui::pietypage
