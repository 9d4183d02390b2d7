#pragma once

#include <QAbstractButton>

namespace yendor::ui {

/// An entry of the sidebar: an icon, drawn in the colour of the text, and a name. With no icon it is a page's tab.
class NavButton : public QAbstractButton
{
    Q_OBJECT

public:
    enum class Shape {
        /// A tool's icon and name.
        Section,
        /// A page's name, in line with the names of tools.
        Page,
        Icon,
        Tab,
    };

    NavButton(Shape shape, const QString& text, QWidget* parent);

    void setShape(Shape shape);
    /// Marks it as the place that is on show.
    void setCurrent(bool current);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Shape m_shape = Shape::Page;
    bool m_current = false;
};

} // namespace yendor::ui
