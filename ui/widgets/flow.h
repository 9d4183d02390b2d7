#pragma once

#include <QWidget>

namespace yendor::ui {

/// Sets its children at their own sizes, in lines that wrap like words. Promote a QWidget to it and give it a
/// horizontal layout of widgets, or call add(). A label stays on its buddy's line, and a text field takes the
/// spare width of its own.
class Flow : public QWidget
{
    Q_OBJECT
    /// Sets the accessible name of each field over it, as a caption.
    Q_PROPERTY(bool captioned MEMBER m_captioned)

public:
    using QWidget::QWidget;

    void add(QWidget* widget);

protected:
    bool event(QEvent* event) override;

private:
    /// Replaces the form's layout, if there is one.
    void assemble();

    bool m_captioned = false;
};

} // namespace yendor::ui
