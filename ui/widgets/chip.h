#pragma once

#include "ui/widgets/flow.h"
#include "ui/widgets/tone.h"

#include <QLabel>

class QPushButton;

namespace yendor::ui {

/// A word or two on a tinted pill: "Do not wear". Promote a QLabel to it. Text is plain.
class Chip : public QLabel
{
    Q_OBJECT

public:
    explicit Chip(QWidget* parent = nullptr);

    /// With no text it is hidden.
    void set(Tone tone, const QString& text);
    [[nodiscard]] Tone tone() const { return m_tone; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

    /// For delegates.
    [[nodiscard]] static QSize pillSize(const QString& text);
    static void paintPill(QPainter& painter, const QRect& area, Tone tone, const QString& text,
                          const QPalette& palette);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
};

/// Conditions that are met or not, each as a chip of its headline, with the details as a tooltip.
class ChipList : public Flow
{
    Q_OBJECT

public:
    using Flow::Flow;

    void setChips(const QList<Advice>& chips);

private:
    QList<Chip*> m_chips;
};

/// A wrapping row of buttons, one for each answer that the player can give. Promote an empty QWidget to it.
class ChipRow : public Flow
{
    Q_OBJECT

public:
    using Flow::Flow;

    /// Plain text. Buttons are reused, so the focus stays, and a slot of chosen() may call this.
    void setChoices(const QStringList& texts, const QStringList& toolTips = {});
    /// Shows one choice as the one in force; -1 for none. setChoices() clears it.
    void setCurrent(int index);
    /// Null if there is no such choice.
    [[nodiscard]] QPushButton* button(int index) const { return index < m_count ? m_buttons.value(index) : nullptr; }

signals:
    void chosen(int index);

private:
    QList<QPushButton*> m_buttons;
    qsizetype m_count = 0;
};

} // namespace yendor::ui
