#include "ui/widgets/chip.h"

#include "ui/widgets/look.h"
#include "ui/widgets/textsafety.h"

#include <QPainter>
#include <QPushButton>

namespace yendor::ui {

Chip::Chip(QWidget* parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Chip::set(Tone tone, const QString& text)
{
    m_tone = tone;
    setText(text);
    setHidden(text.isEmpty());
    update();
}

QSize Chip::sizeHint() const
{
    return pillSize(text());
}

QSize Chip::pillSize(const QString& text)
{
    const QFontMetrics metrics(fontFor(Label::Kind::Caption));
    return {metrics.horizontalAdvance(text) + 2 * space::gap, metrics.height() + space::step};
}

void Chip::paintPill(QPainter& painter, const QRect& area, Tone tone, const QString& text, const QPalette& palette)
{
    paintPanel(painter, area, area.height() / 2.0, toneBackground(tone, palette));
    painter.setFont(fontFor(Label::Kind::Caption));
    painter.setPen(toneColour(tone, palette));
    painter.drawText(area, Qt::AlignCenter, text);
}

void Chip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPill(painter, rect(), m_tone, text(), palette());
}

void ChipList::setChips(const QList<Advice>& chips)
{
    while (m_chips.size() < chips.size()) {
        add(m_chips.emplaceBack(new Chip(this)));
    }
    for (qsizetype index = 0; index < m_chips.size(); ++index) {
        const Advice chip = chips.value(index);
        m_chips[index]->set(chip.tone, chip.headline);
        m_chips[index]->setToolTip(plainToolTip(chip.details.join(u'\n')));
        m_chips[index]->setAccessibleDescription(chip.details.value(0));
    }
}

void ChipRow::setChoices(const QStringList& texts, const QStringList& toolTips)
{
    m_count = texts.size();
    while (m_buttons.size() < m_count) {
        auto* button = new QPushButton(this);
        button->setAutoDefault(false);
        button->setMinimumWidth(1); // a long answer must not widen the page
        connect(button, &QPushButton::clicked, this, [this, index = static_cast<int>(m_buttons.size())] {
            if (m_buttons[index]->isCheckable()) {
                setCurrent(index);
            }
            emit chosen(index);
        });
        add(button);
        // A new widget joins the end of the window's tab order, and setTabOrder() skips one that takes no focus.
        setFocusPolicy(Qt::TabFocus);
        setTabOrder(m_buttons.isEmpty() ? static_cast<QWidget*>(this) : m_buttons.last(), button);
        setFocusPolicy(Qt::NoFocus);
        m_buttons << button;
    }
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setText(withoutMnemonics(texts.value(index)));
        m_buttons[index]->setToolTip(plainToolTip(toolTips.value(index)));
        m_buttons[index]->setVisible(index < m_count);
    }
    setCurrent(-1);
}

void ChipRow::setCurrent(int index)
{
    for (QPushButton* each : std::as_const(m_buttons)) {
        if (const bool on = each == button(index); on != each->isChecked() || on != each->isCheckable()) {
            each->setChecked(false);
            each->setCheckable(on);
            each->setChecked(on);
            each->update();
        }
    }
}

} // namespace yendor::ui
