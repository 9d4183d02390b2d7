#pragma once

#include <QWidget>

namespace yendor::ui {

/// Lays its children side by side while there is room, and otherwise one below another. Promote a QWidget to it and
/// give it a horizontal layout. Side by side, the layout's stretch factors share the whole width.
class Columns : public QWidget
{
    Q_OBJECT
    /// It stacks below this width, 620 by default, and also when the children's least widths do not fit.
    Q_PROPERTY(int stackBelow MEMBER m_stackBelow)

public:
    using QWidget::QWidget;

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void stackedChanged(bool stacked);

protected:
    bool event(QEvent* event) override;

private:
    [[nodiscard]] QList<int> leastWidths() const;
    void arrange();

    int m_stackBelow = 620;
    bool m_stacked = false;
    /// The form's stretch factors, set aside while stacked.
    QList<int> m_stretches;
};

} // namespace yendor::ui
