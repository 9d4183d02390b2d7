#pragma once

#include <QLabel>
#include <QTimer>

namespace yendor::ui {

/// A note that floats beside a field to say what is wrong with its contents. It takes no room in the layout.
class FieldHint : public QLabel
{
    Q_OBJECT

public:
    /// Shows plain text beside `field` for some seconds, or until cleared. Empty text clears it.
    static void showBeside(QWidget* field, const QString& text);
    /// What is being said beside `field`, if anything.
    [[nodiscard]] static QString textBeside(const QWidget* field);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    explicit FieldHint(QWidget* field);

    [[nodiscard]] static FieldHint* of(const QWidget* field);
    void place();

    QWidget* m_field;
    QTimer m_expiry;
};

} // namespace yendor::ui
