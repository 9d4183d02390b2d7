#pragma once

#include "core/words/advice.h"

#include <QAbstractButton>

namespace yendor::ui::pietypage {

/// A pill with a cross at its end.
class PackChip : public QAbstractButton
{
    Q_OBJECT

public:
    explicit PackChip(QWidget* parent = nullptr);

    /// The details are its tooltip.
    void setWords(const Advice& words);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// By the cross, Delete or Backspace.
    void removed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRect cross() const { return {width() - height(), 0, height(), height()}; }

    Tone m_tone = Tone::Neutral;
};

} // namespace yendor::ui::pietypage
