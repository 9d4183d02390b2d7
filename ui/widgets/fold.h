#pragma once

#include <QWidget>

class QToolButton;

namespace yendor::ui {

/// A title that opens to show what is under it. It starts closed. Promote a QWidget to it, lay out its children as
/// usual and set the dynamic property `title`; or call add().
class Fold : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QString title READ title WRITE setTitle)
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY toggled)
    Q_PROPERTY(bool quiet READ isQuiet WRITE setQuiet)

public:
    explicit Fold(QWidget* parent = nullptr);

    /// Plain text.
    void setTitle(const QString& title);
    [[nodiscard]] QString title() const;
    void setOpen(bool open);
    [[nodiscard]] bool isOpen() const;
    /// A muted title in place of a bold one.
    void setQuiet(bool quiet);
    [[nodiscard]] bool isQuiet() const;
    /// Puts `widget` below what the fold already holds.
    void add(QWidget* widget);

signals:
    void toggled(bool open);

protected:
    bool event(QEvent* event) override;

private:
    /// Moves the form's layout, if there is one, under the title.
    void assemble();

    QToolButton* m_toggle;
    QWidget* m_contents = nullptr;
};

} // namespace yendor::ui
